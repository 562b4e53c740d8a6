"""What a teacher does in the editor and in the Export and Print dialog."""

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox

from puzzles_gui.puzzles.registry import title_of
from tests.driver import LEFT, NO_MODIFIER, Driver


def add_case(app):
    """It is the case that the puzzle last had on screen."""
    app.choose("Add", f"A case of {title_of(app.board)}")
    app.click("Back to the editor")


def begin_lesson(app):
    app.click("Lessons", "New lesson")
    add_case(app)


def choose(app, row):
    listing = app.find("Cases")
    listing.scrollToItem(listing.item(row))
    middle = listing.visualItemRect(listing.item(row)).center()
    QTest.mouseClick(listing.viewport(), LEFT, NO_MODIFIER, middle)


def write(app, name, text):
    app.find(name).setFocus()
    app.press("Ctrl+End", "End")
    QTest.keyClicks(app.find(name), text)


def order(app, command, what, form=None, **more):
    """`more` has the dialog's other fields, with underscores for the spaces in their names."""
    fields = {"What": what, "As": form} | {k.replace("_", " "): v for k, v in more.items()}

    def fill_in():
        dialog = Driver(QApplication.activeModalWidget())
        try:
            for name, value in fields.items():
                if value is not None:
                    _set(dialog.find(name), value)
            dialog.click(f"{command}…")
        finally:
            dialog.window.close()
            app.window.activateWindow()  # Offscreen, no window manager does this.

    QTimer.singleShot(0, fill_in)
    app.menu(f"{command}…")


def _set(field, value):
    if isinstance(field, QComboBox):
        texts = [field.itemText(index) for index in range(field.count())]
        field.setCurrentIndex(next(i for i, text in enumerate(texts) if value in text))
    elif isinstance(field, QCheckBox):
        field.setChecked(value)
    else:
        field.setValue(value)
