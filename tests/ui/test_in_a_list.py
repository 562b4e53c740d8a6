import pytest
from PySide6.QtWidgets import QAbstractButton


@pytest.fixture
def cards(app):
    app.window.preferences.set("reduced_motion", True)
    app.click("In a list")
    app.paste("Items", "g\nc\na\ne\nb\nd\nf")
    app.type("Target", "E")
    return app


def face_up(app):
    return sorted({text for text in app.drawn() if text in set("abcdefg")})


def test_cards_turn_as_they_are_looked_at_by_the_search_and_the_scan(cards):
    assert (cards.value("Items"), face_up(cards)) == ("a, b, c, d, e, f, g", [])
    cards.click("Next")
    assert face_up(cards) == ["a", "d"]
    cards.press("End")
    assert cards.text("caption") == "E is at index 4. Looks by halving: 3. Looks by a scan: 5."
    cards.click("Restart", "Show")
    assert face_up(cards) == list("abcdefg")


def test_a_shuffle_makes_the_search_miss_and_can_be_undone(cards):
    cards.click("Shuffle")
    cards.window.setFocus()
    cards.press("End")
    assert {"thrown away", "✗ Not found, yet it is there"} <= set(cards.drawn()) | {
        cards.board.page.headline[0]
    }
    cards.press("Ctrl+Z")
    assert cards.value("Items") == "a, b, c, d, e, f, g"


def test_people_look_for_themselves_and_are_compared_at_the_end(cards):
    cards.click("Look at index 6", "Look at index 1")
    assert not cards.find("Tree", QAbstractButton).isEnabled()
    cards.type("Index", "4")
    cards.click("Next")
    assert (
        cards.text("caption") == "That took 3 looks. Halving takes 3 here, and never more than 3."
    )


@pytest.mark.parametrize(("index", "reply"), [(3, "Right!"), (0, "Not 0")])
def test_ask_first_has_the_class_predict_a_look(cards, index, reply):
    cards.click("Ask first", "Next", f"Look at index {index}")
    assert (cards.text("caption").startswith(reply), cards.board.case.looks) == (True, ())


def test_bad_input_loses_nothing_and_the_list_comes_back_after_a_restart(cards, launch):
    cards.paste("Items", "a, 2")
    assert "is a number" in cards.text("problem")
    cards.press("Esc")
    cards.click("Shuffle")
    order = cards.value("Items")
    cards.window.close()
    app = launch()
    assert (app.value("Items"), app.value("Target")) == (order, "E")


def test_a_list_in_n_is_pointed_to_its_mode(app):
    app.paste("n", "pear, fig, lime, kiwi")
    assert "In a list" in app.text("problem")
