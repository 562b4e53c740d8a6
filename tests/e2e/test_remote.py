"""Keys and focus, on a real X server with a real keyboard map."""

import pytest

SEARCH = ("--n", "100", "--pick", "73", "--size", "1280x800")
B_KEY, FULL_STOP_KEY = 56, 60


def shows(app, text):
    app.until(lambda screen: screen["class"] and text in " ".join(screen["class"]["drawn"]))


@pytest.mark.parametrize("button", ["Random", "Restart"])
def test_space_after_a_click_is_next(start, button):
    app = start(*SEARCH)
    app.click("n")
    app.click(button)
    app.xdotool("key", "space")
    app.expect("progress", "Guess 1")
    assert app.screen["texts"]["n"] == "100"


@pytest.mark.usefixtures("two_screens")
@pytest.mark.parametrize("focus", ["n", "Puzzle"])
def test_on_two_screens_the_remote_works_wherever_the_focus_is(start, focus):
    app = start(*SEARCH)
    (app.tab_to if focus == "Puzzle" else app.click)(focus)
    app.xdotool("key", "F5")
    app.until_blank(False)
    app.place("Peek")
    for key in ("period", "b"):
        app.xdotool("key", key)
        app.until_blank()
        app.xdotool("key", key)
        app.until_blank(False)
    app.xdotool("key", "Right")
    app.expect("progress", "Guess 1")
    assert app.screen["texts"]["n"] == "100"


@pytest.mark.parametrize("layout", ["fr", "tr", "ru"])
def test_blank_works_on_any_layout(start, x11, layout):
    app = start(*SEARCH, "--present")
    app.until_blank(False)
    app.xdotool("key", "Shift_L")  # The first key makes the test keyboard the server's own.
    x11("setxkbmap", layout)
    try:
        app.xdotool("key", FULL_STOP_KEY)
        app.until_blank()
        app.xdotool("key", B_KEY)
        app.until_blank(False)
    finally:
        x11("setxkbmap", "us")


def test_a_held_key_acts_once_and_f5_only_starts(start):
    app = start("--stones", "2", "--size", "1280x800")
    app.tab_to("Add stone 1")
    app.hold("Return")
    app.xdotool("key", "Page_Down")
    app.expect("progress", "Move 1")
    assert app.screen["texts"]["Stones"] == "2, 1"
    app.hold("F5")
    app.until(lambda screen: screen["full_screen"])
    app.xdotool("key", "F5")
    app.hold("period")
    app.until_blank()
    app.xdotool("mousemove", 500, 300, "click", 1)
    app.until_blank(False)
    app.hold("Page_Down")
    shows(app, "Game over")


def test_help_and_quit_work_while_presenting_on_one_screen(start):
    app = start(*SEARCH, "--present")
    app.until(lambda screen: screen["full_screen"])
    app.xdotool("key", "F1")
    app.until(lambda screen: not screen["full_screen"] and "Rules and keys" in screen["places"])
    app.xdotool("key", "Escape")
    app.until(lambda screen: screen["full_screen"])
    app.xdotool("key", "ctrl+q")
    assert app.process.wait(20) == 0
