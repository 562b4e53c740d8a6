"""A class's code as cases to step through, to show and to keep in a lesson."""

from dataclasses import replace
from pathlib import Path

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.your_code.activity import with_document, your_code_of
from puzzles_gui.activities.your_code.document import YOUR_CODE, CodeDocument, lesson_code
from puzzles_gui.activities.your_code.hints import where_it_is
from puzzles_gui.activities.your_code.verdicts import code_verdict
from puzzles_gui.checker.anonymous import anonymous
from puzzles_gui.checker.results import Result
from puzzles_gui.formatting import as_sentence, say, sentences
from puzzles_gui.lessons.lesson import MAX_CASES, Entry, Lesson
from puzzles_gui.lessons.writer import entry_showing
from puzzles_gui.marking.classwork import ClassWork, MistakeGroup
from puzzles_gui.marking.judging import Judged
from puzzles_gui.marking.students import Student
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.translation import tr


def board_of(work: ClassWork, student: Student, verdict: Judged) -> AnyBoard:
    """Your code, on its smallest failing case. The class's screen takes the names out."""
    assert verdict.work.solution
    code, language = verdict.work.solution
    document = replace(lesson_code(code), written_in=language, author=_names(student, verdict))
    return _board(work, verdict, document)


def mystery_of_group(work: ClassWork, group: MistakeGroup) -> AnyBoard:
    row, verdict = group.sample
    return _board(work, verdict, _unsigned(row.student, verdict)[0])


def lesson_of(work: ClassWork) -> Lesson:
    groups = [group for group in work.groups if group.can_be_shown][-MAX_CASES:]
    title = say("{puzzle}: our own solutions", puzzle=PUZZLES[work.puzzle_id].title)
    entries = (_entry(work, group, number) for number, group in enumerate(groups, 1))
    return Lesson(
        title, tuple(entries), goal=tr("Find the mistakes that this class made most often.")
    )


def summary_of_verdict(work: ClassWork, verdict: Judged) -> str:
    code = verdict.work.solution.code if verdict.work.solution else ""
    checked = CodeDocument(code, None, checked=code, report=verdict.report)
    what = work.problem.diagnose(verdict.report).what_happened if verdict.report.failure else ""
    return f"{code_verdict(checked, work.problem).detail}\n{what}".strip()


def _entry(work: ClassWork, group: MistakeGroup, number: int) -> Entry:
    (row, verdict), passed = group.sample, group.heading.result is Result.PASSED
    document, dropped = _unsigned(row.student, verdict)
    report = verdict.report
    what = report.failure and work.problem.diagnose(report).what_happened
    answer = [as_sentence(group.heading.title), what or ""]
    if report.failure and verdict.mend and verdict.mend.lines:
        lines = (
            line._replace(number=line.number - sum(each < line.number for each in dropped))
            for line in verdict.mend.lines
        )
        answer.append(where_it_is(verdict.mend._replace(lines=tuple(lines)), report.failure))
    notes = say(
        "This is the shortest code in its group, which has {count} of the {total} students.",
        count=len(group.members),
        total=len(work.rows),
    )
    return replace(
        entry_showing(_board(work, verdict, document), None),
        title=say("Solution {number}", number=number),
        question=tr("Is this code right? If not, where does it go wrong?"),
        answer=tr("It passes every case.") if passed else sentences(*answer),
        notes=notes,
    )


def _unsigned(student: Student, verdict: Judged) -> tuple[CodeDocument, list[int]]:
    """With no empty lines, since comments leave many, and the numbers that those had."""
    assert verdict.work.solution
    lines = anonymous(verdict.work.solution, _names(student, verdict)).split("\n")
    code = "".join(f"{line}\n" for line in lines if line)
    document = replace(lesson_code(code), written_in=verdict.work.solution.language)
    return document, [number for number, line in enumerate(lines, 1) if not line]


def _names(student: Student, verdict: Judged) -> tuple[str, ...]:
    """A loose file's student is its name."""
    return student.name.removesuffix(Path(verdict.work.file).suffix), student.id


def _board(work: ClassWork, verdict: Judged, document: CodeDocument) -> AnyBoard:
    puzzle, failure = PUZZLES[work.puzzle_id], verdict.report.failure
    activity = your_code_of(puzzle)
    activity = activity.watching(failure.input) if failure else activity
    return with_document(puzzle.started(YOUR_CODE).holding(activity), document)
