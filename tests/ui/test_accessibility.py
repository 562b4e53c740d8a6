import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication


def focused():
    return QApplication.focusWidget().accessibleName()


def tab_to(app, name):
    passed = []
    while focused() != name:
        assert len(passed) < 60, f"Tab never reaches {name}"
        passed.append(focused())
        app.press("Tab")
    return passed


def test_tab_follows_the_reading_order_and_stops_once_at_each_group(stones):
    assert tab_to(stones, "Back")[1:] == [
        *["Puzzle", "Stones", "New pile", "Ask first", "Build"],
        *["Pile", "Remove stone 1", "Add stone 1", "Rules", "Restart", "Step"],
    ]
    stones.press("Right")
    assert (focused(), stones.board.step) == ("Next", 0)


def test_the_pile_is_at_most_eight_tabs_away_in_play_too(stones):
    stones.click("Play")
    stones.press(*["Tab"] * 8)
    assert focused().startswith("Take stone")


def test_both_demos_by_keyboard_alone(app):
    tab_to(app, "n")
    app.press("9", "9", "Tab", "7", "5", "Return", *["PgDown"] * 4)
    assert "75 is correct" in app.text("caption")
    app.press("Ctrl+2")
    tab_to(app, "New pile")
    app.press("Right", "Space")
    tab_to(app, "Add stone 1")
    app.press("Space", "Right", "Space", "Right", "Space")
    assert app.text("verdict") == "Bob wins"
    tab_to(app, "Remove stone 3")
    app.press("Del", "PgDown", "PgDown")
    assert "Bob takes 2 and the sum is 3" in app.text("caption")


@pytest.mark.parametrize(
    "name", ["New pile", "Stones", "Build", "Pile", "Add stone 1", "Step", "Puzzle"]
)
def test_the_focus_can_be_seen(stones, name):
    stones.window.preferences.set("reduced_motion", True)
    widget = stones.find(name)
    place = widget.rect().translated(widget.mapTo(stones.window, widget.rect().topLeft()))
    before = stones.window.grab(place).toImage()
    tab_to(stones, name)
    assert stones.window.grab(place).toImage() != before


@pytest.mark.parametrize(
    "route", [["You guess"], ["Computer guesses", "Next"], ["Lessons", "Edit"]]
)
def test_every_control_has_a_name(app, route):
    app.click(*route)
    for _ in range(2):
        controls = [
            w
            for w in app.visible()
            if w.focusPolicy() & Qt.FocusPolicy.TabFocus and not w.focusProxy()
        ]
        assert len(controls) > 14
        assert [widget for widget in controls if not widget.accessibleName()] == []
        app.press("Ctrl+2")


def test_captions_and_problems_are_announced(app, monkeypatch):
    spoken = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: spoken.append(e.message()))
    app.click("Next")
    app.type("n", "ten")
    assert spoken == [app.text("caption"), app.text("problem")]
