"""A few words on where the search stands."""

from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format_count
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.solver.runs import Ending
from puzzles_gui.translation import plural, tr

FAILURES = {
    Ending.GAVE_UP: tr("Returned −1"),
    Ending.ENDLESS: tr("Endless loop"),
    Ending.CANNOT_START: tr("n does not fit"),
    Ending.CUT: tr("Too many guesses"),
    Ending.RETURNED_OTHER: tr("Wrong answer"),
    Ending.ERROR: tr("Error"),
}


def headline(shown: ShownSearch) -> tuple[str, Role]:
    if shown.found or shown.run.ending is Ending.RETURNED_PICK:
        forms = plural("Found in {count} guess", "Found in {count} guesses")
        return tr_format_count(*forms, len(shown.guesses)), Role.GOOD
    if shown.run.ending in FAILURES:
        return FAILURES[shown.run.ending], Role.BAD
    low, high = shown.rows[-1].left
    if low < 1:
        return tr("low has fallen below 1"), Role.BAD
    left = high - low + 1
    if shown.n >= 10**9:
        return tr_format_count("{count} number left", "{count} numbers left", left), Role.INK
    forms = plural("{left} of {count} number left", "{left} of {count} numbers left")
    return tr_format_count(*forms, shown.n, left=left), Role.INK
