"""Captions for the steps at which a bug shows, and for how a faulty search ends."""

from puzzles_gui.activities.prompts import Caption
from puzzles_gui.formatting import format_message, join_sentences, tr_format, tr_format_count
from puzzles_gui.puzzles.guess.model.rows import Row
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.text import phrases
from puzzles_gui.solver import Reply, SearchStep, search_steps
from puzzles_gui.solver.bugs import INT_MAX, Bug, overflows, wrap_int32
from puzzles_gui.solver.runs import Ending
from puzzles_gui.translation import tr

_CHANGES = {
    Bug.OVERFLOW: tr("The marked line adds low and high in a 32-bit int before it halves them."),
    Bug.STOPS_EARLY: tr("The marked line loops only while low < high."),
    Bug.NEVER_ADVANCES: tr("The marked line sets low to mid, without the + 1."),
    Bug.SWAPPED: tr(
        "The marked line takes a reply of 1 to mean too high, and so −1 to mean too low."
    ),
}
_FIXES = {
    Bug.OVERFLOW: tr("The fix is mid = low + (high − low) / 2, which cannot overflow."),
    Bug.STOPS_EARLY: tr("The fix is while low <= high."),
    Bug.NEVER_ADVANCES: tr("The fix is low = mid + 1, so that the range always shrinks."),
    Bug.SWAPPED: tr("The fix is to test for −1, which means that the guess is too high."),
}
_FAILURES = {
    Bug.OVERFLOW: tr(
        "After each overflow, low and high come back to those of row {row}: an endless loop."
    ),
    Bug.STOPS_EARLY: tr(
        "When low meets high the loop stops, and returns −1 without trying the last number."
    ),
    Bug.NEVER_ADVANCES: tr(
        "With mid stuck at low, low and high come back to those of row {row}: an endless loop."
    ),
    Bug.SWAPPED: tr(
        "The first reply sent the search the wrong way, so it runs out of numbers and returns −1."
    ),
}


def caption(shown: ShownSearch, bug: Bug) -> Caption | None:
    """None at a step where the faulty code does what the right code would."""
    run, row = shown.run, shown.rows[-1]
    if run.ending is Ending.CANNOT_START:
        template = tr(
            "This n does not fit a 32-bit int, which ends at {limit}, "
            "so the faulty code cannot even be given it."
        )
        return Caption(format_message(template, limit=INT_MAX))
    if run.ending is not Ending.OPEN:
        ending = (
            _survival(shown, bug)
            if shown.found
            else format_message(_FAILURES[bug], row=run.repeats)
        )
        return Caption(join_sentences(ending, _FIXES[bug]) if shown.code_in_sight else ending)
    if row.mid is None and not shown.code_in_sight:
        return Caption(tr("This search has a bug. Will it still find the pick?"), tr("Press Next."))
    if row.mid is None:
        return Caption(
            join_sentences(_CHANGES[bug], tr("Will the search still find the pick?")),
            tr("Press Next."),
        )
    if row.answered:
        fault = _faulty_reaction(row.answered, bug, first=len(shown.rows) == 1)
        return Caption(join_sentences(phrases.reply(row.answered), fault)) if fault else None
    return _overflow(row) if bug is Bug.OVERFLOW and overflows(row.low, row.high) else None


def _overflow(row: Row) -> Caption:
    template = tr(
        "low + high is {total}, which a 32-bit int cannot hold. It wraps round to {wrapped}, "
        "so mid is {mid}, outside the range."
    )
    total = row.low + row.high
    return Caption(format_message(template, total=total, wrapped=wrap_int32(total), mid=row.mid))


def _faulty_reaction(step: SearchStep, bug: Bug, first: bool) -> str | None:
    if bug is Bug.SWAPPED:
        moved = "high" if step.reply is Reply.TOO_LOW else "low"
        result = tr("That throws away the pick.") if first else tr("The pick is already gone.")
        misread = tr_format(
            "But the search reads the reply backwards and moves {variable}.", variable=moved
        )
        return join_sentences(misread, result)
    if bug is Bug.NEVER_ADVANCES and step.reply is Reply.TOO_LOW:
        if step.low == step.mid:
            return tr_format("But low becomes {mid} itself, so nothing changes.", mid=step.mid)
        return tr_format("But low becomes {mid} itself, so it is still in the range.", mid=step.mid)
    if step.mid < step.low:
        return tr_format("So low falls to {low}, and the range has grown.", low=step.next_low)
    return None


def _survival(shown: ShownSearch, bug: Bug) -> str:
    steps = shown.run.steps
    found = tr_format_count(
        "{pick} is correct, in {count} guess.",
        "{pick} is correct, in {count} guesses.",
        len(steps),
        pick=steps[-1].mid,
    )
    if bug is Bug.OVERFLOW and any(overflows(step.low, step.high) for step in steps):
        template = tr("It overflowed, and recovered by luck. A correct search takes {needed}.")
        return join_sentences(
            found, format_message(template, needed=len(search_steps(shown.n, steps[-1].mid)))
        )
    return join_sentences(found, tr("This case survives the bug, but others do not."))
