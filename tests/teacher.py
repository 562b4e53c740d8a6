"""Uses Class as a teacher would."""

import re
from unittest.mock import patch

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QPushButton

from puzzles_gui.translation import tr
from tests.driver import LEFT, NO_MODIFIER, Driver


class Teacher:
    def __init__(self, app, qtbot):
        self.app, self.qtbot = app, qtbot

    def wait(self):
        self.qtbot.waitUntil(
            lambda: not self.app.window.workbench.class_page.jobs.status, timeout=90_000
        )

    def click(self, name):
        self.app.click(name)
        self.wait()

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        event = QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, NO_MODIFIER)
        self.app.window.dropEvent(event)
        self.wait()

    def export(self, item):
        self.app.choose("Export", item)
        self.wait()

    @property
    def lines(self):
        groups = self.app.find("Groups")
        return [groups.item(row).text() for row in range(groups.count())]

    @property
    def groups(self):
        return [line for line in self.lines if re.search(r": \d+ students?\. ", line)]

    def choose(self, *starts):
        """Clicks the lines of the list that start so, in turn."""
        groups = self.app.find("Groups")
        for start in starts:
            item = groups.item(
                next(i for i, line in enumerate(self.lines) if line.startswith(start))
            )
            groups.scrollToItem(item)
            place = groups.visualItemRect(item).center()
            self.app.click_at(groups.viewport().mapTo(self.app.window, place))
            QApplication.processEvents()

    @property
    def table(self):
        return self.app.find("All students")

    def _index(self, row, heading):
        model = self.table.model()
        columns = range(model.columnCount())
        headings = [model.headerData(c, Qt.Orientation.Horizontal) for c in columns]
        return model.index(row, headings.index(heading))

    def column(self, heading):
        """Of the table of students, which is brought up for a moment if need be."""
        if not (is_up := self.app.has("All students")):
            self.app.click("Students")
        texts = [self._index(row, heading).data() for row in range(self.table.model().rowCount())]
        if not is_up:
            self.app.click("Mistakes")
        return texts

    def by_name(self, heading="Mark"):
        names = (label.partition(" (")[0] for label in self.column("Student"))
        return dict(zip(names, self.column(heading), strict=True))

    def click_cell(self, row, heading):
        self.table.scrollTo(self._index(row, heading))
        place = self.table.visualRect(self._index(row, heading)).center()
        self.app.click_at(self.table.viewport().mapTo(self.app.window, place))

    def type_in_cell(self, row, heading, text):
        self.click_cell(row, heading)
        QTest.keyClicks(QApplication.focusWidget(), text)
        self.app.press("Return")
        QApplication.processEvents()

    def open_gradebook(self, path):
        with patch.object(QFileDialog, "getOpenFileName", lambda *_: (str(path), "")):
            self.app.choose(tr("Export"), tr("Gradebook, filled in…"))
        return Preview(self.app.visible(QDialog)[0])


class Preview(Driver):
    """The dialog that shows what will be written into a gradebook."""

    @property
    def table(self):
        return self.find(tr("Rows of the gradebook"))

    @property
    def rows(self):
        model = self.table.model()
        cells = [[model.index(r, c).data() for c in range(5)] for r in range(model.rowCount())]
        return [tuple(cell.removesuffix(" ▾") for cell in row) for row in cells]

    def pair(self, row, student):
        place = self.table.visualRect(self.table.model().index(row, 1)).center()
        self.click_at(self.table.viewport().mapTo(self.window, place))
        menu = QApplication.activePopupWidget()
        next(each for each in menu.actions() if each.text().startswith(student)).trigger()
        menu.close()

    def write(self):
        main = self.window.parent().window()
        self.click(
            next(b.text() for b in self.visible(QPushButton) if b.text().startswith("Write"))
        )
        main.activateWindow()  # Offscreen, no window manager does this.
        QApplication.processEvents()
