"""Class with no class open: a place to drop a download, and the classes that are saved."""

from PySide6.QtCore import Qt

from puzzles_gui.app.classes.open_class import classes_folder
from puzzles_gui.marking.storage.class_folder import saved_classes
from puzzles_gui.translation import tr
from puzzles_gui.ui.classes.opening import ClassOpener
from puzzles_gui.ui.widgets.controls import Button, Card, MenuButton, set_style_flag
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row
from puzzles_gui.ui.widgets.parts import wrapped_label

_ABOUT = tr(
    "A folder or a zip from Moodle, Canvas, Blackboard, Brightspace, Teams or GitHub Classroom, "
    "with solutions in Python, Java, C++ or C.\nNothing runs until you press Check."
)


class DropPlace(Card):
    def __init__(self, opener: ClassOpener) -> None:
        buttons = [Button(text, command) for text, command in opener.commands.items()]
        set_style_flag(buttons[0], "primary", True)
        self._saved = MenuButton(tr("Earlier classes"), opener.fill_saved, arrow=True)
        buttons.append(self._saved)
        words = (
            wrapped_label(tr("Drop your class's submissions here"), "page_title"),
            wrapped_label(_ABOUT),
        )
        for label in words:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        ways = row(STRETCH, Group(buttons, row(*buttons, gap=8)), STRETCH)
        super().__init__(column(STRETCH, *words, ways, STRETCH, gap=18, margins=(40, 12)))

    def refresh(self) -> None:
        self._saved.setVisible(any(saved_classes(classes_folder())))
