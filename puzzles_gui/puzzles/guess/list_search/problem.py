"""Search a list and First position, which are LeetCode 704 and 35 with a few more cases."""

import re
from collections.abc import Collection
from functools import partial

from puzzles_gui.checker.languages.table import strip_comments
from puzzles_gui.checker.problem import Problem, Statement, Tutor
from puzzles_gui.checker.protocol import TRUE
from puzzles_gui.checker.results import CaseResult, Input, Report, Result
from puzzles_gui.checker.signature import Parameter, Signature, Type, size_parameter
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.guess.list_search.diagnosis import diagnose
from puzzles_gui.puzzles.guess.list_search.inputs import (
    LARGEST_ITEM,
    LONGEST_LIST,
    MAPPED_ITEMS,
    MOST_STEPS,
    FirstInput,
    ListInput,
    make_inputs,
)
from puzzles_gui.puzzles.guess.repairs import ITEMS, TARGET
from puzzles_gui.translation import tr

_HIGH = r"h|r|j|e|hi|ub|(high|right|end|last|max|upper|top|stop|fin)\w*"
_PARAMETERS = (
    Parameter(
        "items", Type.LIST, r"a|l|v|xs|\w*(list|lst|arr|array|vec|seq)\w*|items|nums|numbers|values"
    ),
    Parameter(
        "target", Type.NUMBER, r"x|t|k|\w*(target|key|search|find|wanted)\w*|item|val(ue)?|elem\w*"
    ),
    size_parameter("len(items)"),
    Parameter("0", Type.NUMBER, r"l|i|s|lo|lb|(low|left|start|first|min|beg|bottom|ini)\w*", True),
    Parameter("len(items) - 1", Type.NUMBER, _HIGH, True),
    Parameter("len(items)", Type.NUMBER, _HIGH, True),
)
_SIGNATURE = Signature(
    "binary_search",
    r"bin(ary)?search|bsearch|binari[ao]|^search$|^bs$",
    _PARAMETERS,
    Type.NUMBER,
    tr("The function {name} must take a sorted list of whole numbers, and a target."),
    combinations=((0, 1), (0, 1, 2), (0, 1, 3, 4), (0, 1, 3, 5), (0, 1, 2, 3, 4), (0, 1, 2, 3, 5)),
    telltale=r"\[|\.(get|at|index)\(|\bin\b",
)
_TAKES_TWO = r"\b(?!(for|while|if)\b)\w+ *\([^(),;]{1,80},[^();]{1,300}\)(\s*\{|[^\n]{0,40}:\s*\n)"
_COMPARES_AN_ITEM = (
    r"\] *[=<>!]=?|[=<>] *\w{1,40}\[\w[^\]\n]{0,40}\]|\.(get|at|index|indexOf|compareTo)\("
    r"|\b(enumerate|bisect\w*|lower_bound|binarySearch) *\("
)
_LIBRARY_CALLS = (
    r"\b(?:Arrays|Collections)\.binarySearch|(?:\.|::)(?:index|indexOf|contains|count|find)(?= *\()"
    r"|\b(?:bisect(?:_left|_right)?|lower_bound|upper_bound|equal_range|bsearch|binary_search|find)"
    r"(?= *\()"
)


def _find_mixed_answers(attempts: Collection[CaseResult]) -> CaseResult | None:
    if not any((each.answer or 0) > 0 for each in attempts):
        return None
    problem = tr(
        "It returned true here, and an index in other cases. It should always do the same."
    )
    says_true = (each for each in attempts if each.answer == TRUE)
    return next((e._replace(result=Result.WRONG_ANSWER, problem=problem) for e in says_true), None)


def _excuse(given: Input, function: str) -> str:
    assert isinstance(given, ListInput)
    if not given.items:
        return tr("It fails on the empty list, which the online judge never tries.")
    if re.search("(?i)search_?insert", function) and given.has_repeats:
        return tr("It fails on a list with duplicates, which the online judge never tries.")
    return ""


def _find_notes(code: str, attempts: Collection[CaseResult]) -> list[str]:
    notes = []
    if any(each.answer == TRUE for each in attempts):
        notes.append(tr("It says whether the target is there, and gives no index."))
    if name := _find_library_search(strip_comments(code)):
        notes.append(tr_format("It uses the library's own search, {name}.", name=name))
    return notes


def _find_library_search(code: str) -> str:
    for found in re.finditer(_LIBRARY_CALLS, code):
        name = found[0].lstrip(".:")
        is_defined = re.search(rf"def +{name}\b|[\w>] +{name} *\([^()]*\)\s*(const\s*)?\{{", code)
        if found[0].startswith("::") or not is_defined:
            return name
    return "in" * bool(re.search(r"(?m)^(?!.*\bfor\b).*\bin +[A-Za-z_]", code))


def _praise(report: Report) -> str:
    return tr_format("{tried} cases, up to {most} items.", tried=report.tried, most=LONGEST_LIST)


_LIMITS = (
    tr_format(
        "The list has 0 to {most} whole numbers, from −{largest} to {largest}. "
        "It may have duplicates.",
        most=LONGEST_LIST,
        largest=LARGEST_ITEM,
    ),
    tr_format(
        "One call may run at most {steps} lines. Halving needs far fewer, and a scan far more.",
        steps=MOST_STEPS,
    ),
    tr("Write the search yourself. If you use the library's own, your teacher is told."),
)
_PROPOSERS = "puzzles_gui.puzzles.guess.repairs.proposers"
_SEVEN = MAPPED_ITEMS[:7]

LIST_PROBLEM = Problem(
    "list",
    tr("Search a list"),
    _SIGNATURE,
    f"{__package__}.replay:ListReplay",
    (rf"\A(?=[\s\S]*?({_TAKES_TWO}))(?=[\s\S]*?({_COMPARES_AN_ITEM}))",),
    partial(make_inputs, ListInput),
    _praise,
    diagnose,
    Statement(
        tr("The list is sorted. Return an index that holds the target, or −1 if it is not there."),
        tuple(ListInput(_SEVEN, target) for target in (21, 3, 44, 9, 50)),
        _LIMITS,
    ),
    Tutor(f"{_PROPOSERS}:for_an_index", ListInput(ITEMS, TARGET)),
    review=_find_mixed_answers,
    excuse=_excuse,
    find_notes=_find_notes,
    usual_words=(
        "nums",
        "items",
        "arr",
        "lst",
        "key",
        "target",
        "bisect",
        "lower",
        "bound",
        "insert",
    ),
    generality=2,
)
FIRST_PROBLEM = LIST_PROBLEM._replace(
    id="first",
    title=tr("First position"),
    signature=_SIGNATURE._replace(
        name="first_position",
        names="searchinsert|lowerbound|bisectleft|firstposition|insert(ion)?(position|point|index)",
    ),
    replay=f"{__package__}.replay:FirstReplay",
    patterns=(),
    inputs=partial(make_inputs, FirstInput),
    statement=Statement(
        tr(
            "The list is sorted. Return the first index whose item is not less than the target. "
            "If every item is less, return the list's length."
        ),
        tuple(FirstInput((1, 4, 4, 4, 4, 7, 9), target) for target in (4, 7, 5, 0, 10)),
        _LIMITS,
    ),
    tutor=Tutor(f"{_PROPOSERS}:for_a_first_position", FirstInput(ITEMS, TARGET)),
    generality=1,
)
