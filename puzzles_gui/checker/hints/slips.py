"""What beginners leave out or misplace, whatever the problem."""

import builtins
import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import partial
from itertools import pairwise, takewhile

from tree_sitter import Node

from puzzles_gui.checker.hints.code import (
    IFS,
    Code,
    arguments_of,
    assignments_at,
    body_of,
    callee_of,
    function_of,
    is_print,
    loop_of,
    mentions,
    parts_of,
    replace,
    squeeze,
    test_of,
)
from puzzles_gui.checker.hints.proposal import UNUSUAL, USUAL, Edit, Proposal
from puzzles_gui.checker.languages.table import JAVA
from puzzles_gui.checker.languages.trees import (
    BLOCKS,
    CALLS,
    LOOPS,
    child_by_field,
    text,
    walk,
    words_in,
)
from puzzles_gui.checker.mistakes import Mistake
from puzzles_gui.formatting import tr_format
from puzzles_gui.translation import tr

_SURE = USUAL - 0.1
"""For what is a mistake wherever it stands."""
PRINTING_IS_NOT_RETURNING = tr("Printing only shows the answer. The caller gets it by return.")
_HAS_NO_EFFECT = {
    "identifier",
    "comparison_operator",
    "boolean_operator",
    "binary_expression",
    "true",
    "false",
}
_FROM_OTHER_LANGUAGES = {"true": "True", "false": "False", "null": "None"}


def propose_for_slips(code: Code) -> Iterator[Proposal]:
    return (proposal for kind in _KINDS for proposal in kind(code))


def _add_return(code: Code) -> Iterator[Proposal]:
    def is_lost(value: Node) -> bool:
        return value.type in _HAS_NO_EFFECT or callee_of(value) in code.functions

    lost = [each for each in code.find("expression_statement") if any(map(is_lost, parts_of(each)))]
    reason = tr("Without return, the answer that this line works out is thrown away.")
    for some in (lost, *([each] for each in lost[:4])) if lost else ():
        edits = [Edit(each.start_byte, each.start_byte, "return ") for each in some]
        yield Proposal(edits, reason, USUAL if some is lost else UNUSUAL, [Mistake.RETURNS_NOTHING])


def _return_what_is_printed(code: Code) -> Iterator[Proposal]:
    prints = [each for each in code.find("expression_statement") if is_print(each)]
    values = ((each, arguments_of(each.children[0])[-1:]) for each in prints if code.is_python)
    edits = [
        replace(statement, f"return {text(value[0])}")
        for statement, value in values
        if value and value[0].type != "string"
    ]
    yield Proposal(edits, PRINTING_IS_NOT_RETURNING, mends=[Mistake.RETURNS_NOTHING])


def _mend_signs(code: Code) -> Iterator[Proposal]:
    idle = (
        e
        for e in code.comparisons
        if e.node.parent and e.node.parent.type == "expression_statement"
    )
    edits = [replace(each.sign, "=") for each in idle if text(each.sign) == "=="]
    yield Proposal(edits, tr("== only compares. One = gives the variable its new value."), _SURE)
    tests = filter(None, map(test_of, code.find(*IFS, *LOOPS)))
    edits = [replace(e.children[1], "==") for e in tests if e.type == "assignment_expression"]
    yield Proposal(edits, tr("One = changes the variable. A test needs ==."), _SURE)
    edits = [replace(each, "//") for each in code.find("/") if code.is_python]
    yield Proposal(edits, tr("In Python, / gives a fraction, and // a whole number."), _SURE)
    reason = tr("This asks whether they are the same object, and equal numbers need not be.")
    yield Proposal([replace(each, "==") for each in code.find("is")], reason, UNUSUAL)
    boxed = (e for e in code.comparisons if text(e.sign) == "==" and code.language is JAVA)
    edits = [
        replace(node, f"{text(left)}.equals({text(right)})")
        for node, left, _, right in boxed
        if callee_of(left) == "get"
    ]
    yield Proposal(edits, reason)


def _mend_blocks(code: Code) -> Iterator[Proposal]:
    for owner in () if code.is_python else code.find("if_statement", *LOOPS):
        bodies = (child_by_field(owner, each) for each in ("body", "consequence", "alternative"))
        for body in (parts_of(e)[-1] if e.type == "else_clause" else e for e in bodies if e):
            if text(body) == ";":
                reason = tr(
                    "This semicolon ends the statement, so the test does not control what follows."
                )
                yield Proposal([replace(body, "")], reason, _SURE)
            elif body.type not in (*BLOCKS, "if_statement"):
                yield from _add_braces(code, owner, body)
    ends = (
        parts_of(each)[-1]
        for each in code.find("case_statement", "switch_block_statement_group")
        if each.next_named_sibling
    )
    edits = [code.insert_after(e, "break;") for e in ends if e.type == "expression_statement"]
    yield Proposal(edits, tr("Without break, a case runs on into the next one."), _SURE)


def _add_braces(code: Code, owner: Node, body: Node) -> Iterator[Proposal]:
    """Around the lines that are indented as if they belonged to it."""
    last = owner
    while last.parent and last.parent.type not in BLOCKS:
        last = last.parent
    later = (each for each in parts_of(last.parent) if each.start_byte >= body.end_byte)
    depth = len(code.indent_of(owner))
    meant = [*takewhile(lambda each: len(code.indent_of(each)) > depth, later)]
    if meant and (head := body.prev_sibling):
        edits = Edit(head.end_byte, head.end_byte, " {"), code.insert_after(meant[-1], "}", head)
        reason = tr(
            "Without braces only the first statement belongs here, however the rest are indented."
        )
        yield Proposal(edits, reason, _SURE)


def _join_ifs(code: Code) -> Iterator[Proposal]:
    for block in code.find(*BLOCKS):
        for one, other in pairwise(parts_of(block)):
            are_ifs = one.type == other.type == "if_statement"
            if (
                are_ifs
                and child_by_field(other, "alternative")
                and not child_by_field(one, "alternative")
            ):
                edit = replace(other.children[0], "elif" if code.is_python else "else if")
                reason = tr("As a separate if, its else also runs when the test above it was true.")
                yield Proposal([edit], reason, UNUSUAL if _ends_the_call(one) else USUAL)


def _ends_the_call(statement: Node) -> bool:
    return any(each.type == "return_statement" for each in walk(statement))


def _move_out_of_loops(code: Code) -> Iterator[Proposal]:
    too_soon = tr(
        "Inside the loop, this returns on the first turn. It has to wait for the loop to end."
    )
    for loop in code.find(*LOOPS):
        body = body_of(loop)
        for place in range(max(1, len(body) - 4), len(body)):
            if code.is_python and all(map(_ends_the_call, body[place:][-1:])):
                edits = [code.reindent(each, loop) for each in body[place:]]
                yield Proposal(
                    edits, too_soon, USUAL if body[-1].type == "return_statement" else UNUSUAL
                )
        for each in (node for node in walk(loop) if node.type == "return_statement"):
            owner = (
                each.parent.parent if each.parent and each.parent.type in BLOCKS else each.parent
            )
            is_alone = len(parts_of(each.parent)) == 1
            if owner and (owner == loop or (owner.type == "else_clause" and is_alone)):
                gone = code.delete(each if owner == loop else owner)
                is_last = parts_of(loop.parent)[-1] == loop
                yield Proposal(
                    [gone, *[code.insert_after(loop, text(each))] * is_last], too_soon, USUAL + 0.1
                )
        changing = {each.name for node in walk(loop) for each in assignments_at(node)}
        resets = [*takewhile(partial(_is_constant_start, changing), body[:-1])]
        edits = [
            e for each in resets for e in (code.insert_before(loop, text(each)), code.delete(each))
        ]
        yield Proposal(edits, tr("Inside the loop, this starts again at every turn."))


def _is_constant_start(changing: set[str], statement: Node) -> bool:
    values = [each.value for node in walk(statement) for each in assignments_at(node)]
    is_simple = statement.type not in (*IFS, *LOOPS) and "%" not in text(statement)
    return is_simple and bool(values) and all(e and not words_in(e) & changing for e in values)


def _give_first_values(code: Code) -> Iterator[Proposal]:
    reason, mends = (
        tr("It holds no value until it is given one, so it has to start at 0."),
        [Mistake.UNINITIALISED],
    )
    starts: dict[Node | None, list[Edit]] = {}
    for _, node, value in code.assignments if code.language is not JAVA else ():
        if not value and node.type in ("identifier", "array_declarator"):
            zero = "0" if node.type == "identifier" else "{0}"
            starts.setdefault(node.parent, []).append(replace(node, f"{text(node)} = {zero}"))
        elif value and re.fullmatch(r"new \w+\[\w+\]", text(value)):
            starts[node] = [replace(value, f"{text(value)}()")]
        elif value and "malloc(" in text(value):
            starts[node] = [replace(value, text(value).replace("malloc(", "calloc(1, "))]
    yield from (Proposal(edits, reason, USUAL + 0.2, mends) for edits in starts.values())


def _forget_earlier_calls(code: Code) -> Iterator[Proposal]:
    reason = tr("It keeps its value from the call before, so each call has to start it afresh.")
    edits = [
        Edit(each.start_byte, each.next_sibling.start_byte, "")
        for each in code.find("storage_class_specifier")
        if text(each) == "static" and each.next_sibling and each.parent and function_of(each.parent)
    ]
    yield Proposal(edits, reason, mends=[Mistake.REMEMBERS])
    outer = walk(code.root, skip=lambda node: node in code.functions.values())
    kept = [each for node in outer for each in assignments_at(node) if each.name.isidentifier()]
    for function in code.functions.values():
        used = [each for each in kept if each.name in words_in(function)]
        first = next((e for e in body_of(function) if e.type != "global_statement"), None)
        lines = first and dict.fromkeys(_write_fresh_start(code, function, *e) for e in used)
        edits = [code.insert_before(first, line) for line in lines or () if first]
        yield Proposal(edits, reason, USUAL + 0.2, [Mistake.REMEMBERS])


def _write_fresh_start(
    code: Code, function: Node, name: str, node: Node, value: Node | None
) -> str:
    if code.is_python:
        return f"{'self.' * mentions(function, f'self.{name}')}{name} = {text(value)}"
    if node.type == "array_declarator" or (value and "initializer" in value.type):
        declared = text(node) + " = {0}" * (not value)
        return f"{text(child_by_field(node.parent, 'type'))} {declared};"
    return f"{name} = {text(value) or 0};"


def _correct_names(code: Code) -> Iterator[Proposal]:
    """Of Python's. The other languages would not compile."""
    uses = code.find("identifier") if code.is_python else []
    own = {each.name for each in code.assignments}
    own |= {name for each in code.functions.values() for name in code.parameter_names(each)}
    own |= {
        name
        for each in code.find("for_statement", "for_in_clause")
        for name in words_in(child_by_field(each, "left"))
    }
    known = {*own, *code.functions, *dir(builtins), "self", "guess"}
    free = [each for each in uses if each != child_by_field(each.parent, "attribute")]
    for name in dict.fromkeys(text(each) for each in free if text(each) not in known):
        meant = [_FROM_OTHER_LANGUAGES[name]] if name in _FROM_OTHER_LANGUAGES else []
        for right in meant or get_close_matches(name, sorted(own | {*code.functions}), 2):
            reason = tr_format(
                "Nothing is called {wrong}. The name is {right}.", wrong=name, right=right
            )
            yield Proposal(
                [replace(each, right) for each in free if text(each) == name], reason, _SURE
            )
    methods = [
        name
        for name, each in code.functions.items()
        if re.search(r"\(\s*self\b", text(child_by_field(each, "parameters")))
    ]
    calls = (each.children[0] for each in code.find(*CALLS) if text(each.children[0]) in methods)
    edits = [replace(each, f"self.{text(each)}") for each in calls]
    yield Proposal(edits, tr("A method is called through self."), _SURE)


def _use_the_size(code: Code) -> Iterator[Proposal]:
    reason = tr("Here the array is only a pointer, so sizeof does not give its length.")
    for node in code.find("binary_expression", "sizeof_expression"):
        is_a_length = re.fullmatch(r"sizeof\(\w+\)(/sizeof\([\w\[\]*]+\))?", squeeze(node))
        if is_a_length and (function := function_of(node)):
            yield from (
                Proposal([replace(node, e)], reason) for e in code.parameter_names(function)[1:]
            )


def _drop_special_cases(code: Code) -> Iterator[Proposal]:
    reason = tr("This special case gives a wrong answer, and the rest of the code does without it.")
    for each in code.find("if_statement"):
        is_early = (
            not (
                loop_of(each)
                or child_by_field(each, "alternative")
                or each.parent.type not in BLOCKS
            )
            if each.parent
            else False
        )
        is_constant = re.fullmatch(
            r"return (-?\d+|(?i:true|false));?", " ".join(map(text, body_of(each)))
        )
        if is_early and is_constant:
            yield Proposal([code.delete(each)], reason, UNUSUAL + 0.4)


_KINDS: tuple[Callable[[Code], Iterator[Proposal]], ...] = (
    *(_add_return, _return_what_is_printed, _mend_signs, _mend_blocks, _join_ifs),
    *(_move_out_of_loops, _give_first_values, _forget_earlier_calls, _correct_names),
    *(_use_the_size, _drop_special_cases),
)
