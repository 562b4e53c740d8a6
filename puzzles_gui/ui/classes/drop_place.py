"""Class with no class open: a place to drop a download, and the classes that were kept."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from puzzles_gui.app.classes.open_class import classes_folder
from puzzles_gui.formatting import filled_in, say_count
from puzzles_gui.marking.class_folder import ClassFolder, kept_classes
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.controls import Button, Card, MenuButton, set_style_flag
from puzzles_gui.ui.widgets.dialogs import ask_what_to_open
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row
from puzzles_gui.ui.widgets.menus import add_action, menu_text
from puzzles_gui.ui.widgets.parts import wrapped_label

_MOST_LISTED = 40
_ABOUT = tr(
    "A folder or a zip from Moodle, Canvas, Blackboard, Brightspace, Teams or GitHub Classroom, "
    "with solutions in Python, Java, C++ or C.\nNothing runs until you press Check."
)


def about_class(work: ClassWork) -> str:
    count = say_count("{count} student", "{count} students", len(work.hand_ins.students))
    return "  ·  ".join(filter(None, (" ".join(work.title.split()), work.hand_ins.system, count)))


class ClassOpeners:
    """The ways to open a class, as buttons or in a menu."""

    def __init__(
        self,
        parent: QWidget,
        open_download: Callable[[list[Path]], None],
        open_kept: Callable[[ClassFolder], None],
        open_example: Callable[[], None],
    ) -> None:
        self._parent, self._open, self._open_kept = parent, open_download, open_kept
        self.commands = {
            tr("Open a zip…"): self._choose_zip,
            tr("Open a folder…"): self._choose_folder,
            tr("Try an example class"): open_example,
        }

    def fill_kept(self, menu: QMenu) -> None:
        for folder, work in islice(kept_classes(classes_folder()), _MOST_LISTED):
            puzzle = PUZZLES[work.puzzle_id].title
            label = filled_in("{about}  ({puzzle})", about=about_class(work)[-90:], puzzle=puzzle)
            add_action(menu, menu_text(label), partial(self._open_kept, folder))
        if menu.isEmpty():
            menu.addAction(tr("No earlier classes")).setEnabled(False)

    def _choose_zip(self) -> None:
        if path := ask_what_to_open(
            self._parent, tr("Open a class"), Path.home(), tr("Zips") + " (*.zip)"
        ):
            self._open([path])

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(
            self._parent, tr("Open a class"), str(Path.home())
        ):
            self._open([Path(name)])


class DropPlace(Card):
    def __init__(self, openers: ClassOpeners) -> None:
        buttons = [Button(text, command) for text, command in openers.commands.items()]
        set_style_flag(buttons[0], "primary", True)
        self._kept = MenuButton(tr("Earlier classes"), openers.fill_kept, arrow=True)
        buttons.append(self._kept)
        words = (
            wrapped_label(tr("Drop your class's hand-ins here"), "page_title"),
            wrapped_label(_ABOUT),
        )
        for label in words:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        ways = row(STRETCH, Group(buttons, row(*buttons, gap=8)), STRETCH)
        super().__init__(column(STRETCH, *words, ways, STRETCH, gap=18, margins=(40, 12)))

    def refresh(self) -> None:
        self._kept.setVisible(any(kept_classes(classes_folder())))
