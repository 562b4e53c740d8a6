"""A PDF for each student, with their own code, verdict, failing case and first two hints."""

import io
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from zipfile import ZIP_DEFLATED, ZipFile

from puzzles_gui.activities.page import STAGE_SIZE
from puzzles_gui.activities.your_code.activity import your_code_of
from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.activities.your_code.document import CodeDocument
from puzzles_gui.activities.your_code.hints import where_it_is
from puzzles_gui.activities.your_code.verdicts import TITLES, code_verdict
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.results import Trace
from puzzles_gui.formatting import say
from puzzles_gui.marking.judging import Judged
from puzzles_gui.marking.marks import Marked
from puzzles_gui.marking.students import Student
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.render.paper.blocks import Block, Document, Picture, Section, code_block, tagged
from puzzles_gui.render.paper.pages import pdf
from puzzles_gui.render.steps import Progress
from puzzles_gui.translation import tr

_LONGEST_NAME = 150


def feedback_zip(marks: Sequence[Marked], paper: str, progress: Progress = lambda _: None) -> bytes:
    data, taken = io.BytesIO(), set[str]()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for done, each in enumerate(marks):
            progress(done / len(marks))
            name = next(name for name in _names(each.student) if name.casefold() not in taken)
            taken.add(name.casefold())
            archive.writestr(name, pdf(_document(each), paper, lambda done: None))
    return data.getvalue()


def _names(student: Student) -> Iterator[str]:
    """Any system can unpack them."""
    wanted = student.folder or f"{student.name} {student.id}"
    name = "".join(sign if sign.isprintable() else "_" for sign in wanted[:_LONGEST_NAME])
    name = re.sub(r'[\\/:*?"<>|]', "_", name).strip(". ") or tr("Student")
    stem = f"{name}/feedback" if student.folder else name
    yield f"{stem}.pdf"
    yield from (f"{stem} ({number}).pdf" for number in count(2))


def _document(marked: Marked) -> Document:
    title = say("Feedback for {name}", name=marked.student.name)
    first, *rest = (block for verdict in marked.verdicts for block in _blocks(verdict))
    comment = tagged("h2", tr("Your teacher's comment")) + tagged("p", marked.comment)
    head = tagged("h1", title) + (comment if marked.comment else "")
    blocks = [first._replace(html=head + first.html), *rest]
    return Document(title, lambda _progress: [Section(blocks)])


def _blocks(verdict: Judged) -> Iterator[Block]:
    (file, solution, _), report, problem, mistake, mend, trace = verdict
    heading = tagged("h2", TITLES[report.result]) + tagged("p", file)
    if not (solution and problem):
        yield Block(heading + tagged("p", report.problem))
        return
    checked = CodeDocument(solution.code, None, checked=solution.code, report=report)
    yield Block(heading + tagged("p", code_verdict(checked, problem).detail))
    if report.failure and trace:
        what = problem.diagnose(report).what_happened
        title = say("Hints: {mistake}", mistake=mistake.label) if mistake else tr("Hints")
        hints = (
            tagged("h2", title) + tagged("p", what) + tagged("p", where_it_is(mend, report.failure))
        )
        yield Block(hints)
        picture = _picture(problem, trace)
        yield Block(tagged("h2", tr("The failing case")) + picture.room, picture=picture)
    yield Block(tagged("h2", tr("Your code")) + code_block(solution.code, numbered=True))


def _picture(problem: Problem, trace: Trace) -> Picture:
    puzzle = next(each for each in PUZZLES.values() if each.problem is problem)
    replay = your_code_of(puzzle).replay.watching(trace.attempt.input)
    cursor = Cursor(trace, replay.telling_step(Cursor(trace, 0)))
    return Picture(partial(replay.step_view, cursor), STAGE_SIZE[0])
