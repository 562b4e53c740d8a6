"""Proposals for what a search compares, and for what it answers."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from puzzles_gui.checker.hints.code import (
    IFS,
    MIRRORED,
    Comparison,
    body_of,
    enclosing,
    is_inside,
    is_print,
    loop_of,
    parts_of,
    replace,
    squeeze,
    test_of,
)
from puzzles_gui.checker.hints.proposal import UNUSUAL, USUAL, Edit, Proposal
from puzzles_gui.checker.hints.slips import PRINTING_IS_NOT_RETURNING
from puzzles_gui.checker.languages.trees import BLOCKS, LOOPS, child_by_field, text
from puzzles_gui.checker.mistakes import Mistake
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.puzzles.guess.repairs.roles import Goal, Search
from puzzles_gui.translation import tr

_OTHER_REPLY = {"1": "-1", "-1": "1"}
_REPLIES = tr(
    "guess returns 1 if the guess is too low, −1 if it is too high, and 0 if it is right."
)
_WHICH_HALF = tr("If the middle item is less than the target, the target can only be to its right.")
_EQUAL_IS_NOT_LESS = tr(
    "An item that equals the target is not less than it, so it may be the answer."
)
_MUST_BE_EQUAL = tr("Only an item that equals the target is a match.")
_NOT_THE_FIRST = tr(
    "A match may have equal items before it, so the search has to go on to the left."
)
_MATCH = tr("{place} is where the match is, so that is the answer.")
_ABSENT = tr("If the search ends with no match, it has to say so with −1.")
_WHERE_THEY_MEET = tr(
    "When the search ends, everything below {low} has been ruled out, so {low} is the answer."
)


def propose_for_decisions(search: Search) -> Iterator[Proposal]:
    for kind in (
        _turn_round,
        _mend_signs,
        _mend_probes,
        _guard_looks,
        _mend_results,
        _go_on_after_a_match,
    ):
        yield from kind(search)


def _turn_round(search: Search) -> Iterator[Proposal]:
    edits = [edit for each in search.decisions for edit in _mirror(each)]
    yield Proposal(
        edits, _REPLIES if search.goal is Goal.PICK else _WHICH_HALF, mends=[Mistake.SWAPPED]
    )


def _mirror(decision: Comparison) -> Iterator[Edit]:
    if (sign := text(decision.sign)) != MIRRORED[sign]:
        yield replace(decision.sign, MIRRORED[sign])
    sides = decision.left, decision.right
    yield from (replace(e, _OTHER_REPLY[squeeze(e)]) for e in sides if squeeze(e) in _OTHER_REPLY)


def _mend_signs(search: Search) -> Iterator[Proposal]:
    for each in search.decisions:
        old, is_last = text(each.sign), each is search.decisions[-1]
        if search.goal is Goal.PICK:
            asked = each.left if search.is_about_a_probe(each.left) else each.right
            if squeeze(each.right) not in ("0", "1", "-1"):
                yield Proposal([replace(each.right, "0")], _REPLIES)
            tests = (
                ("== 0", "== 1", "== -1")
                if search.stops_at_a_match
                else ("> 0", "<= 0", "< 0", ">= 0")
            )
            for test in ("!= 0",) if is_inside(each.node, test_of(loop_of(each.node))) else tests:
                yield Proposal([replace(each.node, f"{text(asked)} {test}")], _REPLIES, UNUSUAL)
        elif old in ("==", "!="):
            yield from (
                Proposal([replace(each.sign, e)], _WHICH_HALF, UNUSUAL + 1) for e in "<>" if is_last
            )
        else:
            other = old[0] + "=" * (len(old) == 1)
            is_first = search.goal is Goal.FIRST_INDEX
            cost = (
                USUAL if is_first or not search.stops_at_a_match or len(old) == 2 else UNUSUAL + 1
            )
            yield Proposal(
                [replace(each.sign, other)], _EQUAL_IS_NOT_LESS, cost, [Mistake.NOT_THE_FIRST]
            )
            yield Proposal([*_mirror(each)], _WHICH_HALF, UNUSUAL)
            yield Proposal([replace(each.sign, MIRRORED[other])], _WHICH_HALF, UNUSUAL)
            if not is_first:
                yield Proposal([replace(each.sign, "==")], _MUST_BE_EQUAL, UNUSUAL)


def _mend_probes(search: Search) -> Iterator[Proposal]:
    mid, code = search.mid, search.code
    if not mid:
        return
    strays = [
        place
        for probe, place in search.probes
        if text(place) != mid and is_inside(probe, search.function)
    ]
    reason = tr_format(
        "It is {mid} that splits the range, so that is the one to ask about.", mid=mid
    )
    for some in strays, *([each] for each in strays):
        yield Proposal(
            [replace(each, mid) for each in some],
            reason,
            USUAL + 0.2 if some is strays else UNUSUAL,
        )
    places = [
        side
        for each in code.comparisons
        for side, other in ((each.left, each.right), (each.right, each.left))
        if text(side) == mid
        and (text(other) == search.target_at(other) or squeeze(other) in ("0", "1", "-1"))
    ]
    if places and (items := search.items_at(places[0])):
        look = (
            f"{items}.get({mid})"
            if search.size_at(places[0]).endswith("size()") and code.language.id == "java"
            else f"{items}[{mid}]"
        )
        reason = tr_format(
            "{mid} is only an index. It is the item there that has to be compared.", mid=mid
        )
        yield Proposal([replace(each, look) for each in places], reason, USUAL - 0.1)
    elif places:
        yield Proposal([replace(each, f"guess({mid})") for each in places], _REPLIES, USUAL - 0.1)


def _mend_results(search: Search) -> Iterator[Proposal]:
    code = search.code
    prints = [each for each in code.find("expression_statement") if is_print(each)]
    says_yes_or_no = any(re.search(r"(?i)\btrue\b", text(e)) for e in code.find("return_statement"))
    for statement in *code.find("return_statement"), *prints:
        if search.function and not is_inside(statement, search.function):
            continue
        if any(is_inside(call, statement) for call in search.calls):
            continue
        is_words = is_print(statement) or any("string" in e.type for e in parts_of(statement))
        for value, reason, cost in _results_for(search, statement) if not says_yes_or_no else ():
            reason = PRINTING_IS_NOT_RETURNING if is_print(statement) else reason
            edit = replace(statement, code.write_statement(f"return {value}"))
            yield Proposal([edit], reason, USUAL if is_words else cost, [Mistake.RETURNS_NOTHING])
    body = body_of(search.function)
    if body and body[-1].type != "return_statement" and not says_yes_or_no:
        for value, reason, cost in _results_at_the_end(search):
            edit = code.insert_after(body[-1], code.write_statement(f"return {value}"))
            yield Proposal([edit], reason, cost, [Mistake.RETURNS_NOTHING])
    if text(kind := child_by_field(search.function, "type")) == "void" and kind:
        yield Proposal([replace(kind, "int")], PRINTING_IS_NOT_RETURNING, USUAL - 0.5)
    yield from _stop_at_a_match(search)


def _results_for(search: Search, statement: Node) -> Iterator[tuple[str, str, float]]:
    branch = enclosing(statement, *IFS)
    if not search.is_about_a_probe(test_of(branch)):
        yield from _results_at_the_end(search)
        return
    is_else = not is_inside(statement, child_by_field(branch, "consequence"))
    asked = (text(place) for probe, place in search.probes if is_inside(probe, test_of(branch)))
    if place := next(asked, search.mid):
        yield place, format_message(_MATCH, place=place), USUAL + 0.1
    if is_else and not loop_of(statement) and not search.calls:
        yield from _results_at_the_end(search)


def _results_at_the_end(search: Search) -> Iterator[tuple[str, str, float]]:
    """A loop that ends at a match leaves the answer in the middle."""
    loops = search.code.find(*LOOPS)
    ends_at_a_match = search.code.find("break_statement") or any(
        search.is_about_a_probe(test_of(each)) for each in loops
    )
    if ends_at_a_match and search.mid:
        yield search.mid, format_message(_MATCH, place=search.mid), USUAL + 0.1
    if search.goal is Goal.ANY_INDEX:
        yield "-1", _ABSENT, USUAL + 0.1
    elif search.low:
        is_unusual = search.goal is Goal.PICK and search.stops_at_a_match
        yield (
            search.low,
            format_message(_WHERE_THEY_MEET, low=search.low),
            USUAL + 0.1 + 0.4 * is_unusual,
        )


def _stop_at_a_match(search: Search) -> Iterator[Proposal]:
    """Where the match is only noted, and nothing ends the loop."""
    code = search.code
    elses = (e for e in code.find("else_clause", "block") if _is_last_of_three(search, e))
    for branch in *_matches(search), *elses:
        last = (body_of(branch) or parts_of(branch))[-1]
        last = parts_of(last)[-1] if last.type in BLOCKS and parts_of(last) else last
        has_room = last.parent is not None and last.parent.type in BLOCKS
        if has_room and loop_of(branch) and last.type == "expression_statement":
            edit = code.insert_after(last, code.write_statement("break"))
            yield Proposal(
                [edit], tr("After a match neither bound moves, so the loop has to be left.")
            )
        elif last.type == "break_statement":
            edit = replace(last, code.write_statement(f"return {search.mid}"))
            yield Proposal(
                [edit],
                format_message(_MATCH, place=search.mid),
                USUAL + 0.2,
                [Mistake.RETURNS_NOTHING],
            )
    for each in code.assignments if search.goal is not Goal.PICK else ():
        is_a_result = any(
            squeeze(e).strip(";") == f"return{each.name}" for e in code.find("return_statement")
        )
        if is_a_result and each.value and each.name not in (search.low, search.high, search.mid):
            yield from _mend_kept_answer(search, each.value)


def _is_last_of_three(search: Search, branch: Node) -> bool:
    """Whether it is the else that is left for a match, after less and greater."""
    is_else = branch.type == "else_clause" or branch == child_by_field(branch.parent, "alternative")
    is_plain = bool(parts_of(branch)) and parts_of(branch)[-1].type != "if_statement"
    return is_else and is_plain and search.stops_at_a_match and not _matches(search)


def _guard_looks(search: Search) -> Iterator[Proposal]:
    """Those that are made outside the search's own loop, at a bound."""
    reason = tr(
        "{place} can be past the last index, so that has to be tested before the item is read."
    )
    for test, left, sign, _ in search.code.comparisons if search.goal is not Goal.PICK else ():
        places = (text(place) for probe, place in search.probes if probe == left)
        for place in (each for each in places if each in (search.low, search.high)):
            is_match, size = text(sign) == "==", search.size_at(test)
            guard = (
                f"{place} < {size} {search.code.both}"
                if is_match
                else f"{place} == {size} {search.code.either}"
            )
            edit = Edit(test.start_byte, test.start_byte, f"{guard} ")
            yield Proposal(
                [edit], format_message(reason, place=place), mends=[Mistake.READS_PAST_THE_END]
            )


def _mend_kept_answer(search: Search, value: Node) -> Iterator[Proposal]:
    if loop_of(value):
        yield Proposal([replace(value, search.mid)], format_message(_MATCH, place=search.mid))
    elif search.goal is Goal.ANY_INDEX:
        yield Proposal([replace(value, "-1")], _ABSENT)
    elif size := search.size_at(value):
        reason = tr("If every item is less than the target, the answer is the length.")
        yield Proposal([replace(value, size)], reason)


def _matches(search: Search) -> list[Node]:
    """The branches that are taken when a probe finds the target."""
    equal = (
        each.node
        for each in search.decisions
        if text(each.sign) == "==" and squeeze(each.right) not in _OTHER_REPLY
    )
    return [e for e in filter(None, (enclosing(node, *IFS) for node in equal)) if body_of(e)]


def _go_on_after_a_match(search: Search) -> Iterator[Proposal]:
    code, mends = search.code, [Mistake.NOT_THE_FIRST]
    if search.goal is not Goal.FIRST_INDEX or not search.high:
        return
    for statement in code.find("return_statement", "break_statement"):
        branch = enclosing(statement, *IFS)
        if not (branch and search.is_about_a_probe(test_of(branch))) or any(
            is_inside(e, statement) for e in search.calls
        ):
            continue
        if branch in _matches(search) and not child_by_field(branch, "alternative"):
            yield Proposal([code.delete(branch)], _NOT_THE_FIRST, USUAL - 0.1, mends)
        for value in (search.mid, f"{search.mid} - 1") if loop_of(statement) else ():
            edit = replace(statement, code.write_statement(f"{search.high} = {value}"))
            yield Proposal([edit], _NOT_THE_FIRST, mends=mends)
        for call in search.calls if not loop_of(statement) else ():
            edit = replace(statement, code.write_statement(f"return {text(call)}"))
            yield Proposal([edit], _NOT_THE_FIRST, mends=mends)
