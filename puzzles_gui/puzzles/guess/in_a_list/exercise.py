"""A search in a list as a worksheet exercise."""

from puzzles_gui.activities.exercise import Exercise, WrittenQuestion, numbered_blanks
from puzzles_gui.formatting import format_message, format_number
from puzzles_gui.puzzles.guess.in_a_list.state import ListState
from puzzles_gui.solver import worst_case_guesses
from puzzles_gui.translation import tr

_MOST_PRINTED = 64


def list_exercise(state: ListState) -> Exercise:
    case, size = state.case, len(state.case.items)
    listed = ",  ".join(f"[{i}]\u00a0{state.item(i)}" for i in range(min(size, _MOST_PRINTED)))
    if size > _MOST_PRINTED:
        template = tr(
            "Look for {target} among {count} items. The table gives those that are looked at."
        )
    else:
        template = tr("Look for {target} in this list, whose indexes are in brackets: {items}")
    task = format_message(template, target=state.target, count=size, items=listed)
    scan = WrittenQuestion(
        tr("How many looks does a scan from the left take?"), format_number(case.scan_looks)
    )
    if case.looks:
        return Exercise(task, [scan])
    columns = [tr("Look"), "low", "high", "mid", "items[mid]"]
    rows = [
        [str(ordinal), *map(format_number, (step.low, step.high, step.mid)), state.item(step.mid)]
        for ordinal, step in enumerate(case.halving, 1)
    ]
    blanks = numbered_blanks(worst_case_guesses(size or 1) + 1, columns)
    if size > _MOST_PRINTED:
        blanks = [[row[0], "", "", "", row[-1]] for row in rows]
    result = format_number(case.halving[-1].mid if case.is_found else -1)
    return Exercise(
        task,
        [WrittenQuestion(tr("What does the search return?"), result), scan],
        tr("Trace binary search, with mid rounded down. You may not need every row."),
        columns,
        rows,
        blanks,
    )
