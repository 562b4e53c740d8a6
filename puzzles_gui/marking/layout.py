"""The ways in which a download can be arranged. The command line needs them before all else."""

from enum import StrEnum, auto

from puzzles_gui.translation import tr


class Layout(StrEnum):
    MOODLE = auto()
    CANVAS = auto()
    BLACKBOARD = auto()
    BRIGHTSPACE = auto()
    TEAMS = auto()
    FOLDERS = auto()
    SECTIONS = auto()
    FILES = auto()

    @property
    def label(self) -> str:
        return _LABELS.get(self) or self.title()


_LABELS = {
    Layout.FOLDERS: tr("Folders"),
    Layout.SECTIONS: tr("Sections"),
    Layout.FILES: tr("Files"),
}
