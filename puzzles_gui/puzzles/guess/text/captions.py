"""Captions and the headline for any code's run. They claim halving only where it happens."""

from puzzles_gui.activities.prompts import Caption
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, join_sentences, tr_format, tr_format_count
from puzzles_gui.puzzles.guess.model.rows import Row
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.text import phrases
from puzzles_gui.solver import Reply, SearchStep
from puzzles_gui.solver.runs import Ending, Run
from puzzles_gui.solver.search import middle
from puzzles_gui.translation import plural, tr

_MOST_LISTED = 1024
_WORDY = 10**10
"""From here up, each number is named once, so that the caption stays large."""
_RETURNS = {
    Reply.TOO_HIGH: tr("guess({call}) returns −1, so {guess} is too high."),
    Reply.CORRECT: tr("guess({call}) returns 0, so {guess} is correct."),
    Reply.TOO_LOW: tr("guess({call}) returns 1, so {guess} is too low."),
}
_FAILURES = {
    Ending.GAVE_UP: tr("The search stops, and returns −1 without finding the pick."),
    Ending.ENDLESS: tr("The search is back where it was at row {row}: an endless loop."),
    Ending.CANNOT_START: tr("The search cannot be given this n."),
    Ending.CUT: tr(
        "The search is still searching after {guesses} guesses, so the rest is left out."
    ),
}
FAILURES = {
    Ending.GAVE_UP: tr("Returned −1"),
    Ending.ENDLESS: tr("Endless loop"),
    Ending.CANNOT_START: tr("n does not fit"),
    Ending.CUT: tr("Too many guesses"),
    Ending.RETURNED_OTHER: tr("Wrong answer"),
    Ending.ERROR: tr("Error"),
}


def caption(shown: ShownSearch) -> Caption:
    run, row = shown.run, shown.rows[-1]
    if run.ending in _FAILURES:
        return Caption(
            format_message(_FAILURES[run.ending], row=run.repeats, guesses=len(run.steps))
        )
    if row.mid is None:
        goal = tr_format("Find the hidden pick from 1 to {n}.", n=shown.n)
        idea = tr("The numbers are in order, so a guess in the middle rules out half of them.")
        return Caption(join_sentences(goal, idea) if shown.textbook else goal, tr("Press Next."))
    if not (step := row.answered):
        return Caption(_choice(row, row.mid, shown.textbook))
    call = str(step.mid) if shown.n < _WORDY else run.guess_variable
    returned = format_message(_RETURNS[step.reply], call=call, guess=step.mid)
    returned = returned if shown.code_in_sight else phrases.reply(step)
    return Caption(join_sentences(returned, _cost(shown) if shown.found else _narrowing(step, run)))


def _choice(row: Row, guess: int, textbook: bool) -> str:
    if row.low == row.high and textbook:
        template = tr("Only {guess} is left, so low, mid and high are all the same. Guess it.")
    elif row.low == row.high or guess != middle(row.low, row.high):
        template = tr("The next guess is {guess}.")
    elif (row.high - row.low) % 2:
        template = tr(
            "The middle of {low} to {high}, rounded down, is {guess}, so that is the next guess."
        )
    else:
        template = tr("The middle of {low} to {high} is {guess}, so that is the next guess.")
    return format_message(template, low=row.low, high=row.high, guess=guess)


def _cost(shown: ShownSearch) -> str:
    sizes = [row.high - row.low + 1 for row in shown.rows]
    if shown.textbook and len(sizes) > 1 and shown.n <= _MOST_LISTED:
        template = tr("The range halved over {count} guesses: {sizes}.")
        halved = format_message(template, count=len(sizes), sizes=", ".join(map(str, sizes)))
        return join_sentences(halved, phrases.growth(shown))
    took = tr_format_count("That took {count} guess.", "That took {count} guesses.", len(sizes))
    return join_sentences(took, phrases.growth(shown))


def _narrowing(step: SearchStep, run: Run) -> str:
    """What the reply rules out, and then what the code does, if that is something else."""
    first, last = (step.low, step.mid) if step.reply is Reply.TOO_LOW else (step.mid, step.high)
    said = [_ruled_out(first, last)] if first <= last < _WORDY else []
    kept = step.next_low, step.next_high
    left = (last + 1, step.high) if step.reply is Reply.TOO_LOW else (step.low, first - 1)
    if kept != left:
        return join_sentences(*said, _kept(*kept))
    for name in run.now.assigned:
        said.append(tr_format("Now {name} is {value}.", name=name, value=run.now.variables[name]))
    return join_sentences(*said)


def _ruled_out(first: int, last: int) -> str:
    template = (
        tr("That rules out {first}.") if first == last else tr("That rules out {first} to {last}.")
    )
    return format_message(template, first=first, last=last)


def _kept(low: int, high: int) -> str:
    if low > high:
        return tr("But the code keeps nothing.")
    template = (
        tr("But the code keeps {low}.")
        if low == high
        else tr("But the code keeps {low} to {high}.")
    )
    return format_message(template, low=low, high=high)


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
