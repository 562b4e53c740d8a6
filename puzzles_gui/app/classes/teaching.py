"""A class's code as cases to step through, to show and to keep in a lesson."""

import re
from dataclasses import replace

from puzzles_gui.activities.board import AnyBoard, with_document
from puzzles_gui.activities.code_document import CodeDocument, lesson_document
from puzzles_gui.activities.ids import YOUR_CODE
from puzzles_gui.activities.your_code.debug_state import DebugState, action
from puzzles_gui.activities.your_code.replay import replay_for
from puzzles_gui.checker.anonymous import Anonymiser
from puzzles_gui.checker.hints.fix import Fix, compare_lines
from puzzles_gui.checker.results import TITLES, Result
from puzzles_gui.formatting import as_sentence, format_message, join_sentences, tr_format
from puzzles_gui.lessons.lesson import MAX_CASES, Entry, Lesson
from puzzles_gui.lessons.writer import make_entry
from puzzles_gui.marking.assessment import Assessment
from puzzles_gui.marking.classwork import ClassWork, MistakeGroup
from puzzles_gui.translation import tr


def board_to_step_through(work: ClassWork, assessment: Assessment) -> AnyBoard:
    """Your code, with the student's own text. Presenting it makes it anonymous first."""
    assert assessment.work.solution
    code, language = assessment.work.solution
    document = replace(lesson_document(code), written_in=language, is_students=True)
    return _board(work, assessment, document)


def board_to_show(work: ClassWork, assessment: Assessment) -> AnyBoard:
    return _board(work, assessment, _make_anonymous(work, assessment)[0])


def groups_to_teach(work: ClassWork) -> list[MistakeGroup]:
    """Those of two or more, with code that a class may see fail."""
    groups = (group for group in work.groups if group.was_run and len(group.members) > 1)
    return [each for each in groups if each.sample.can_be_shown and each.sample.report.failure]


def make_lesson(work: ClassWork) -> Lesson:
    groups = enumerate(groups_to_teach(work)[:MAX_CASES], 1)
    return Lesson(
        tr_format("{puzzle}: our own solutions", puzzle=work.problem.title),
        tuple(_make_case(work, group, number) for number, group in groups),
        goal=tr("Find the mistakes that this class made most often."),
    )


def describe_fix(fix: Fix | None) -> list[str]:
    sentences = []
    for line in fix.lines if fix else ():
        template = (
            tr("Line {line} should be: {code}")
            if line.old
            else tr("After line {line}, add: {code}")
        )
        template = template if line.new else tr("Line {line} should go.")
        sentences.append(format_message(template, line=line.number, code=line.shown[1]))
    return sentences


def _make_case(work: ClassWork, group: MistakeGroup, number: int) -> Entry:
    sample = group.sample
    (document, fix), report = _make_anonymous(work, sample), sample.telling_report
    assert report.failure
    happened = work.problem.diagnose(report).what_happened
    # What the code returned, and an error's own words, can quote it as the student wrote it.
    is_named = sample.mistake or report.result is Result.ERROR
    answer = join_sentences(
        as_sentence(group.heading.title if is_named else TITLES[report.result]),
        tr_format(
            "For {case} it should return {right}.",
            case=report.failure.input.text(),
            right=report.failure.expected,
        ),
    )
    board = _board(work, sample, document)
    return replace(
        make_entry(board.with_display(view=replay_for(work.problem).view), None),
        title=tr_format("Solution {number}", number=number),
        question=tr("This code has a mistake. Where does it go wrong?"),
        answer="\n".join(filter(None, [answer, happened, *describe_fix(fix)])),
        notes=tr_format(
            "This is the shortest code in its group, which has {count} of the {total} students.",
            count=len(group.members),
            total=len(work.rows),
        ),
    )


def _make_anonymous(work: ClassWork, assessment: Assessment) -> tuple[CodeDocument, Fix]:
    """The code and its fix. Empty lines go, since comments leave many."""
    assert assessment.work.solution
    code, language = assessment.work.solution
    anonymise, fixed = (
        Anonymiser(language, work.problem),
        (assessment.fix or Fix()).apply_to(code),
    )
    code, fixed = (re.sub(r"(?m)^\n", "", anonymise(each) + "\n") for each in (code, fixed))
    return replace(lesson_document(code), written_in=language), Fix(compare_lines(code, fixed))


def _board(work: ClassWork, assessment: Assessment, document: CodeDocument) -> AnyBoard:
    board = work.puzzle.start_activity(YOUR_CODE, problem_id=work.problem_id)
    if failure := assessment.telling_report.failure:
        board = board.after(action(tr("Watch a case"), DebugState.with_input, failure.input))
    return with_document(board, document)
