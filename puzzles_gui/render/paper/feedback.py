"""A PDF for each student, with their mark, verdict, failing case, first two hints and code."""

import io
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from zipfile import ZIP_DEFLATED, ZipFile

from puzzles_gui.activities.page import STAGE_SIZE
from puzzles_gui.activities.your_code.captions import describe_failure, describe_report
from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.activities.your_code.hints import describe_location, diagnose_run
from puzzles_gui.activities.your_code.replay import replay_for
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.results import TITLES, Result, Trace
from puzzles_gui.formatting import join_sentences, tr_format
from puzzles_gui.marking.assessment import Assessment
from puzzles_gui.marking.marks import Row, mark_text
from puzzles_gui.marking.roster import Student
from puzzles_gui.puzzles.registry import puzzle_with_problem
from puzzles_gui.render.paper.blocks import (
    Block,
    Document,
    Picture,
    Section,
    code_block,
    escape_in_tag,
)
from puzzles_gui.render.paper.pages import pdf
from puzzles_gui.render.steps import Progress
from puzzles_gui.translation import tr

_LONGEST_NAME = 150


def make_feedback_zip(
    task: str, rows: Sequence[Row], paper: str, progress: Progress = lambda _: None
) -> bytes:
    data, taken = io.BytesIO(), set[str]()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for done, row in enumerate(rows):
            progress(done / len(rows))
            name = next(name for name in _file_names(row.student) if name.casefold() not in taken)
            taken.add(name.casefold())
            archive.writestr(name, pdf(_document(task, row), paper, lambda done: None))
    return data.getvalue()


def _file_names(student: Student) -> Iterator[str]:
    """Ones that any system can unpack, and that Moodle or Canvas can take back."""
    if prefix := student.feedback_prefix:
        stem = "/".join(map(_safe_name, f"{prefix}feedback".split("/")))
    else:
        stem = _safe_name(f"{student.name[:_LONGEST_NAME]} {student.id}")
    yield f"{stem}.pdf"
    yield from (f"{stem} ({number}).pdf" for number in count(2))


def _safe_name(wanted: str) -> str:
    name = "".join(sign if sign.isprintable() else "_" for sign in wanted)
    return re.sub(r'[\\/:*?"<>|]', "_", name).strip(". ") or tr("Student")


def _document(task: str, row: Row) -> Document:
    title = tr_format("Feedback for {name}", name=row.student.name)
    problem = row.assessments[0].problem
    head = escape_in_tag("h1", title) + escape_in_tag(
        "p", "  ·  ".join(filter(None, (task, problem and problem.title)))
    )
    if row.mark:
        head += escape_in_tag(
            "h2", tr_format("Mark: {mark} of {most}", mark=row.mark, most=mark_text(row.out_of))
        )
    if row.comment:
        head += escape_in_tag("h2", tr("Your teacher's comment")) + escape_in_tag("p", row.comment)
    first, *rest = (block for each in row.assessments for block in _blocks(each))
    blocks = [first._replace(html=head + first.html), *rest]
    return Document(title, lambda _progress: [Section(blocks)])


def _blocks(assessment: Assessment) -> Iterator[Block]:
    work, report, problem = assessment.work, assessment.report, assessment.problem
    title = TITLES[report.result if work.solution else Result.NOT_CHECKED]
    heading = escape_in_tag("h2", title) + escape_in_tag("p", work.file)
    if not (work.solution and problem):
        yield Block(heading + escape_in_tag("p", report.problem))
        return
    yield Block(heading + escape_in_tag("p", describe_report(report, problem)))
    if report.failure and (trace := assessment.trace):
        picture, mistake = _picture(problem, trace), assessment.mistake
        case = tr_format("A case that fails: {case}", case=trace.attempt.input.text())
        yield Block(escape_in_tag("h2", case) + picture.room, picture=picture)
        diagnosis = diagnose_run(problem, report, trace)
        yield Block(
            escape_in_tag(
                "h2",
                tr_format("Hints: {mistake}", mistake=mistake.label) if mistake else tr("Hints"),
            )
            + escape_in_tag(
                "p", join_sentences(describe_failure(trace.attempt), diagnosis.what_happened)
            )
            + escape_in_tag("p", describe_location(assessment.fix, trace.attempt, diagnosis))
        )
    yield Block(
        escape_in_tag("h2", tr("Your code")) + code_block(work.solution.code, numbered=True)
    )


def _picture(problem: Problem, trace: Trace) -> Picture:
    first = puzzle_with_problem(problem.id).first.activity
    replay = replay_for(problem).from_latest([first]).with_input(trace.attempt.input)
    cursor = Cursor(trace, replay.failing_step(Cursor(trace, 0)))
    return Picture(partial(replay.step_view, cursor), STAGE_SIZE[0])
