"""A download, or the made-up example, as a class that has yet to be checked."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from puzzles_gui.activities.your_code.replay import replay_for
from puzzles_gui.checker.languages.table import CPP, JAVA, PYTHON, Solution
from puzzles_gui.formatting import tr_format
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.layout import Layout
from puzzles_gui.marking.roster import Fate, ListedFile, Roster, Student, read_roster, title_of
from puzzles_gui.marking.submissions import Submission, submission_of
from puzzles_gui.puzzles.registry import problem_with_id, problems
from puzzles_gui.translation import tr

_STARTERS = 1, 3, 2, 1, 4, 1, 3, 1, 2, 3, 1, 1, 4, 3, 5, 1, 2, 1
"""Each example student's code, by its place under Start from."""
_LANGUAGES = PYTHON, PYTHON, JAVA, PYTHON, CPP, PYTHON, PYTHON
_LATE = 7


def read_class(paths: Sequence[Path], on_show: str) -> ClassWork:
    """For the problem on show, unless it is mostly for another. Raises InputError."""
    work = read_class_as(paths, on_show, None)
    submissions = (each for student in work.roster.students for each in student.work)
    solved = Counter(problem for each in submissions for problem in each.seems_to_solve)
    counts = {problem.id: solved[problem] for problem in problems()}
    problem_id = max(
        counts, key=lambda id: (counts[id] * (2 if id == on_show else 1), id == on_show)
    )
    return work if problem_id == on_show else read_class_as(paths, problem_id, None)


def read_class_as(paths: Sequence[Path], problem_id: str, layout: Layout | None) -> ClassWork:
    roster = read_roster(paths, problem_with_id(problem_id), layout)
    return ClassWork(problem_id, title_of(paths), paths, roster)


def starters_of(problem_id: str) -> list[Solution]:
    starters = replay_for(problem_with_id(problem_id)).starters
    return [Solution(each.read(one), one) for each in starters for one in each.languages]


def example_class(problem_id: str) -> ClassWork:
    starters, work = replay_for(problem_with_id(problem_id)).starters, list[Submission]()
    for number, (place, language) in enumerate(zip(_STARTERS, cycle(_LANGUAGES)), 1):
        starter = starters[place % len(starters)]
        language = language if language in starter.languages else JAVA
        code = f"{language.comment} {_name(number)}\n{starter.read(language)}"
        work.append(submission_of(problem_id + language.endings[0], Solution(code, language)))
    work.append(Submission("photo.jpg", None, "photo"))
    students = [_example_student(number, each) for number, each in enumerate(work, 1)]
    return ClassWork(problem_id, tr("Example class"), (), Roster(students, Layout.FOLDERS))


def _name(number: int) -> str:
    return tr_format("Student {number}", number=number)


def _example_student(number: int, work: Submission) -> Student:
    name, fate = _name(number), Fate.CHECKED if work.solution else Fate.TO_READ
    files = [ListedFile(f"{name}/{work.file}", fate)]
    return Student(f"/{name}", name, [work], "", Layout.FOLDERS, files, late=number == _LATE)
