"""Faulty searches: a working form, other names, one changed line, and a case that shows it."""

from operator import eq

from puzzles_gui.activities.practice.dice import Dice
from puzzles_gui.puzzles.guess.practice.program import CHOICES, Names, Part, Program, is_correct

_MOST_PASSES = 4
_MOST_FAULTY_LINES = 2

_TEXTBOOK = Program(tuple(CHOICES[part][0] for part in Part)).changed(
    {Part.THEN: "high = mid - 1", Part.OTHERWISE: "low = mid + 1"}
)
_FORMS = [
    _TEXTBOOK.changed(changes)
    for changes in (
        {},
        {Part.LOOP: "low < high", Part.FALLBACK: "low"},
        {Part.START: "low, high = 1, n + 1", Part.LOOP: "low < high", Part.THEN: "high = mid"},
        {Part.LOOP: "low < high", Part.THEN: "high = mid", Part.FALLBACK: "low"},
        {
            Part.START: "low, high = 0, n + 1",
            Part.LOOP: "low + 1 < high",
            Part.THEN: "high = mid",
            Part.OTHERWISE: "low = mid",
        },
        {
            Part.LOOP: "low < high",
            Part.MIDDLE: "mid = (low + high + 1) // 2",
            Part.OTHERWISE: "low = mid",
            Part.FALLBACK: "high",
        },
    )
]
_NAMES = [
    Names(),
    Names("lo", "hi", "mid", "reply"),
    Names("left", "right", "mid", "result"),
    Names("start", "end", "mid", "answer"),
    Names("first", "last", "m", "hint"),
    Names("i", "j", "probe", "res"),
    Names("a", "b", "c", "r"),
]
_CLASSIC_PARTS = (Part.LOOP, Part.TEST, Part.THEN, Part.OTHERWISE)
# For each tier: how many of the forms and of the names it draws on, and which parts can be faulty.
_REACH = (
    (1, 2, _CLASSIC_PARTS),
    (1, 3, (*_CLASSIC_PARTS, Part.START, Part.RESULT)),
    (1, 4, (*_CLASSIC_PARTS, Part.START, Part.RESULT, Part.MIDDLE)),
    (3, 6, tuple(Part)),
    (len(_FORMS), len(_NAMES), tuple(Part)),
)


def faulty_search(dice: Dice, tier: int) -> tuple[Program, Program, Names, tuple[int, int]]:
    """The faulty program, the one that it was made from, its names, and an n and a pick."""
    forms, names, parts = _REACH[tier]
    while True:  # Most changes break the search, so this takes a few tries.
        sound, part = _respelt(dice, dice.one_of(_FORMS[:forms])), dice.one_of(parts)
        faulty = dice.one_of(list(sound.variants(part)))
        if not _is_one_slip(faulty.text(part), sound.text(part)):
            continue
        if is_correct(faulty) or len(find_fixes(faulty, sound)) > _MOST_FAULTY_LINES:
            continue
        n = dice.between(8, 20)
        if picks := [pick for pick in range(1, n + 1) if _fails_readably(faulty, n, pick)]:
            return faulty, sound, dice.one_of(_NAMES[:names]), (n, dice.one_of(picks))


def find_fixes(faulty: Program, sound: Program) -> dict[Part, Program]:
    """Each part that can fix the program by itself, with the fixed program."""
    found = {part: next(filter(is_correct, faulty.variants(part)), None) for part in Part}
    return {
        part: fixed if faulty.text(part) == sound.text(part) else sound
        for part, fixed in found.items()
        if fixed
    }


def _respelt(dice: Dice, form: Program) -> Program:
    """The same search, in other words."""
    changes = {Part.TEST: dice.one_of(("reply == -1", "reply < 0"))}
    if dice.toss_coin():
        changes = {
            Part.TEST: dice.one_of(("reply == 1", "reply > 0")),
            Part.THEN: form.text(Part.OTHERWISE),
            Part.OTHERWISE: form.text(Part.THEN),
        }
    if form.text(Part.MIDDLE) == _TEXTBOOK.text(Part.MIDDLE) and dice.toss_coin():
        changes[Part.MIDDLE] = "mid = low + (high - low) // 2"
    return form.changed(changes)


def _is_one_slip(faulty: str, sound: str) -> bool:
    """An assignment has the wrong name or the wrong value, and never both."""
    return " = " not in sound or any(map(eq, faulty.split(" = "), sound.split(" = ")))


def _fails_readably(program: Program, n: int, pick: int) -> bool:
    result = program.run(n, pick)
    return result.returned != pick and 1 <= len(result.passes) <= _MOST_PASSES
