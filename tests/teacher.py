"""Uses Class as a teacher would."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.driver import LEFT, NO_MODIFIER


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
    def groups(self):
        groups = self.app.find("Groups")
        return [groups.item(row).text() for row in range(groups.count())]

    @property
    def table(self):
        in_group = self.app.has("Students in this group")
        return self.app.find("Students in this group" if in_group else "All students")

    def _index(self, row, heading):
        model = self.table.model()
        headings = [model.headerData(c, Qt.Orientation.Horizontal) for c in range(8)]
        return model.index(row, headings.index(heading))

    def column(self, heading):
        return [self._index(row, heading).data() for row in range(self.table.model().rowCount())]

    def click_cell(self, row, heading):
        place = self.table.visualRect(self._index(row, heading)).center()
        self.app.click_at(self.table.viewport().mapTo(self.app.window, place))

    def paste_in_cell(self, row, heading, text):
        self.click_cell(row, heading)
        self.app.paste_into(QApplication.focusWidget(), text)
        self.app.press("Return")
        QApplication.processEvents()

    def type_in_cell(self, row, heading, text):
        self.click_cell(row, heading)
        QTest.keyClicks(QApplication.focusWidget(), text)
        self.app.press("Return")
        QApplication.processEvents()
