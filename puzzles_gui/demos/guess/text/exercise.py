"""A search as a worksheet exercise."""

from puzzles_gui.demos.guess.model.case import GuessCase, language_for
from puzzles_gui.demos.guess.model.rows import REPLY_WORDS
from puzzles_gui.demos.guess.views.code import search_listing
from puzzles_gui.demos.parts import Exercise
from puzzles_gui.formatting import counted, number
from puzzles_gui.solver import worst_case_guesses
from puzzles_gui.solver.cost import pick_needing
from puzzles_gui.solver.traces import Ending

_MOST_ROWS = 10
_ENDINGS = {
    Ending.FOUND: "It still finds the pick.",
    Ending.GAVE_UP: "It returns −1.",
    Ending.ENDLESS: "It never ends: low and high repeat.",
    Ending.CANNOT_START: "It cannot start: n does not fit a 32-bit int.",
}


def exercise(shown: GuessCase) -> Exercise:
    n, worst = shown.n, worst_case_guesses(shown.n)
    pick = shown.pick or pick_needing(n, worst)
    case = GuessCase(n, pick, bug=shown.bug)
    task = (
        f"Binary search looks for {number(pick)} among 1 to {number(n)}. "
        "It guesses the middle of low and high, rounded down, and then moves low or high past it."
    )
    questions = {"How many guesses could the worst pick need?": counted(worst, "guess")}
    if case.bug:
        language = language_for(case.bug)
        faulty, right = (search_listing(c, language) for c in (case, GuessCase(1, 1)))
        old, new = next((a.code, b.code) for a, b in zip(right, faulty, strict=True) if b.changed)
        task += f" But this {language.value} version has a faulty line:\n{new.strip()}"
        questions = {
            "How does it end?": _ENDINGS[case.trace.ending],
            "Correct the line.": old.strip(),
        }
    rows = [
        [str(ordinal), *map(number, (step.low, step.high, step.mid)), REPLY_WORDS[step.reply]]
        for ordinal, step in enumerate(case.trace.steps[:_MOST_ROWS], 1)
    ]
    # Exactly `worst` rows would answer the question below them.
    blank_rows = min(max(worst, len(rows)) + 2, _MOST_ROWS)
    how_far = (
        f"its first {_MOST_ROWS} guesses"
        if max(worst, len(case.trace.steps)) > _MOST_ROWS
        else "the search"
    )
    table_task = f"Trace {how_far}. You may not need every row."
    return Exercise(
        task, questions, table_task, ["Guess", "low", "high", "mid", "Reply"], rows, blank_rows
    )
