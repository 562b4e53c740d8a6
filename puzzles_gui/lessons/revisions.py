"""Finds a case again in a lesson that has been edited elsewhere."""

from puzzles_gui.lessons.cases import scene_table
from puzzles_gui.lessons.lesson import Entry, Lesson


def same_scene(one: Entry, other: Entry) -> bool:
    """Compared as written, because a scene that was added from the screen holds more."""
    if not (one.scene and other.scene):
        return one.scene is other.scene
    if one.scene.is_mystery != other.scene.is_mystery:
        return False
    if one.scene.in_code_mode and one.scene.code != other.scene.code:
        return False
    return one.scene == other.scene or scene_table(one.scene) == scene_table(other.scene)


def place_in(revised: Lesson, old: Lesson, index: int) -> int | None:
    """Where the case at `index` of `old` is now. If it has gone, this is a neighbour."""
    entry = old.entries[index]
    others = {each.source.strip() for each in old.entries} - {entry.source.strip()}

    def likeness(place: int) -> tuple[bool, int, int]:
        candidate = revised.entries[place]
        if candidate.source.strip() in others:
            return False, 0, -abs(place - index)
        same_title = bool(entry.title) and candidate.title == entry.title
        # Slides have no scene to tell them apart.
        same_content = same_scene(candidate, entry) and candidate.text == entry.text
        same_kind = (candidate.scene is None) == (entry.scene is None)
        same_words = any(
            mine and mine == theirs
            for mine, theirs in (
                (entry.question, candidate.question),
                (entry.answer, candidate.answer),
            )
        )
        shared = same_title + same_content + same_kind + same_words
        return True, shared, -abs(place - index)

    return max(range(len(revised.entries)), key=likeness, default=None)
