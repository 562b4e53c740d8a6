import gc
import weakref

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QStyleHints
from PySide6.QtWidgets import QApplication, QTextBrowser

from puzzles_gui.drawing.theme import Theme
from puzzles_gui.drawing.typesetting import qt_font
from puzzles_gui.ui.widgets.drawn.spots import SpotButton
from tools.benchmarks.idle import events_during


def test_help_lists_the_keys(app):
    app.press("F1")
    assert "Page Down" in app.find("Rules and keys", QTextBrowser).toPlainText()


def test_settings_last_until_the_next_start(launch):
    first = launch()
    first.menu("Dark")
    first.menu("Reduced motion")
    first.window.close()
    second = launch()
    second.click("Next")
    assert second.find("Search").theme is Theme.DARK
    assert not second.find("Search").animating


def test_input_during_an_animation_acts_at_once_and_speed_applies_mid_flight(app):
    app.click("Next", "Next")
    assert "50 is too low" in app.text("caption")
    animation = app.find("Search").animation
    app.window.playback.forward()
    animation.setCurrentTime(animation.duration() // 2)
    before = animation.duration(), animation.currentValue()
    app.window.preferences.set("speed", 0.5)
    assert (animation.duration(), animation.currentValue()) == (2 * before[0], before[1])


def test_the_theme_follows_the_system(app, qapp, monkeypatch):
    monkeypatch.setattr(QStyleHints, "colorScheme", lambda hints: Qt.ColorScheme.Dark)
    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert app.find("Search").theme is Theme.DARK
    assert app.window.palette().window().color().lightness() < 40


@pytest.mark.parametrize("keys", [["PgDown"], ["Ctrl+2", "Ctrl+L", "F9"], ["F5"]])
def test_a_window_that_is_left_alone_comes_to_rest(app, qtbot, keys):
    app.window.resize(1024, 700)
    app.press(*keys)
    qtbot.waitUntil(lambda: events_during(200) == 0)


def test_the_window_gets_its_icon(app, qtbot):
    qtbot.waitUntil(lambda: not app.window.windowIcon().pixmap(32).isNull())


def test_a_closed_window_leaves_none_of_its_work_in_memory(launch):
    app = launch()
    app.click("Next", "You guess", "Your code", "Practice")
    app.press("Ctrl+2", "Ctrl+N", "F5")
    app.window.presenter.stop()
    history = weakref.ref(app.window.workspace.history)
    app.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    app = launch()
    gc.collect()
    assert history() is None


@pytest.mark.parametrize("size", [(1200, 0), (1200, 3), (2, 700)])
def test_a_picture_squeezed_to_a_sliver_lays_out_few_of_a_large_pile(stones, size):
    stones.paste("Stones", "[1, 2, 3]*4000")
    canvas = stones.find("Stone pile")
    canvas.resize(*size)
    assert len(canvas.findChildren(SpotButton)) < 500


def test_a_font_size_that_is_no_longer_used_is_let_go(qapp):
    first = weakref.ref(qt_font(199))
    for size in range(8, 100):
        qt_font(size)
    assert first() is None


def test_opening_a_menu_again_and_again_gathers_nothing(app):
    def items_after_opening():
        for _ in range(5):
            app.find("Start from").menu().aboutToShow.emit()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        return sum(type(each) is QAction for each in gc.get_objects())

    app.click("Your code")
    first = items_after_opening()
    assert items_after_opening() <= first
