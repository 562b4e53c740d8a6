"""The random user's class: updating it, marking it, rescaling it and exporting it."""

from fractions import Fraction
from itertools import count
from unittest.mock import patch

from PySide6.QtWidgets import QFileDialog, QMessageBox

from tests.coder import SEARCH, STOPS_EARLY
from tests.marking.zips import column_of, zipped
from tests.teacher import Teacher

NAMES = "Ann", "Bo", "Cy", "Di", "Ed"
CODES = SEARCH, STOPS_EARLY, STOPS_EARLY + "# Again\n", "print('hello')\n"


def choose_update(box):
    next(each for each in box.buttons() if each.text().startswith("Update")).click()


class RandomTeacher:
    def __init__(self, rng, folder, qtbot):
        self.rng, self.folder, self.qtbot = rng, folder, qtbot
        self.codes = dict(zip(NAMES, CODES, strict=False))
        self.absent, self.numbers = set(), count()
        self.typed = {}
        """By a name and its code, the share of full marks and the comment."""
        self.knows_every_mark = True
        folder.mkdir()

    def forget(self):
        """Other keys and clicks have reached the class, and may have changed any mark."""
        self.typed.clear()
        self.knows_every_mark = False

    def act(self, app):
        teacher, choice = (
            Teacher(app, self.qtbot),
            self.rng.choice(["mark", "update"] * 3 + ["rescale", "check"]),
        )
        if choice == "update":
            self.codes[self.rng.choice(NAMES)] = self.rng.choice(CODES)
            self.absent = set(self.rng.sample(sorted(self.codes), 1)) & set(self._open(teacher))
        self._open(teacher, update=True)
        if choice == "mark":
            self._mark(teacher)
        elif choice == "rescale":
            app.type("Out of", self.rng.choice(["3", "10", "12.5", "100"]))
        elif choice == "check" and app.has("Check"):
            teacher.click("Check")
            app.click("Students")
        self._check_export(teacher)

    def _open(self, teacher, update=False):
        """Gives the students' names."""
        path = self.folder / "Week 4.zip"
        if update or not path.exists():
            present = self.codes.keys() - self.absent
            path.write_bytes(zipped({f"{name}/a.py": self.codes[name] for name in present}))
        with patch.object(QMessageBox, "exec", choose_update):
            teacher.drop(path)
        if teacher.app.has("Show names"):
            teacher.app.click("Show names")
        if teacher.app.has("Students"):
            teacher.app.click("Students")
        teacher.app.type("Filter", "", enter=False)
        return teacher.column("Student")

    def _mark(self, teacher):
        app, names = teacher.app, teacher.column("Student")
        teacher.click_cell(row := self.rng.randrange(len(names)), "Student")
        code, mark = app.find("Student's code").toPlainText(), self.rng.choice(["0", "1", "2.5"])
        self.typed[names[row], code] = (
            Fraction(mark) / Fraction(app.value("Out of")),
            f"c{next(self.numbers)}",
        )
        app.type("Mark", mark, enter=False)
        app.type("Comment", self.typed[names[row], code][1], enter=self.rng.random() < 0.5)

    def _check_export(self, teacher):
        app, path, codes = teacher.app, self.folder / "marks.csv", {}
        for row, name in enumerate(teacher.column("Student")):
            teacher.click_cell(row, "Student")
            codes[name] = app.find("Student's code").toPlainText()
            assert name in self.absent or codes[name] == self.codes[name]
        with (
            patch.object(QFileDialog, "exec", lambda _: True),
            patch.object(QFileDialog, "selectedFiles", lambda _: [str(path)]),
        ):
            teacher.export("Sheet")
        out_of, comments = Fraction(app.value("Out of")), {each for _, each in self.typed.values()}
        for name, mark, comment in zip(
            *(column_of(path, h) for h in ("Student", "Mark", "Comment")), strict=True
        ):
            if typed := self.typed.get((name, codes[name])):
                assert abs(Fraction(mark) - typed[0] * out_of) <= Fraction(1, 200)
                assert comment == typed[1]
            else:
                assert comment not in comments
                is_full = codes[name] == SEARCH and mark and Fraction(mark) == out_of
                assert not (self.knows_every_mark and mark) or is_full
