"""What the editor's fields do to the open lesson. Each is one edit that can be undone."""

from collections.abc import Callable
from dataclasses import replace

from puzzles_gui.app.open_lesson import OpenLesson
from puzzles_gui.demos.guess.modes.watch import with_mystery
from puzzles_gui.demos.guess.scene import GuessScene
from puzzles_gui.lessons.writer import entry_showing

_TEXT_LABELS = {
    "title": "Edit the title",
    "question": "Edit the question",
    "text": "Edit the slide's text",
    "answer": "Edit the answer",
    "notes": "Edit the notes",
}
_STAGING_LABELS = {
    "ask_at_end": "Move the question",
    "ask_first": "Set Ask first",
    "steps": "Set the steps to show",
    "side": "Set the side panel",
}


class LessonEdits:
    def __init__(self, open_lesson: OpenLesson) -> None:
        self._open = open_lesson

    def retitle(self, title: str) -> None:
        self._open.describe("Edit the lesson's title", replace(self._open.lesson, title=title))

    def set_goal(self, goal: str) -> None:
        self._open.describe("Edit the goal", replace(self._open.lesson, goal=goal))

    def set_minutes(self, minutes: int | None) -> None:
        self._open.describe("Edit the minutes", replace(self._open.lesson, minutes=minutes))

    def write(self, key: str, text: str) -> None:
        if entry := self._open.entry:
            self._open.amend(_TEXT_LABELS[key], entry.with_text(key, text), typing=True)

    def stage(self, key: str, value: int | None) -> None:
        if (entry := self._open.entry) and getattr(entry.staging, key) != value:
            staging = entry.staging._replace(**{key: value})  # type: ignore[arg-type]
            typing = key == "steps"
            self._open.amend(_STAGING_LABELS[key], replace(entry, staging=staging), typing=typing)

    def set_mystery(self, mystery: bool) -> None:
        def change(scene: GuessScene) -> GuessScene:
            return with_mystery(scene, mystery)

        self._change_search("Set the mystery", change, change)

    def leave_pick_to_chance(self, by_chance: bool) -> None:
        def store(scene: GuessScene) -> GuessScene:
            if by_chance:
                return scene.with_mode(scene.case.mode.for_other_numbers()).leaving_to_chance()
            shown = self._open.on_show
            same_range = isinstance(shown, GuessScene) and shown.case.n == scene.case.n
            pick = shown.case.pick if isinstance(shown, GuessScene) and same_range else None
            return scene.with_numbers(pick=pick).opened().as_drawn(False)

        self._change_search("Set the pick", store, lambda scene: scene.as_drawn(by_chance))

    def leave_round_to_chance(self, by_chance: bool) -> None:
        entry, shown = self._open.entry, self._open.entry_on_show and self._open.on_show
        if entry and entry.scene:
            drawn = (shown or entry.scene.opened()).as_drawn(by_chance)
            stored = drawn.leaving_to_chance() if by_chance else drawn.rewound()
            self._open.amend(
                "Set the round", entry_showing(stored, entry), [drawn] if shown else []
            )

    def _change_search(
        self,
        label: str,
        in_lesson: Callable[[GuessScene], GuessScene],
        on_screen: Callable[[GuessScene], GuessScene],
    ) -> None:
        """The screen is changed apart from the case, so that any other work on it stays."""
        entry, shown = self._open.entry, self._open.on_show
        if entry and isinstance(entry.scene, GuessScene):
            scenes = [on_screen(shown)] if isinstance(shown, GuessScene) else []
            self._open.amend(label, entry_showing(in_lesson(entry.scene), entry), scenes)
