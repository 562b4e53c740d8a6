"""The words for a search in a list: captions, Ask first's question and the exercise."""

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.exercise import Exercise, WrittenQuestion, numbered_blanks
from puzzles_gui.activities.prompts import ANSWERING, Caption, Prediction, Prompt, Tone
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import (
    format_message,
    format_number,
    join_sentences,
    tr_format,
    tr_format_count,
)
from puzzles_gui.parsing import parse_number
from puzzles_gui.puzzles.guess.in_a_list.state import ListState, list_action
from puzzles_gui.solver import Reply, SearchStep, worst_case_guesses
from puzzles_gui.solver.search import middle
from puzzles_gui.translation import plural, tr

_MOST_PRINTED = 64
_BOUNDARY_LOOKS = {
    (Reply.TOO_LOW, False): tr(
        "mid is {mid}. Its {item} is less than {target}, like all to its left. low becomes {low}."
    ),
    (Reply.TOO_HIGH, False): tr(
        "mid is {mid}. Its {item} is not less than {target}, and may be first. high becomes {mid}."
    ),
    (Reply.TOO_LOW, True): tr("Index {mid} holds {item}, so the first position is to its right."),
    (Reply.TOO_HIGH, True): tr(
        "Index {mid} holds {item}, so the first position is there or to its left."
    ),
}
"""By the card's side of the boundary, and by whether people chose it."""


def caption_of(state: ListState, explains: bool) -> Caption:
    if state.at_result:
        return Caption(_result(state, explains))
    if not state.step:
        return _start(state)
    how = tr("Click another card, or press Next.") if state.takes_a_look else ""
    return Caption(_look(state, state.made[-1]), how)


def headline_of(state: ListState) -> tuple[str, Role]:
    case, (low, high) = state.case, state.left
    if case.is_found and state.step >= len(case.steps):
        return found_in(len(case.steps)), Role.GOOD
    if state.at_result and case.finds_first:
        return tr_format("✓ First position: {index}", index=case.boundary), Role.GOOD
    if state.at_result:
        return (
            (tr("✗ Not found, yet it is there"), Role.BAD)
            if case.places
            else (tr("Not there"), Role.INK)
        )
    left = max(0, high - low + 1)
    if case.looks and not case.items.is_sorted:
        left -= len({step.mid for step in state.made})
    forms = plural("{left} of {count} item left", "{left} of {count} items left")
    return tr_format_count(*forms, len(case.items), left=left), Role.INK


def found_in(looks: int) -> str:
    return tr_format_count("✓ Found in {count} look", "✓ Found in {count} looks", looks)


def comparison(state: ListState, step: SearchStep) -> str:
    templates = {
        Reply.TOO_HIGH: tr("{target} comes before {item}"),
        Reply.TOO_LOW: tr("{target} comes after {item}"),
        Reply.CORRECT: tr("{item} is the target"),
    }
    if state.case.finds_first:
        templates = {
            Reply.TOO_HIGH: tr("{item} is not less than {target}"),
            Reply.TOO_LOW: tr("{item} is less than {target}"),
        }
    return format_message(
        templates[step.reply], target=shorten(state.target), item=shorten(state.item(step.mid))
    )


def shorten(text: str, longest: int = 24) -> str:
    """For a sentence. Its card has the whole of it. A line could break after a real ellipsis."""
    return text if len(text) <= longest else f"{text[: longest // 2]}...{text[-longest // 3 :]}"


def _start(state: ListState) -> Caption:
    items = state.case.items
    if not items:
        return Caption(tr("This list is empty."), tr("Type some numbers or words into Items."))
    template = (
        tr("Find {target}. The cards are in order, and each look turns one over.")
        if items.is_sorted
        else tr("Find {target}. The cards are not in order, and each look turns one over.")
    )
    if state.case.finds_first:
        template = tr("Find the first card that is not less than {target}. The cards are in order.")
    how = (
        tr("Press Next.")
        if state.case.looks
        else tr("Press Next to watch, or click a card to look.")
    )
    return Caption(format_message(template, target=shorten(state.target)), how)


def _look(state: ListState, step: SearchStep) -> str:
    if state.case.finds_first:
        template = _BOUNDARY_LOOKS[step.reply, bool(state.case.looks)]
    elif step.reply is Reply.CORRECT:
        template = tr("Index {mid} holds {item}, which is the target.")
    elif state.case.looks and not state.case.items.is_sorted:
        template = tr(
            "Index {mid} holds {item}. With no order, that says nothing of the other cards."
        )
    elif state.case.looks:
        template = (
            tr("Index {mid} holds {item}, so {target} can only be to its left.")
            if step.reply is Reply.TOO_HIGH
            else tr("Index {mid} holds {item}, so {target} can only be to its right.")
        )
    elif step.reply is Reply.TOO_HIGH:
        template = tr("mid is {mid}, and {target} comes before {item}. So high becomes {high}.")
    else:
        template = tr("mid is {mid}, and {target} comes after {item}. So low becomes {low}.")
    item, target = shorten(state.item(step.mid)), shorten(state.target)
    return format_message(
        template, mid=step.mid, item=item, target=target, low=step.next_low, high=step.next_high
    )


def _result(state: ListState, explains: bool) -> str:
    case, target = state.case, shorten(state.target)
    if case.finds_first:
        return join_sentences(
            not case.looks and tr("low and high have met."), describe_boundary(state)
        )
    if look := case.mistake:
        template = tr(
            "Look {look} threw away the part with {target}. That is safe only in a sorted list."
        )
        return format_message(template, look=look, target=target)
    if not case.is_found:
        return _absent(state)
    if case.looks:
        return _of_people(state, explains)
    template = tr(
        "{target} is at index {index}. Looks by halving: {looks}. Looks by a scan: {scan}."
    )
    looks, index = len(case.steps), case.steps[-1].mid
    result = format_message(template, target=target, index=index, looks=looks, scan=case.scan_looks)
    if not case.items.is_sorted:
        return join_sentences(result, tr_format("Out of order, that was luck."))
    if len(case.places) > 1:
        copies = tr_format(
            "It is there {count} times, and the search finds one.", count=len(case.places)
        )
        return join_sentences(result, copies)
    return result


def describe_boundary(state: ListState) -> str:
    index = state.case.boundary
    if index == len(state.case.items):
        template = tr("Every card is less than {target}, so the answer is the length, {index}.")
    elif state.case.places:
        template = tr("The first {target} is at index {index}.")
    else:
        template = tr("{target} is not there, and it would go at index {index}.")
    return format_message(template, target=shorten(state.target), index=index)


def _of_people(state: ListState, explains: bool) -> str:
    case = state.case
    result = tr_format_count("That took {count} look.", "That took {count} looks.", len(case.steps))
    if not explains:
        return result
    if not case.items.is_sorted:
        return join_sentences(result, tr_format("With no order, any card could have been the one."))
    template = tr("Halving takes {looks} here, and never more than {most}.")
    most = worst_case_guesses(len(case.items))
    return join_sentences(result, format_message(template, looks=len(case.halving), most=most))


def _absent(state: ListState) -> str:
    (low, high), case = state.left, state.case
    if case.looks:
        template = tr("No card is left that could be {target}, so it is not there.")
    elif case.items.is_sorted:
        template = tr(
            "low is {low}, which is past high, {high}. "
            "So {target} is not there, and it would go at index {low}."
        )
    else:
        template = tr(
            "low is past high, so the code returns −1. Out of order, that proves nothing."
        )
    return format_message(template, target=shorten(state.target), low=low, high=high)


def next_question(state: ListState) -> Prediction | None:
    low, high = state.bounds
    if state.case.looks or state.step >= len(state.case.steps) or low == state.left[1]:
        return None
    template = tr("low is {low} and high is {high}. Which index does the search look at next?")
    return Prediction(
        format_message(template, low=low, high=high),
        tr("Click a card or type its index, or press Next to see."),
        Prompt(tr("Your answer"), lambda text: predict_action(parse_number(text))),
        answer=tr_format("The next look is at index {index}.", index=middle(low, high)),
    )


def predict_action(index: int) -> Action:
    return list_action(ANSWERING, _grade_prediction, index)._replace(answers=True)


def _grade_prediction(state: ListState, index: int) -> ListState:
    low, high = state.bounds
    if index == middle(low, high):
        return state.answered(tr("Right!"), Tone.RIGHT)
    if index == middle(low, high + 1) <= state.left[1]:
        template = tr("Right! {guess} is the other middle, and the search rounds down.")
        return state.answered(format_message(template, guess=index), Tone.RIGHT)
    return state.answered(tr_format("Not {index}: it is not the middle.", index=index), Tone.WRONG)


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
    is_first = case.finds_first
    columns = [tr("Look"), "low", "high", "mid", "items[mid]"]
    rows = [
        [
            str(ordinal),
            *map(format_number, (step.low, step.high + is_first, step.mid)),
            state.item(step.mid),
        ]
        for ordinal, step in enumerate(case.halving, 1)
    ]
    blanks = numbered_blanks(worst_case_guesses(size or 1) + 1, columns)
    if size > _MOST_PRINTED:
        blanks = [[row[0], "", "", "", row[-1]] for row in rows]
    result = format_number(case.halving[-1].mid if case.is_found else -1)
    how = tr("Trace binary search, with mid rounded down. You may not need every row.")
    if is_first:
        result = format_number(case.boundary)
        how = tr(
            "Trace the search for the first position. high starts at the length, and mid is "
            "rounded down. You may not need every row."
        )
    return Exercise(
        task,
        [WrittenQuestion(tr("What does the search return?"), result), scan],
        how,
        columns,
        rows,
        blanks,
    )
