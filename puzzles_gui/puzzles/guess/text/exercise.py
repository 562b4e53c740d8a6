"""A search as a worksheet exercise."""

from functools import partial

from puzzles_gui.activities.exercise import Exercise, WrittenQuestion, numbered_blanks
from puzzles_gui.activities.listings import load_listing
from puzzles_gui.checker.languages.table import JAVA, PYTHON
from puzzles_gui.formatting import (
    format_message,
    format_number,
    join_sentences,
    tr_format,
    tr_format_count,
)
from puzzles_gui.puzzles.guess.model.case import GuessCase
from puzzles_gui.puzzles.guess.text.phrases import REPLY_NAMES
from puzzles_gui.solver import worst_case_guesses
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.solver.cost import cost_of
from puzzles_gui.solver.halving import BINARY_SEARCH, Halving
from puzzles_gui.solver.runs import Ending
from puzzles_gui.solver.search import reply_to
from puzzles_gui.translation import tr

_MOST_ROWS = 10
_ENDINGS = {
    Ending.FOUND: tr("It still finds the pick."),
    Ending.GAVE_UP: tr("It returns −1."),
    Ending.ENDLESS: tr("It never ends: low and high repeat."),
    Ending.CANNOT_START: tr("It cannot start: n does not fit a 32-bit int."),
}
_TASK = tr(
    "Binary search looks for {pick} among 1 to {n}. "
    "It guesses the middle of low and high, rounded down, and then moves low or high past it."
)


_GAME = tr(
    "A number from 1 to {n} is hidden. Each guess gets one reply: too low, too high or correct."
)


def exercise(case: GuessCase, mystery: bool = False) -> Exercise:
    n, bug, worst = case.n, case.mode.bug, worst_case_guesses(case.n)
    pick = case.pick or cost_of(BINARY_SEARCH, n).found[worst].example
    run = Halving(bug).run(n, partial(reply_to, pick=pick))
    task, most = (
        format_message(_TASK, pick=pick, n=n),
        tr_format_count("{count} guess", "{count} guesses", worst),
    )
    questions = [WrittenQuestion(tr("How many guesses could the worst pick need?"), most)]
    code = ""
    if bug:
        language = JAVA if bug is Bug.OVERFLOW else PYTHON
        faulty = case.mode.listing(1, language)
        lines = zip(load_listing("search", language), faulty, strict=True)
        old, new = next((a.code.strip(), b.code.strip()) for a, b in lines if b.changed)
        code = "\n".join(line.code for line in faulty)
        if mystery:
            template = tr("But one line of this {language} version is faulty.")
            correction = tr_format("“{new}” should be “{old}”.", new=new, old=old)
            fixing = WrittenQuestion(tr("Find the faulty line, and correct it."), correction)
        else:
            template = tr("But this {language} version has a faulty line, “{line}”.")
            fixing = WrittenQuestion(tr("Correct the line."), old)
        task = join_sentences(task, format_message(template, language=language.name, line=new))
        questions = [WrittenQuestion(tr("How does it end?"), _ENDINGS[run.ending]), fixing]
    rows = [
        [
            str(ordinal),
            *map(format_number, (step.low, step.high, step.mid)),
            REPLY_NAMES[step.reply],
        ]
        for ordinal, step in enumerate(run.steps[:_MOST_ROWS], 1)
    ]
    # Exactly `worst` rows would answer the question below them.
    blank_rows = min(max(worst, len(rows)) + 2, _MOST_ROWS)
    table_task = (
        tr_format("Trace its first {rows} guesses. You may not need every row.", rows=_MOST_ROWS)
        if max(worst, len(run.steps)) > _MOST_ROWS
        else tr("Trace the search. You may not need every row.")
    )
    columns = [tr("Guess"), "low", "high", "mid", tr("Reply")]
    if case.mode.takes_answers and case.mode.uses_pick:  # People are meant to find it.
        task, table_task = (
            format_message(_GAME, n=n),
            tr("Record your guesses. You may not need every row."),
        )
        columns = [
            tr("Guess"),
            tr("Lowest left"),
            tr("Highest left"),
            tr("Number tried"),
            tr("Reply"),
        ]
        questions.insert(0, WrittenQuestion(tr("What was the number?"), format_number(pick)))
    blanks = numbered_blanks(blank_rows, columns)
    return Exercise(task, questions, table_task, columns, rows, blanks, code)
