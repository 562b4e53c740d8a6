"""What is said of each step."""

from puzzles_gui.activities.prompts import Caption
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import say, say_count
from puzzles_gui.puzzles.guess.in_a_list.state import ListState
from puzzles_gui.solver import Reply, SearchStep, worst_case_guesses


def caption_of(state: ListState, explains: bool) -> Caption:
    if state.at_result:
        return Caption(_result(state, explains))
    if not state.step:
        return _start(state)
    how = "Click another card, or press Next." if state.takes_a_look else ""
    return Caption(_look(state, state.made[-1]), how)


def headline_of(state: ListState) -> tuple[str, Role]:
    case, (low, high) = state.case, state.left
    if case.is_found and state.step >= len(case.steps):
        return found_in(len(case.steps)), Role.GOOD
    if state.at_result:
        return (
            ("✗ Not found, yet it is there", Role.BAD) if case.places else ("Not there", Role.INK)
        )
    left = max(0, high - low + 1)
    if case.looks and not case.items.is_sorted:
        left -= len({step.mid for step in state.made})
    forms = "{left} of {count} item left", "{left} of {count} items left"
    return say_count(*forms, len(case.items), left=left), Role.INK


def found_in(looks: int) -> str:
    return say_count("✓ Found in {count} look", "✓ Found in {count} looks", looks)


def comparison(state: ListState, step: SearchStep) -> str:
    templates = {
        Reply.TOO_HIGH: "{target} comes before {item}",
        Reply.TOO_LOW: "{target} comes after {item}",
        Reply.CORRECT: "{item} is the target",
    }
    return say(templates[step.reply], target=short(state.target), item=short(state.item(step.mid)))


def short(text: str, longest: int = 24) -> str:
    """For a sentence. Its card has the whole of it."""
    return text if len(text) <= longest else f"{text[: longest // 2]}…{text[-longest // 3 :]}"


def _start(state: ListState) -> Caption:
    items = state.case.items
    if not items:
        return Caption("This list is empty.", "Type some numbers or words into Items.")
    template = (
        "Find {target}. The cards are in order, and each look turns one over."
        if items.is_sorted
        else "Find {target}. The cards are not in order, and each look turns one over."
    )
    how = "Press Next." if state.case.looks else "Press Next to watch, or click a card to look."
    return Caption(say(template, target=short(state.target)), how)


def _look(state: ListState, step: SearchStep) -> str:
    if step.reply is Reply.CORRECT:
        template = "Index {mid} holds {item}, which is the target."
    elif state.case.looks and not state.case.items.is_sorted:
        template = "Index {mid} holds {item}. With no order, that says nothing of the other cards."
    elif state.case.looks:
        template = (
            "Index {mid} holds {item}, so {target} can only be to its left."
            if step.reply is Reply.TOO_HIGH
            else "Index {mid} holds {item}, so {target} can only be to its right."
        )
    elif step.reply is Reply.TOO_HIGH:
        template = "mid is {mid}, and {target} comes before {item}. So high becomes {high}."
    else:
        template = "mid is {mid}, and {target} comes after {item}. So low becomes {low}."
    item, target = short(state.item(step.mid)), short(state.target)
    return say(
        template, mid=step.mid, item=item, target=target, low=step.next_low, high=step.next_high
    )


def _result(state: ListState, explains: bool) -> str:
    case, target = state.case, short(state.target)
    if look := case.mistake:
        template = (
            "Look {look} threw away the part with {target}. That is safe only in a sorted list."
        )
        return say(template, look=look, target=target)
    if not case.is_found:
        return _absent(state)
    if case.looks:
        return _of_people(state, explains)
    template = "{target} is at index {index}. Looks by halving: {looks}. Looks by a scan: {scan}."
    looks, index = len(case.steps), case.steps[-1].mid
    result = say(template, target=target, index=index, looks=looks, scan=case.scan_looks)
    if not case.items.is_sorted:
        return f"{result} {say('Out of order, that was luck.')}"
    if len(case.places) > 1:
        copies = say("It is there {count} times, and the search finds one.", count=len(case.places))
        return f"{result} {copies}"
    return result


def _of_people(state: ListState, explains: bool) -> str:
    case = state.case
    result = say_count("That took {count} look.", "That took {count} looks.", len(case.steps))
    if not explains:
        return result
    if not case.items.is_sorted:
        return f"{result} {say('With no order, any card could have been the one.')}"
    template = "Halving takes {looks} here, and never more than {most}."
    most = worst_case_guesses(len(case.items))
    return f"{result} {say(template, looks=len(case.halving), most=most)}"


def _absent(state: ListState) -> str:
    (low, high), case = state.left, state.case
    if case.looks:
        template = "No card is left that could be {target}, so it is not there."
    elif case.items.is_sorted:
        template = (
            "low is {low}, which is past high, {high}. "
            "So {target} is not there, and it would go at index {low}."
        )
    else:
        template = "low is past high, so the code returns −1. Out of order, that proves nothing."
    return say(template, target=short(state.target), low=low, high=high)
