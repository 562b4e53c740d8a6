"""The one page that tells students the task and its limits, and the zip that holds it."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from puzzles_gui.activities.your_code.starters import write_head
from puzzles_gui.checker.languages.table import LANGUAGES, PYTHON
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.protocol import CASE_SECONDS, FILE_SECONDS, MEMORY_BYTES
from puzzles_gui.checker.results import MAX_SOLUTION_BYTES
from puzzles_gui.formatting import tr_format
from puzzles_gui.render.homework.starters import starter_name, write_example, write_starter
from puzzles_gui.render.paper.blocks import Block, Document, Section, escape_in_tag, table
from puzzles_gui.render.paper.pages import pdf
from puzzles_gui.translation import tr


def make_homework_zip(problem: Problem, paper: str) -> bytes:
    statement = Document(problem.title, lambda _: [Section([Block(_write_statement(problem))])])
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        archive.writestr("statement.pdf", pdf(statement, paper, lambda _: None))
        for language in LANGUAGES:
            archive.writestr(starter_name(language), write_starter(problem, language))
    return data.getvalue()


def _write_statement(problem: Problem) -> str:
    signature, (task, examples, limits) = problem.signature, problem.statement
    heads = (f"{starter_name(each):<15}{write_head(signature, each)}" for each in LANGUAGES)
    rows = [(write_example(e, signature), PYTHON.write_answer(e.expected)) for e in examples]
    how = tr(
        "Choose one of these files, and fill in its function. The top of the file says how to run "
        "it, and it then prints which examples pass. Hand in that one file."
    )
    parts = (
        escape_in_tag("h1", problem.title),
        escape_in_tag("p", task),
        escape_in_tag("h2", tr("What to write")),
        escape_in_tag("p", how),
        escape_in_tag("pre", "\n".join(heads)),
        escape_in_tag("h2", tr("Examples")),
        table([tr("Case"), tr("Answer")], rows, first_width=70),
        escape_in_tag("h2", tr("Limits")),
        escape_in_tag(
            "p", tr("Your function is checked on many more cases, and must pass them all.")
        ),
        f"<ul>{''.join(escape_in_tag('li', each) for each in (*limits, *_usual_limits()))}</ul>",
    )
    return "".join(parts)


def _usual_limits() -> list[str]:
    return [
        tr_format(
            "One case may take {case} s, and all of them together about {total} s.",
            case=int(CASE_SECONDS),
            total=int(FILE_SECONDS),
        ),
        tr_format(
            "It may use {memory} GiB of memory, and the file can be {size} KB long.",
            memory=MEMORY_BYTES // 2**30,
            size=MAX_SOLUTION_BYTES // 1000,
        ),
        tr("Recursion may go 1000 calls deep, or more for a long list."),
        tr("It must return its answer. What it prints does not count."),
        tr(
            "It is called many times in one run, so it must keep nothing from one call to the next."
        ),
        tr("It must not ask for input, use files or the network, or start other programs."),
    ]
