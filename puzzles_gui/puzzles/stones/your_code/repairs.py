"""What a teacher would change in a solution that counts the stones by their remainders."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from puzzles_gui.checker.hints.blind import describe_join
from puzzles_gui.checker.hints.code import (
    IFS,
    JOINS,
    Code,
    arguments_of,
    body_of,
    callee_of,
    enclosing,
    function_of,
    index_of,
    is_inside,
    is_print,
    loop_of,
    mentions,
    parts_of,
    replace,
    squeeze,
    test_of,
    without_brackets,
)
from puzzles_gui.checker.hints.proposal import UNUSUAL, USUAL, Proposal
from puzzles_gui.checker.languages.table import JAVA
from puzzles_gui.checker.languages.trees import LOOPS, ancestors, child_by_field, name_of, text
from puzzles_gui.checker.mistakes import Mistake
from puzzles_gui.checker.results import Step
from puzzles_gui.puzzles.stones.your_code.problem import SPECIMEN_COUNTS
from puzzles_gui.translation import tr

_PARITY = tr(
    "Two passes cancel out, so what matters is whether the remainder-0 stones are even or odd."
)
_SWAPPED = tr("The rules for even and for odd passes are the wrong way round.")
_NEEDS_BOTH = tr(
    "With even passes, Alice wins just when there is a stone of remainder 1 and one of remainder 2."
)
_NEEDS_A_LEAD = tr("With odd passes, Alice wins just when the 1s and the 2s differ by 3 or more.")
_EITHER_MAY_LEAD = tr(
    "Either the 1s or the 2s may be ahead, so it is the size of the difference that counts."
)
_BY_REMAINDER = tr("A stone counts by the remainder that its value leaves when it is divided by 3.")
_ONE_EACH = tr("Each stone adds 1 to the count of its remainder.")
_EVERY_STONE = tr("The loop has to take every stone once, from index 0 to the length less 1.")
_THREE_COUNTS = tr("There are three remainders, and each count has to start at 0.")


def propose(code: Code, steps: Sequence[Step]) -> Iterator[Proposal]:
    counts = _find_counts(code, steps)
    yield from _mend_counting(code, counts)
    yield from _mend_loops(code)
    yield from _answer_with_a_truth(code)
    if all(counts[1:]):
        yield from _Rule(code, *counts).propose()


def _find_counts(code: Code, steps: Sequence[Step]) -> list[str]:
    """The expression for each remainder's count: a variable that ends with it, or else an item."""
    last = dict[str, int]()
    for step in steps:
        last |= step.calls[0].numbers
    looks = filter(None, map(index_of, code.nodes))
    lists = Counter(items for items, index in looks if text(index) in ("0", "1", "2"))
    items = "".join(name for name, _ in lists.most_common(1))
    grown = [
        each.name for each in code.assignments if loop_of(each.node) and not each.only_declares
    ]
    named = [next((name for name in last if last[name] == count), "") for count in SPECIMEN_COUNTS]
    spare = [
        name
        for name in dict.fromkeys(grown)
        if name in last
        and name not in named
        and re.search(rf"\b{name} *(\+\+|\+=|=\+|= *({name}|1\b))", text(code.root))
        and not _is_a_loops_own(code, name)
    ]
    if items and not all(named[1:]):
        return [f"{items}[{remainder}]" for remainder in range(3)]
    return [
        name or (spare.pop(0) if spare else items and f"{items}[{r}]")
        for r, name in enumerate(named)
    ]


def _is_a_loops_own(code: Code, name: str) -> bool:
    return any(mentions(test_of(each), name) for each in code.find(*LOOPS))


def _mend_counting(code: Code, counts: Sequence[str]) -> Iterator[Proposal]:
    divisions = [
        each
        for each in code.find("binary_operator", "binary_expression")
        if re.fullmatch(r"[%/]+\d", squeeze(each).removeprefix(squeeze(each.children[0])))
        and loop_of(each)
    ]
    edits = [replace(each, f"{text(each.children[0])} % 3") for each in divisions]
    yield Proposal(edits, _BY_REMAINDER)
    for stones in (
        name for each in code.functions.values() for name in code.parameter_names(each)[:1]
    ):
        names = [each.children[0] for each in divisions if each.children[0].type == "identifier"]
        yield Proposal(
            [replace(each, f"{stones}[{text(each)}]") for each in names],
            tr("That is the stone's index. It is the stone's value whose remainder counts."),
            USUAL + 0.3,
        )
        taken = [each for each in code.nodes if (index_of(each) or ("",))[0] == stones]
        yield Proposal(
            [replace(each, text(each.named_children[1]).strip("[]")) for each in taken],
            tr("This loop already gives each stone's value, and not its index."),
            UNUSUAL,
        )
    updates = [
        e for e in code.assignments if loop_of(e.node) and ("[" in e.name or e.name in counts)
    ]
    one_more = "{} += 1" if code.is_python else "{}++"
    wrong = [e for e in updates if not re.search(r"\+\+|\+=1$|[\w)\]]\+1$", squeeze(e.node))]
    yield Proposal([replace(each.node, one_more.format(each.name)) for each in wrong], _ONE_EACH)
    for call in (each for each in code.find("call") if callee_of(each) == "Counter"):
        edits = [replace(each, f"s % 3 for s in {text(each)}") for each in arguments_of(call)]
        yield Proposal(edits, _BY_REMAINDER)
    for loop in code.find(*LOOPS):
        stone = name_of(loop) or text(child_by_field(loop, "left"))
        if divisions:
            yield Proposal(
                [replace(e.children[0], stone) for e in divisions if stone],
                _BY_REMAINDER,
                USUAL + 0.2,
            )
            continue
        uses = [
            each
            for each in code.nodes
            if is_inside(each, child_by_field(loop, "body"))
            and (text(each) == stone if stone else _is_an_item_given(code, each))
            and (each.type == "identifier" or not stone)
        ]
        yield Proposal([replace(each, f"{text(each)} % 3") for each in uses], _BY_REMAINDER)
    for each in code.comparisons:
        if loop_of(each.node) and text(each.sign) == "==" and text(each.right).isdecimal():
            yield from (Proposal([replace(each.right, r)], _BY_REMAINDER, UNUSUAL) for r in "012")
    yield from _mend_first_counts(code, counts)


def _is_an_item_given(code: Code, node: Node) -> bool:
    look, function = index_of(node), function_of(node)
    return bool(look and function and look[0] in code.parameter_names(function))


def _mend_first_counts(code: Code, counts: Sequence[str]) -> Iterator[Proposal]:
    for name, node, value in (each for each in code.assignments if not loop_of(each.node)):
        if name in counts and value and text(value).isdecimal():
            yield Proposal([replace(value, "0")], _THREE_COUNTS)
        elif f"{name}[1]" in counts and code.is_python and value and squeeze(value)[0] in "[{":
            zeros = "[0, 0, 0]" if text(value).startswith("[") else "{0: 0, 1: 0, 2: 0}"
            yield Proposal(
                [replace(value, zeros)], _THREE_COUNTS, USUAL + (squeeze(value) == "[0]*3")
            )
        elif f"{name}[1]" in counts:
            three = (
                re.sub(r"(?<=[\[(])[0-2](?=[\]),])", "3", text(node))
                if text(node) != name
                else f"{name}(3)"
            )
            yield Proposal([replace(node, three)], _THREE_COUNTS)


def _mend_loops(code: Code) -> Iterator[Proposal]:
    for loop in code.find("for_statement", "while_statement"):
        over, test = child_by_field(loop, "right"), test_of(loop)
        if over and (found := re.search(r"range\(.*?(len\(\w+\)|\b[a-z]\w*\b(?!\())", text(over))):
            yield Proposal([replace(over, f"range({found[1]})")], _EVERY_STONE)
        if test and (found := re.fullmatch(r"(\w+) *<=? *(.+?)( *- *1)?", text(test))):
            yield Proposal([replace(test, f"{found[1]} < {found[2]}")], _EVERY_STONE)
            starts = (
                e.value for e in code.assignments if e.name == found[1] and not loop_of(e.node)
            )
            yield Proposal([replace(each, "0") for each in starts if each], _EVERY_STONE)


def _answer_with_a_truth(code: Code) -> Iterator[Proposal]:
    sites = (each for each in code.nodes if each.type == "return_statement" or is_print(each))
    words = (
        (each, re.search(r"""(?i)["'].*?(alice|true|yes)|["']""", text(each))) for each in sites
    )
    edits = [
        replace(each, code.write_statement(f"return {code.language.truths[bool(found[1])]}"))
        for each, found in words
        if found
    ]
    yield Proposal(
        edits, tr("The function has to return true or false, and any text counts as true.")
    )


class _Rule:
    """The test of the passes, and the rule on each side of it."""

    def __init__(self, code: Code, zeros: str, ones: str, twos: str) -> None:
        self._code, self._zeros, self._heaps = code, zeros, (ones, twos)
        self._abs = "Math.abs" if code.language is JAVA else "abs"
        self._gap = f"{self._abs}({ones} - {twos})"
        self._has_both = f"{ones} > 0 {code.both} {twos} > 0"
        self._lacks_one = f"{ones} == 0 {code.either} {twos} == 0"
        outside = (each for each in code.assignments if not loop_of(each.node))
        self._derived = [
            each.name
            for each in outside
            if mentions(each.value, ones, twos) and each.name not in (zeros, ones, twos)
        ]

    def propose(self) -> Iterator[Proposal]:
        code = self._code
        wholes = [*map(test_of, code.find(*IFS, "conditional_expression", "ternary_expression"))]
        wholes += (value for each in code.find("return_statement") for value in parts_of(each))
        joined = [e for e in code.nodes if text(child_by_field(e, "operator")) in JOINS]
        sites = [*filter(None, wholes), *joined, *(each.node for each in code.comparisons)]
        sites = [
            e
            for e in dict.fromkeys(map(without_brackets, sites))
            if not loop_of(e) and "conditional" not in e.type and "ternary" not in e.type
        ]
        passes = [each for each in sites if self._is_about_passes(each)]
        for site in sites:
            if site in passes:
                yield from self._mend_parity(site)
            elif not any(is_inside(each, site) for each in passes):
                is_part = any(
                    is_inside(site, e) and e != site and not any(is_inside(p, e) for p in passes)
                    for e in joined
                )
                yield from self._mend_side(site, is_part)
        yield from self._add_abs()
        if not passes and self._zeros:
            yield from self._add_other_side()

    def _is_about_passes(self, site: Node) -> bool:
        is_joined = text(child_by_field(site, "operator")) in JOINS
        is_alone = mentions(site, self._zeros) and not mentions(site, *self._heaps)
        is_part = site.parent is not None and text(child_by_field(site.parent, "operator")) in JOINS
        return not is_joined and (
            bool(re.search(r"%2|&1", squeeze(site)))
            or (is_alone and not (is_part and ">" in text(site)))
        )

    def _mend_parity(self, site: Node) -> Iterator[Proposal]:
        kept = next((e.name for e in self._code.assignments if is_inside(site, e.value)), "")
        if kept and re.fullmatch(rf"{re.escape(self._zeros)}%2[=!]=[01]", squeeze(site)):
            # Its name says which way round it is, so it is the uses that are wrong.
            tests = filter(None, map(test_of, self._code.nodes))
            uses = [
                each for each in tests if re.fullmatch(rf"(!|not)?{re.escape(kept)}", squeeze(each))
            ]
            negation = "not " if self._code.is_python else "!"
            edits = [replace(each, negation * (text(each) == kept) + kept) for each in uses]
            yield Proposal(edits, _SWAPPED)
            return
        for remainder in "01" if self._zeros else "":
            is_swapped = re.fullmatch(rf"{re.escape(self._zeros)}%2([=!]=[01])?", squeeze(site))
            yield Proposal(
                [replace(site, f"{self._zeros} % 2 == {remainder}")],
                _SWAPPED if is_swapped else _PARITY,
                mends=[Mistake.IGNORES_PASSES],
            )

    def _mend_side(self, site: Node, is_part: bool) -> Iterator[Proposal]:
        words, is_about_heaps = squeeze(site), mentions(site, *self._heaps, *self._derived)
        is_a_constant = words.lower() in ("true", "false", "0", "1")
        if is_part or not (is_about_heaps or is_a_constant):
            return
        is_gap = is_about_heaps and bool(
            re.search(r"[-+]|[<>=!]=?[A-Za-z]", words) or mentions(site, *self._derived)
        )
        is_both = is_about_heaps and not is_gap
        extra = 0.5 * is_a_constant
        if (join := child_by_field(site, "operator")) and text(join) in JOINS:
            reason = _NEEDS_BOTH if is_both else describe_join(JOINS[text(join)])
            yield Proposal([replace(join, JOINS[text(join)])], reason, USUAL - 0.05)
        if is_gap and site.child_count == 3 and text(site.children[2]).isdecimal():
            sign, number = site.children[1:]
            rule = {">": "> 2", ">=": ">= 3", "<": "< 3", "<=": "<= 2"}.get(text(sign), "> 2")
            rules = [("> 2", USUAL - 0.1)] * (words.endswith(">=2")) + [
                (rule, USUAL - 0.05),
                ("> 2", USUAL + 0.15),
            ]
            for new, cost in rules:
                edit = replace(sign, new)._replace(end=number.end_byte)
                yield Proposal([edit], _NEEDS_A_LEAD, cost, [Mistake.WRONG_GAP])
        yield Proposal(
            [replace(site, f"{self._gap} > 2")],
            _NEEDS_A_LEAD,
            (USUAL + 0.2 if is_gap else UNUSUAL) + extra,
        )
        yield Proposal(
            [replace(site, self._has_both)],
            _NEEDS_BOTH,
            (USUAL + 0.1 if is_both else UNUSUAL) + extra,
        )
        if site.parent and not is_a_constant and not enclosing(site, "return_statement"):
            opposite, reason = (
                (f"{self._gap} <= 2", _NEEDS_A_LEAD) if is_gap else (self._lacks_one, _NEEDS_BOTH)
            )
            yield Proposal([replace(site, opposite)], reason, USUAL + 0.4)

    def _add_abs(self) -> Iterator[Proposal]:
        ones, twos = map(squeeze, self._heaps)
        for each in self._code.nodes:
            is_bare = not any(re.match(r"[\w.:]*abs\(", text(outer)) for outer in ancestors(each))
            if is_bare and squeeze(each) in (f"{ones}-{twos}", f"{twos}-{ones}"):
                whole = (
                    each.parent
                    if each.parent and each.parent.type == "parenthesized_expression"
                    else each
                )
                yield Proposal(
                    [replace(whole, f"{self._abs}({text(each)})")], _EITHER_MAY_LEAD, USUAL - 0.1
                )

    def _add_other_side(self) -> Iterator[Proposal]:
        code = self._code
        for function in code.functions.values():
            deciding = (
                e for e in body_of(function) if e.type in ("if_statement", "return_statement")
            )
            for first in [e for e in deciding if mentions(e, *self._heaps, *self._derived)][:1]:
                sides = (1, f"{self._gap} > 2", _NEEDS_A_LEAD), (0, self._has_both, _NEEDS_BOTH)
                for remainder, rule, reason in sides:
                    line = code.write_early_return(f"{self._zeros} % 2 == {remainder}", rule)
                    yield Proposal(
                        [code.insert_before(first, line)], reason, mends=[Mistake.IGNORES_PASSES]
                    )
