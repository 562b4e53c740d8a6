"""The Help and About dialogs."""

import platform
from html import escape

from PySide6.QtCore import QUrl, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QTextBrowser, QWidget

from puzzles_gui import __version__
from puzzles_gui.app.home import home
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.controls import Button, problem_label
from puzzles_gui.ui.widgets.dialogs import temporary_dialog, window_on_show
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row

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
_DETAILS = tr(
    "This is Puzzles {version}, on Python {python} and Qt {qt}.\n\n"
    "The translations from English are model-made, and no native speaker has reviewed them.\n\n"
    "Your settings (settings.ini) and the log of any errors (errors.log) are in this folder:\n\n"
    "{folder}"
)
_COLUMNS, _LINES = 62, 19


def show_help(window: QWidget) -> None:
    window = window_on_show(window)
    dialog = temporary_dialog(window, tr_format("Help: Puzzles {version}", version=__version__))
    page = QTextBrowser()
    page.setAccessibleName(tr("Rules and keys"))
    page.document().setDocumentMargin(16)
    page.setHtml(_help_html())
    dialog.setLayout(
        column(page, row(STRETCH, Button(tr("Close"), dialog.close)), margins=(10, 10))
    )
    dialog.resize(window.size() * 0.85)
    dialog.open()


def _help_html() -> str:
    rows = "".join(
        f'<tr><th align="left">{escape(keys)}</th><td>{escape(use)}</td></tr>'
        for keys, use in KEYS.items()
    )
    heading, on_a_mac = escape(tr("Keys")), escape(tr("On a Mac, use Command for Ctrl."))
    table = f'<table cellpadding="4" cellspacing="6">{rows}</table>'
    rules = (f"<h2>{escape(name)}</h2><p>{escape(text)}</p>" for name, text in _RULES.items())
    return f"<h2>{heading}</h2>{table}<p>{on_a_mac}</p>{''.join(rules)}"


def show_about(window: QWidget) -> None:
    def open_folder() -> None:
        problem.setHidden(QDesktopServices.openUrl(QUrl.fromLocalFile(folder)))

    folder = home().absolute()
    details = QTextBrowser()
    details.setAccessibleName(tr("Versions and folder"))
    details.document().setDocumentMargin(16)
    details.setPlainText(
        format_message(
            _DETAILS,
            version=__version__,
            python=platform.python_version(),
            qt=qVersion(),
            folder=folder,
        )
    )
    problem = problem_label()
    problem.setText(tr("The folder could not be opened. Copy its name into your file manager."))
    dialog = temporary_dialog(window_on_show(window), tr("About Puzzles"))
    close = Button(tr("Close"), dialog.close)
    buttons = row(Button(tr("Open the folder"), open_folder), STRETCH, close)
    dialog.setLayout(column(details, problem, buttons, margins=(10, 10)))
    close.setDefault(True)
    details.ensurePolished()
    metrics = details.fontMetrics()
    dialog.resize(_COLUMNS * metrics.horizontalAdvance("0"), _LINES * metrics.lineSpacing())
    dialog.open()
