"""What Help says."""

from html import escape

from puzzles_gui.translation import tr

KEYS = {
    tr("Page Down, Page Up"): tr("Next and Back, wherever the focus is, and on through a lesson"),
    tr("→ or Space, ←, Home"): tr("Next, Back and Restart, when no control needs the key"),
    tr("End"): tr("Go to the case's last step"),
    tr("Ctrl+Page Down, Ctrl+Page Up"): tr("The lesson's next and previous case"),
    "Ctrl+R, Ctrl+P": tr("Restart, Auto-play"),
    "Ctrl+1, Ctrl+2": tr("Guess the Number, Stone Game IX"),
    tr("Tab, arrows"): tr("Go to the next group of controls, and move among stones or cells"),
    tr("Enter or Space, Delete"): tr("Use the focused stone or cell, remove the focused stone"),
    tr("Esc"): tr("Cancel a drag, or what you were typing"),
    tr("Ctrl+Z, Ctrl+Shift+Z"): tr("Undo, redo"),
    "Ctrl+X, Ctrl+C, Ctrl+V, Ctrl+A": tr("Cut, copy, paste and select all, in the focused field"),
    tr("F5, Esc"): tr("Start and stop presenting"),
    tr("B or ."): tr("Blank the class's screen, and bring it back"),
    "Ctrl+K": tr("Ask first: have the class predict each step"),
    tr("Ctrl+Enter"): tr("Run or stop the code in Your code"),
    "Ctrl+F, Ctrl+/": tr("Find in the code, Comment lines out or in"),
    tr("Ctrl and +, - or 0"): tr("Larger, smaller or the usual text in the code"),
    "Ctrl+L": tr("Show or hide the library of lessons"),
    "Ctrl+N, Ctrl+O": tr("New lesson, Open a lesson or code"),
    tr("Ctrl+S, Ctrl+Shift+S"): tr("Save, Save As: the lesson, or in Your code the code"),
    tr("Ctrl+E, Ctrl+Shift+P"): tr("Export, Print"),
    tr("Ctrl+Shift+C"): tr("Copy the view as a picture"),
    "F9": tr("Hide or show the side panel"),
    "F1, Ctrl+Q": tr("This help, quit"),
}
_RULES = {
    tr("Guess the Number"): tr(
        "One number from 1 to n is hidden. Each guess gets one reply: too low, too high or "
        "correct. In the code, guess(num) returns 1 when num is too low, −1 when it is too "
        "high, and 0 when it is the pick. Binary search always tries the middle of what is "
        "left. In a list it does the same with indexes, which works only if the items are in "
        "order."
    ),
    tr("Stone Game IX"): tr(
        "Alice and Bob take turns, Alice first. A turn takes any stone and adds it to a "
        "running sum. Whoever makes the sum divisible by 3 loses. If the stones run out "
        "first, Bob wins, whoever's turn it is. The dots on a stone show its remainder after "
        "dividing by 3."
    ),
}


def help_html() -> str:
    rows = "".join(
        f'<tr><th align="left">{escape(keys)}</th><td>{escape(use)}</td></tr>'
        for keys, use in KEYS.items()
    )
    heading, on_a_mac = escape(tr("Keys")), escape(tr("On a Mac, use Command for Ctrl."))
    table = f'<table cellpadding="4" cellspacing="6">{rows}</table>'
    rules = (f"<h2>{escape(name)}</h2><p>{escape(text)}</p>" for name, text in _RULES.items())
    return f"<h2>{heading}</h2>{table}<p>{on_a_mac}</p>{''.join(rules)}"
