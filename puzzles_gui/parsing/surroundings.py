"""Refuses a list when the code or prose around it could change the stones."""

import re

from puzzles_gui.parsing.finding import DECLARED_SIZE, STONES_LABEL, Found
from puzzles_gui.parsing.prose import NUMBER_RUN, find_changing_word, find_loose_number
from puzzles_gui.parsing.text import InputError, input_error
from puzzles_gui.translation import tr

_MAKES_A_LIST = (
    r"(?:\w+\.)?(?:array|asarray|tensor)|(?:Arrays\.)?asList|(?:\w*List|IntStream|Stream)\.of"
    r"|(?:list|mutableList|array|intArray|longArray|arrayList)Of|\w*List<\w*>"
    r"|list|tuple|Array|List|Seq|Vector|Vec::from|c"
)
_TAKES_THE_STONES = r"(?i)stone_?game|solve|solution|winner|wins"
_PASSES_A_LIST_ON = (
    r"(?i)assert|expect|test|check|case|print|log$|data|param|arguments|vector|^run$"
)
_CALLED = r"(?<![A-Za-z0-9_.:<>!])[A-Za-z_][A-Za-z0-9_.:<>!]*+(?<![:.])\Z"
_SAME_LIST = r"\.(?:to_vec|to_owned|into|to_?[lL]ist|to(?:Int)?Array)\(\)"
_OPERATOR_AFTER = (
    r"\s*+(?:(?!->|- [^\W\d]{2}|\*/|\*\s*+\Z)[-+*/%^&@<>~|\\]|\.[A-Za-z_]|::|\?\?)"
    r"|[\[({!]\S| *+(?:\[|x\b|(?:for|if|or|in)\b.*\b(?:in|else)\b|or\b)|\w(?<=[ -~])"
)
_OPERATOR_BEFORE = r"(?:[+*/%^~|]=?|[-&]=|(?<!<)-|<<|::|\.\.\.|\b(?:in|or))\s*+\Z"
_OTHER_LIST = r"(?<=[=:]) *+(?:\[\])?[\w!]*+[\[({][0-9][0-9, ]*+[\])}]"
_CLAUSE_END = r"[.;!?](?:\s|\Z)|\n"


def check_surroundings(found: Found, count: int) -> None:
    """`count` is the number of stones in the list that was found."""
    before, after = _without_counts(found, count)
    _check_later_statements(before, after)
    if re.search(r"(?m)^ *\|[^|]*\Z|^ *\|.*\| *\Z", before):  # A row of a Markdown table.
        before, after = before.replace("|", "\n", 1).rpartition("|")[2], after.replace("|", ";")
    before = re.sub(r"(?m)^\s*[-*] \Z", "", before)
    _check_brackets(before, found.lists)
    before, after = (re.sub(_OTHER_LIST, " other", prose) for prose in (before, after))
    for prose in (before, after):
        if numbers := re.search(rf"(?m){NUMBER_RUN}|^ *[0-9]+ *$", prose):
            raise _may_change(numbers[0])
    _check_layers(before, after)


def _may_change(text: str) -> InputError:
    return input_error(
        tr("{text} may change the stones. Paste only the list, like [5, 1, 2]."), text
    )


def _without_counts(found: Found, count: int) -> tuple[str, str]:
    """A stated number of stones is harmless when it is right."""
    for size in re.finditer(DECLARED_SIZE, found.before + found.lists[:1]):
        if size[1] != str(count):
            raise input_error(
                tr("{text} declares a size, but the number of stones listed is {count}."),
                size[0],
                count=count,
            )
    stated = rf"(?<![\w.,]){count}(?= stones?\b| ?[个颗])|\A{count}(?= *\n)"
    before = re.sub(DECLARED_SIZE, "[] ", found.before + found.lists[:1])[:-1]
    return re.sub(stated, "", before), re.sub(stated, "", " " + found.after)[1:]


def _check_later_statements(before: str, after: str) -> None:
    if addition := re.search(r"(?i)\b(?:then|and|also) (?:add|append|insert|drop)\b.*", after):
        raise _may_change(addition[0])
    for name in re.findall(r"\b(\w++)(?:\[\])? *+(?::[^=\n]*+)?(?:=|<-)", before)[-1:]:
        changed = (
            rf"\b{name}(?:\.\w+[(!]|\[| *+(?:[-+*]?=(?!=)|<<|[-+*] ))"
            rf"|(?i:sort|reverse|shuffle|push|append|pop)\w*+\([$&]?{name}\b"
        )
        if statement := re.search(changed, after):
            raise _may_change(after[statement.start() :])


def _check_brackets(before: str, lists: str) -> None:
    """Brackets that follow a name may be an index or a call."""
    if lists[0] == "[":
        indexed = re.search(r"(?:(?<![A-Za-z0-9_])[A-Za-z0-9_]++|[\])]|new \w++ )\Z", before)
        if indexed and not (indexed[0].lower() == "stones" and "," in lists):
            raise input_error(
                tr("{text} may be an index or a size, not a list."), indexed[0] + lists[:40]
            )
    elif lists[0] == "(" and not re.search(rf"{STONES_LABEL}\s*\Z|(?i:stones)\s+\Z|\n\Z", before):
        call = re.search(_CALLED, before.rstrip())
        capacity = re.search(r"new [^\s(]+ ?\Z", before) and lists.strip("() ")
        if capacity or before.endswith(("]", ")")):
            raise input_error(tr("{text} may be a size, not a list."), lists)
        if call and not re.fullmatch(_MAKES_A_LIST, call[0]):
            raise _may_change(call[0] + lists[:40])


def _check_layers(before: str, after: str) -> None:
    """Looks at the list's neighbours, then at those of each bracket around it."""
    while True:
        opening, closing = _unmatched(before[::-1], ")]}", "([{"), _unmatched(after, "([{", ")]}")
        start = len(before) - opening
        _check_neighbours(before[start:], after[:closing])
        if not start:
            if closing < len(after) and not re.fullmatch(r"[\s)}\],;]*", after[closing:]):
                _check_neighbours("", after[closing + 1 :])
            return
        bracket, before, after = before[start - 1], before[: start - 1], after[closing + 1 :]
        if bracket == "(" and (call := re.search(_CALLED, before.removesuffix(" "))):
            if re.search(_TAKES_THE_STONES, call[0].rpartition(".")[2]):
                return  # Whatever is further out works on the answer.
            if re.fullmatch(_MAKES_A_LIST, call[0]) or re.search(_PASSES_A_LIST_ON, call[0]):
                before = before[: call.start()]
            elif re.search(r"\w> \w+\Z", before):  # A declaration, as in vector<int> a({5}).
                before = ""
            elif find_changing_word(call[0]) or not re.search(r"\w \w+ \Z", before):
                raise _may_change(call[0])


def _unmatched(text: str, opening: str, closing: str) -> int:
    """Where the first bracket closes that did not open in `text`, or else its length."""
    depth = 0
    for index, char in enumerate(text):
        depth += (char in opening) - (char in closing)
        if depth < 0:
            return index
    return len(text)


def _check_neighbours(before: str, after: str) -> None:
    after = re.sub(_SAME_LIST, "", after)
    # A type or a list maker belongs to the list, so an operator stands before that.
    untyped = re.sub(r"(?:new |\[[. ]*\] ?)?(?:[A-Za-z_][\w.:<>]{0,40}+!?)?(?:\[\])?\Z", "", before)
    untyped = re.sub(r"\[\.\.\.\]", "", untyped)
    if operator := re.search(_OPERATOR_BEFORE, untyped):
        raise _may_change(untyped[max(0, operator.start() - 12) :])
    if re.match(_OPERATOR_AFTER, after.lstrip("\"'")):
        raise _may_change(after)
    lead = re.split(rf"{_CLAUSE_END}|[=:]|<-", before.replace("[...]", ""))[-1]
    trail = re.split(_CLAUSE_END, after)[0]
    for clause in (lead, trail):
        if cause := find_changing_word(clause) or find_loose_number(clause):
            raise _may_change(cause)
    if siblings := re.search(r"(?:\A|[,;])\s*+[0-9]++\s*+(?:[,;]|\Z)", after):
        raise _may_change(siblings[0])
