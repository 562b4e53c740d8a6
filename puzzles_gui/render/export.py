"""Chooses an export by its file's ending, and writes it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.drawing.theme import Theme
from puzzles_gui.files.saving import save_bytes
from puzzles_gui.lessons.lesson import Entry, Lesson
from puzzles_gui.parsing import InputError
from puzzles_gui.render.paper.blocks import Document
from puzzles_gui.render.paper.handout import handout, teachers_copy
from puzzles_gui.render.paper.pages import pdf
from puzzles_gui.render.paper.worksheet import Worksheet, worksheet
from puzzles_gui.render.pictures import FULL_HD, Size, Still, png, svg
from puzzles_gui.render.printable import for_print, summary
from puzzles_gui.render.running_order import as_exported
from puzzles_gui.render.screens.of_case import text_screen
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.render.steps import Progress
from puzzles_gui.render.web.page import web_page
from puzzles_gui.translation import tr


class Export(NamedTuple):
    entries: Sequence[Entry]
    title: str
    theme: Theme
    paper: str
    """Empty for the size that this country uses."""
    size: Size | None = None
    side_on_screen: bool | None = None
    """If it is known, a picture is of the step on screen, and not of the most telling one."""

    @property
    def picture(self) -> Still:
        entry = self._pictured
        if not entry.board:
            return text_screen(entry)
        if self.side_on_screen is not None:
            return Slide(for_print(entry.board), entry.title, self.side_on_screen)
        return Slide(for_print(summary(entry.board)), entry.title, entry.staging.side is not False)

    def save(self, path: Path, progress: Progress) -> None:
        match path.suffix.lower():
            case ".png":
                save_bytes(path, png(self.picture, self.theme, self.size or FULL_HD))
            case ".svg":
                save_bytes(path, svg(self.picture, self.theme, self.size or FULL_HD))
            case ".gif":
                # Pillow is slow to load, and no other export needs it.
                from puzzles_gui.render.gif import GIF_SIZE, gif  # noqa: PLC0415

                steps, size = self._pictured.staging.steps, self.size or GIF_SIZE
                save_bytes(path, gif(self.picture, steps, self.theme, size, progress))
            case ".html":
                parts = web_page(self.title, self.entries, progress)
                save_bytes(path, (part.encode(errors="replace") for part in parts))
            case _:
                save_bytes(path, pdf(self.handout(), self.paper, progress))

    def handout(self) -> Document:
        return handout(self.title, self.entries)

    def teachers_copy(self) -> Document:
        return teachers_copy(self.title, self.entries)

    def worksheet(self) -> Worksheet:
        return worksheet(self.title, self.entries)

    @property
    def _pictured(self) -> Entry:
        """The first puzzle, or the first slide if there is no puzzle."""
        return as_exported(next((each for each in self.entries if each.board), self.entries[0]))


def draw_chances(lesson: Lesson) -> list[Entry]:
    """Picks that were left to chance are drawn here, so that every export has the same ones."""
    if not lesson.entries:
        raise InputError(tr("The lesson has no cases yet."))
    return [
        replace(entry, board=entry.board and entry.board.with_chance_drawn())
        for entry in lesson.entries
    ]
