"""A download, or the made-up example, as a class that has yet to be checked."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from puzzles_gui.activities.your_code.activity import your_code_of
from puzzles_gui.checker.languages.table import CPP, JAVA, PYTHON, Solution
from puzzles_gui.formatting import say
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.contents import HandIn
from puzzles_gui.marking.students import HandIns, Student, read_hand_ins
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.translation import tr

_STARTERS = 1, 3, 2, 1, 4, 1, 3, 1, 2, 3, 1, 1, 4, 3, 5, 1, 2, 1
"""Each example student's code, by its place under Start from."""
_LANGUAGES = PYTHON, PYTHON, JAVA, PYTHON, CPP, PYTHON, PYTHON
_LATE = 7


def read_class(paths: Sequence[Path], on_show: str) -> ClassWork:
    """For the puzzle on show, unless it is mostly for another. Raises InputError."""
    hand_ins = read_hand_ins(paths, PUZZLES[on_show].problem)
    solved = Counter(p for each in hand_ins.students for work in each.work for p in work.solves)
    counts = {id: solved[puzzle.problem] for id, puzzle in PUZZLES.items() if puzzle.problem}
    puzzle_id = max(
        counts, key=lambda id: (counts[id] * (2 if id == on_show else 1), id == on_show)
    )
    if puzzle_id != on_show:
        hand_ins = read_hand_ins(paths, PUZZLES[puzzle_id].problem)
    title = paths[0].name if len(paths) == 1 else paths[0].parent.name
    return ClassWork(puzzle_id, title, paths, hand_ins)


def example_class(puzzle_id: str) -> ClassWork:
    starters, students = your_code_of(PUZZLES[puzzle_id]).replay.starters, list[Student]()
    for number, (place, language) in enumerate(zip(_STARTERS, cycle(_LANGUAGES)), 1):
        name, starter = say("Student {number}", number=number), starters[place % len(starters)]
        language = language if language in starter.languages else JAVA
        code = f"{language.comment} {name}\n{starter.read(language)}"
        work = HandIn(puzzle_id + language.endings[0], Solution(code, language))
        students.append(Student(name, [work], late=number == _LATE))
    photo = HandIn("photo.jpg", None, tr("There is no code that can be read in photo.jpg."))
    students.append(Student(say("Student {number}", number=len(students) + 1), [photo]))
    return ClassWork(puzzle_id, tr("Example class"), (), HandIns(students, []))
