"""Proposals for a search's range: its first values, its updates, its test and its middle."""

import re
from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from puzzles_gui.checker.hints.code import (
    IFS,
    MIRRORED,
    Assignment,
    arguments_of,
    body_of,
    enclosing,
    is_inside,
    loop_of,
    mentions,
    replace,
    squeeze,
    test_of,
)
from puzzles_gui.checker.hints.proposal import UNUSUAL, USUAL, Edit, Proposal
from puzzles_gui.checker.languages.trees import LOOPS, child_by_field, text
from puzzles_gui.checker.mistakes import Mistake
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.puzzles.guess.repairs.roles import Goal, Search
from puzzles_gui.translation import tr

_STEPS_PAST = tr("{mid} has been ruled out, so {bound} has to move just past it.")
_KEEPS_MID = tr("{mid} may still be the answer, so it has to stay in the range.")
_IS_ONE_PAST = tr("Here {high} is one past the range, so {high} = {mid} already leaves {mid} out.")
_LAST_IS_LEFT = tr("When {low} equals {high} there is one place left, and it has to be tried.")
_NONE_IS_LEFT = tr(
    "When {low} equals {high} there is nothing left to choose between, so the search has to stop."
)
_UNTIL_EMPTY = tr(
    "The search has to go on while the range from {low} to {high} has something in it, "
    "and no longer."
)
_UPDATE_MENDS = (
    Mistake.NEVER_ADVANCES,
    Mistake.SKIPS,
    Mistake.TRIES_EVERY_ITEM,
    Mistake.TRIES_EVERY_NUMBER,
)


def propose_for_bounds(search: Search) -> Iterator[Proposal]:
    if search.low and search.high and search.low != search.high:
        for kind in _mend_middle, _renew_middle, _mend_updates, _move_the_other_bound, _mend_tests:
            yield from kind(search)
        yield from _mend_first_values(search)
        yield from _make_signed(search)
    elif search.code.is_python:
        yield from _mend_slices(search)


def _say(search: Search, template: str, **more: str) -> str:
    return format_message(template, low=search.low, high=search.high, mid=search.mid, **more)


def _write_middle(search: Search, upper: bool = False) -> str:
    low, high, extra = search.low, search.high, " + 1" * upper
    if search.code.is_python:
        return f"({low} + {high}{extra}) // 2"
    return f"{low} + ({high} - {low}{extra}) / 2"


def _mend_middle(search: Search) -> Iterator[Proposal]:
    low, high, middle = search.low, search.high, _write_middle(search)
    values = [
        e.value
        for e in search.mids
        if e.value
        and mentions(e.value, low, high)
        and ("/" in text(e.value) or not enclosing(e.node, *IFS) or not loop_of(e.node))
    ]
    values = values or [e.value for e in search.mids[-1:] if e.value]
    plain_sums = [f"({a}+{b})" for a, b in ((low, high), (high, low))]
    is_right = f"{low}+({high}-{low})//2", *(f"{each}//2" for each in plain_sums)
    wrong = [each for each in values if squeeze(each) not in (squeeze(middle), *is_right)]
    words = " ".join(map(squeeze, wrong))
    cost = USUAL
    if any(each in words for each in plain_sums) and not search.code.is_python:
        reason = tr("{low} + {high} can be too large for an int, and their difference never is.")
        cost = USUAL if search.goal is Goal.PICK else UNUSUAL + 1
    elif re.search(r"^\w+\+\w+(/|>>)", words):
        reason = tr("Division comes before addition, so without brackets only one end is halved.")
    elif re.search(r"\)>>", words) and not words.startswith("("):
        reason = tr("Addition comes before >>, so without more brackets the whole sum is halved.")
    elif "+1)" in words:
        reason = tr("Rounded up, {mid} can equal {high}, so here it has to be rounded down.")
    else:
        reason = tr("{mid} has to be halfway between {low} and {high}.")
    mends = Mistake.OVERFLOW, Mistake.NEVER_ADVANCES
    yield Proposal([replace(each, middle) for each in wrong], _say(search, reason), cost, mends)
    reason = tr(
        "{low} can stay at {mid} here, so {mid} has to be rounded up, or the range stops shrinking."
    )
    if any(squeeze(each.value) == search.mid for each, _ in search.values_of(low)):
        upper = [replace(each, _write_middle(search, upper=True)) for each in values]
        yield Proposal(upper, _say(search, reason), USUAL + 0.4)


def _renew_middle(search: Search) -> Iterator[Proposal]:
    """And the reply, if either is worked out only before the loop."""
    code, updates = search.code, (e for e, _ in search.values_of(search.low))
    if not (
        (loop := next(filter(None, (loop_of(e.node) for e in updates)), None)) and body_of(loop)
    ):
        return
    first, last = body_of(loop)[0], body_of(loop)[-1]
    stale = [e for e in search.replies if not any(is_inside(o.node, loop) for o in search.replies)]
    is_tested = search.is_about_a_probe(test_of(loop)) or mentions(test_of(loop), search.mid)

    def add(line: str) -> Edit:
        line = code.write_statement(line)
        return code.insert_after(last, line) if is_tested else code.insert_before(first, line)

    if not any(is_inside(each.node, loop) for each in search.mids):
        reason = tr(
            "{mid} does not follow {low} and {high} by itself, "
            "so each turn has to work it out again."
        )
        edit = add(f"{search.mid} = {_write_middle(search)}")
        yield Proposal([edit], _say(search, reason), USUAL - 0.1, [Mistake.NEVER_ADVANCES])
    for name, _, value in stale[:1]:
        reason = tr_format(
            "{name} is still about the first {mid}, so each turn has to ask again.",
            name=name,
            mid=search.mid,
        )
        after = (e.node for e in search.mids if is_inside(e.node, loop) and not is_tested)
        line = f"{name} = {text(value)}"
        edit = next((code.insert_after(e, code.write_statement(line)) for e in after), add(line))
        yield Proposal([edit], reason, USUAL, [Mistake.NEVER_ADVANCES])


def _give(site: Assignment, value: str) -> Edit:
    return (
        replace(site.value, value) if site.value else replace(site.node, f"{site.name} = {value}")
    )


def _updates_for(search: Search, bound: str) -> Iterator[tuple[str, str, float]]:
    """Each value that the textbook forms give it, with its reason and its cost."""
    mid, stops = search.mid, search.stops_at_a_match and search.goal is not Goal.FIRST_INDEX
    past = _say(search, _STEPS_PAST, bound=bound)
    if bound == search.low:
        yield f"{mid} + 1", past, USUAL
        yield mid, _say(search, _KEEPS_MID), UNUSUAL + stops
    else:
        stuck = _say(
            search,
            tr("This loop goes on when {low} equals {high}, so {high} has to move past {mid}."),
        )
        yield f"{mid} - 1", past if stops else stuck, USUAL + (0.1 if stops else 0.4)
        # If only a caller says what high is, it is more often the last index than the length.
        is_given = all(is_update for _, is_update in search.values_of(bound))
        cost = USUAL + (0.2 if stops else -0.1) + 0.6 * (is_given and search.goal is Goal.ANY_INDEX)
        yield mid, _say(search, _IS_ONE_PAST if stops else _KEEPS_MID), cost


def _mend_updates(search: Search) -> Iterator[Proposal]:
    for bound in search.low, search.high:
        alike = defaultdict[str, list[Assignment]](list)
        for each, is_update in search.values_of(bound):
            alike[squeeze(each.value or each.node)] += [each] * is_update
        for old, sites in alike.items():
            is_argument = (
                bool(sites)
                and sites[0].node.parent is not None
                and sites[0].node.parent.type == "argument_list"
            )
            if is_argument and not mentions(sites[0].value, search.mid):
                reason = tr_format(
                    "This end of the range has not moved, so the call has to pass {bound} on.",
                    bound=bound,
                )
                yield Proposal([_give(each, bound) for each in sites], reason)
            for value, reason, cost in _updates_for(search, bound) if old != bound else ():
                yield Proposal([_give(each, value) for each in sites], reason, cost, _UPDATE_MENDS)


def _move_the_other_bound(search: Search) -> Iterator[Proposal]:
    """Where a branch moves the middle, or the same bound as its fellow."""
    bounds, reason = (
        (search.low, search.high),
        tr("The answer is on the other side of {mid} here, so it is {bound} that has to move."),
    )
    moved = {
        name: [
            each
            for each, is_update in search.values_of(name)
            if is_update and mentions(each.value, search.mid)
        ]
        for name in bounds
    }
    strays = [
        e
        for e in search.mids
        if enclosing(e.node, *IFS) and loop_of(e.node) and "/" not in text(e.node)
    ]
    for bound, other in bounds, bounds[::-1]:
        for site in (*moved[other], *strays) if not moved[bound] else ():
            why = (
                reason
                if site.name == other
                else tr("{mid} is worked out from the range, so it is {bound} that has to move.")
            )
            for value, _, cost in _updates_for(search, bound):
                edit = replace(site.node, f"{bound} = {value}")
                if site.node.parent and site.node.parent.type == "argument_list":
                    edit = _pass_half(search, site.node.parent, {bound: value, other: other})
                yield Proposal([edit], _say(search, why, bound=bound), cost)


def _pass_half(search: Search, arguments: Node, values: dict[str, str]) -> Edit:
    assert search.function
    assert arguments.parent
    pairs = zip(
        search.code.parameter_names(search.function), arguments_of(arguments.parent), strict=False
    )
    return replace(arguments, f"({', '.join(values.get(name, text(old)) for name, old in pairs)})")


def _mend_tests(search: Search) -> Iterator[Proposal]:
    code, low, high = search.code, search.low, search.high
    loops = [
        each
        for each in code.find(*LOOPS)
        if any(is_inside(e.node, each) for e, _ in search.values_of(low))
    ]
    tests = [
        each.node
        for each in code.comparisons
        if not search.is_about_a_probe(each.node)
        and (mentions(each.node, low) + mentions(each.node, high))
        > (not any(is_inside(each.node, test_of(e)) for e in loops))
    ]
    for test in tests or filter(None, map(test_of, loops)):
        goes_on = any(is_inside(test, test_of(each)) for each in loops) or any(
            is_inside(each.node, child_by_field(enclosing(test, *IFS), "consequence"))
            for each in search.mids
        )
        yield from _rewrite_test(search, test, goes_on)
    if loops or not search.mids:
        return
    branch = enclosing(search.mids[0].node, "if_statement")
    if branch and not search.calls:
        reason = tr("An if runs once, and the search has to go round until it is done.")
        yield Proposal([replace(branch.children[0], "while")], reason)
    elif not tests and body_of(search.function):
        is_first, start = search.goal is Goal.FIRST_INDEX, body_of(search.function)[0]
        for sign in ">", ">=":
            line = code.write_early_return(f"{low} {sign} {high}", low if is_first else "-1")
            yield Proposal([code.insert_before(start, line)], _NEEDS_A_BASE)


_NEEDS_A_BASE = tr("The calls have to stop when nothing is left to search.")


def _rewrite_test(search: Search, test: Node, goes_on: bool) -> Iterator[Proposal]:
    low, high = search.low, search.high
    closed, open = ("<=", "<") if goes_on else (">", ">=")
    is_backward = squeeze(test).startswith(high) and squeeze(test).endswith(low)

    def write(sign: str) -> str:
        return f"{high} {MIRRORED[sign]} {low}" if is_backward else f"{low} {sign} {high}"

    was, late = squeeze(test), 0.3 * (not search.stops_at_a_match)
    for sign, other, reason in (closed, open, _LAST_IS_LEFT), (open, closed, _NONE_IS_LEFT):
        is_near = was in (squeeze(write(other)), f"{low}!={high}", f"{low}=={high}")
        mends = [Mistake.STOPS_EARLY] * (sign == closed and not late)
        cost = USUAL + (late if sign == closed else 0.3 - late)
        yield Proposal(
            [replace(test, write(sign))],
            _say(search, reason if is_near else _UNTIL_EMPTY),
            cost,
            mends,
        )


def _mend_first_values(search: Search) -> Iterator[Proposal]:
    for bound in search.low, search.high:
        for site, is_update in search.values_of(bound):
            has_another = site.only_declares and any(
                e.value and not later for e, later in search.values_of(bound)
            )
            if not (is_update or has_another):
                for value, reason in _first_values_for(search, bound, search.size_at(site.node)):
                    mends = Mistake.READS_PAST_THE_END, Mistake.SKIPS, Mistake.UNINITIALISED
                    yield Proposal([_give(site, value)], _say(search, reason), USUAL + 0.05, mends)


def _first_values_for(search: Search, bound: str, size: str) -> Iterator[tuple[str, str]]:
    stays = any(squeeze(each.value) == search.mid for each, _ in search.values_of(bound))
    outside = tr(
        "Here {low} and {high} are only ever ruled-out places, "
        "so each has to start just outside the range."
    )
    if stays and bound == search.low:
        yield "0" if search.goal is Goal.PICK else "-1", outside
    if search.goal is Goal.PICK:
        if stays and size and bound == search.high and search.stops_at_a_match:
            yield f"{size} + 1", outside
        reason = tr("The pick can be anything from 1 to n, so the range has to start as just that.")
        yield from ((value, reason) for value in ["1" if bound == search.low else size] if value)
    elif bound == search.low:
        yield "0", tr("The first index is 0, so {low} has to start there.")
    elif size:
        yield (
            f"{size} - 1",
            tr(
                "This search can look at index {high}, so that has to exist. "
                "The last one is the length less 1."
            ),
        )
        if search.goal is Goal.FIRST_INDEX:
            yield size, tr("The answer can be the length itself, so {high} has to start there.")
        else:
            yield size, tr("Here {high} is one past the range, so it has to start at the length.")


def _make_signed(search: Search) -> Iterator[Proposal]:
    names = search.low, search.high, search.mid
    declarations = dict.fromkeys(e.node.parent for e in search.code.assignments if e.name in names)
    types = filter(None, (child_by_field(each, "type") for each in declarations))
    odd = [each for each in types if re.search("size_t|unsigned|short|char|byte|float", text(each))]
    reason = tr("This type cannot hold every value that the search gives it, and an int can.")
    yield Proposal([replace(each, "int") for each in odd], reason, USUAL - 0.1)


def _mend_slices(search: Search) -> Iterator[Proposal]:
    code, mid = search.code, search.mid
    for part in (each for each in code.find("slice") if mentions(each, mid)):
        is_right_half = text(part).endswith(":") or mentions(part.children[0], mid)
        new, reason = (
            f":{mid}",
            tr("A slice stops before its end, so this already leaves out {mid} and nothing more."),
        )
        if is_right_half:
            new, reason = (
                f"{mid} + 1:",
                tr("{mid} has been ruled out, so the slice has to start just past it."),
            )
        yield Proposal([replace(part, new)], format_message(reason, mid=mid), mends=_UPDATE_MENDS)
        call = next((each for each in search.calls if is_inside(part, each)), None)
        if is_right_half and call and call.parent and call.parent.type == "return_statement":
            yield _add_offset(search, call, call.parent)
    if start := next(iter(body_of(search.function)), None):
        items = search.items_at(start)
        answers = (
            ["0"]
            if search.goal is Goal.FIRST_INDEX
            else ["False" if "True" in text(search.function) else "-1"]
        )
        for answer in answers:
            yield Proposal(
                [code.insert_before(start, code.write_early_return(f"not {items}", answer))],
                _NEEDS_A_BASE,
                UNUSUAL,
            )


def _add_offset(search: Search, call: Node, statement: Node) -> Proposal:
    offset, start = f"{search.mid} + 1", Edit(statement.start_byte, call.start_byte, "found = ")
    absent = "found is None" if "None" in text(search.function) else "found < 0"
    edits = [
        start,
        search.code.insert_after(statement, f"return found if {absent} else {offset} + found"),
    ]
    if search.goal is Goal.FIRST_INDEX:
        edits = [start._replace(text=f"return {offset} + ")]
    reason = tr_format(
        "The slice counts from 0 again, so the {count} items before it have to be added.",
        count=offset,
    )
    return Proposal(edits, reason, mends=[Mistake.INDEX_INTO_A_SLICE])
