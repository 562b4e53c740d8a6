"""Tells a fix from a change that passes only by putting some of the code out of use."""

from puzzles_gui.checker.hints.code import IFS, JOINS, Code, enclosing, is_inside, replace, test_of
from puzzles_gui.checker.hints.proposal import apply_edits
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.languages.trees import child_by_field, text


def make_constant_copies(fixed: Solution, original: str) -> list[str]:
    """Each has a changed test as a constant. If one of them passes too, that test does nothing.

    The last test of a chain may well be always true. It parses, so it is for the parser's process.
    """
    code, (false, true) = Code(*fixed), fixed.language.truths
    edits = []
    for test in (each.node for each in code.comparisons):
        is_new = fixed.code.count(text(test)) > original.count(text(test))
        branch = enclosing(test, *IFS)
        if is_new and branch and is_inside(test, test_of(branch)):
            is_a_part = text(child_by_field(test.parent, "operator")) in JOINS
            has_more = child_by_field(branch, "alternative") or (
                branch.type == "elif_clause" and branch.next_named_sibling
            )
            edits += [replace(test, false), *[replace(test, true)] * bool(is_a_part or has_more)]
        elif is_new and enclosing(test, "return_statement"):
            edits += replace(test, false), replace(test, true)
    return [apply_edits(fixed.code, [each]) for each in edits]
