"""Chooses an export by its file's ending, and writes it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.drawing.theme import Theme
from puzzles_gui.files import save_bytes
from puzzles_gui.lessons.lesson import Lesson
from puzzles_gui.parsing import InputError
from puzzles_gui.render.handout import handout
from puzzles_gui.render.pictures import FULL_HD, Size, png, svg
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.render.steps import Progress
from puzzles_gui.render.worksheet import worksheet


class Export(NamedTuple):
    """What to export, and how. Pictures show the first slide."""

    slides: Sequence[Slide]
    title: str
    theme: Theme
    paper: str
    """Empty for the size that this country uses."""
    size: Size | None = None

    @property
    def picture(self) -> Slide:
        return self.slides[0].showing(self.slides[0].scene.for_print())

    def save(self, path: Path, progress: Progress) -> None:
        slide = self.picture
        match path.suffix.lower():
            case ".png":
                data = png(slide, self.theme, self.size or FULL_HD)
            case ".svg":
                data = svg(slide, self.theme, self.size or FULL_HD)
            case ".gif":
                # Pillow is slow to load, and no other export needs it.
                from puzzles_gui.render.gif import GIF_SIZE, gif  # noqa: PLC0415

                data = gif(slide, self.theme, self.size or GIF_SIZE, progress)
            case _:
                data = handout(self.title, self.slides, self.paper, progress)
        save_bytes(path, data)

    def save_worksheet(self, path: Path, progress: Progress) -> None:
        save_bytes(path, worksheet(self.title, self.slides, self.paper, progress))


def lesson_slides(lesson: Lesson) -> list[Slide]:
    if not lesson.entries:
        raise InputError("The lesson has no cases yet.")
    return [Slide(entry.scene.opened(), entry.title) for entry in lesson.entries if entry.scene]
