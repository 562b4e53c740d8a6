"""Java as people write it, made into one file that compiles beside the judge."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tree_sitter import Node

from puzzles_gui.checker.languages.conventions import no_solution_error
from puzzles_gui.checker.languages.entries import (
    find_entry,
    find_unused,
    guessed_parameter,
    is_stub,
)
from puzzles_gui.checker.languages.instrument import Dialect, instrument
from puzzles_gui.checker.languages.table import JAVA
from puzzles_gui.checker.languages.trees import (
    Edits,
    ancestors,
    child_by_field,
    clean_pasted,
    lines_missing_a_semicolon,
    name_of,
    parameters_of,
    parse,
    text,
    walk,
    words_in,
)
from puzzles_gui.checker.protocol import BuildOrder, Cause, EntryFunction

_TYPES = {"class_declaration", "interface_declaration", "enum_declaration", "record_declaration"}
_PROVIDED = (
    "util",
    "util.function",
    "util.stream",
    "util.concurrent",
    "util.concurrent.atomic",
    "math",
)
_REAL_GUESS = "{{ return puzzles.Judge.guess((int) {name}); }}"
_GAME = "class {name} {{ int guess(int num) {{ return puzzles.Judge.guess(num); }} }}"
_PAIR = """
class Pair<K, V> {
    private final K key; private final V value;
    Pair(K key, V value) { this.key = key; this.value = value; }
    public K getKey() { return key; }
    public V getValue() { return value; }
    public int hashCode() { return java.util.Objects.hash(key, value); }
    public String toString() { return key + "=" + value; }
    public boolean equals(Object other) {
        return other instanceof Pair && java.util.Objects.equals(key, ((Pair<?, ?>) other).key)
            && java.util.Objects.equals(value, ((Pair<?, ?>) other).value);
    }
}"""
_SINCE_VERSION = {"switch_rule": 14, "multiline_string_fragment": 15, "record_declaration": 16}
"""Syntax that an older compiler takes for a slip."""
_CALLED_UNSEEN = "toString", "equals", "hashCode"
_IS_A_TEST = r"@(\w+\.)*(\w*Test|Before\w*|After\w*)\b"


def _step(line: int, names: Sequence[str]) -> str:
    listed = ",".join(names)
    return f'puzzles.Judge.at({line}) && puzzles.Judge.step("{listed}", new Object[] {{{listed}}})'


_DIALECT = Dialect(
    _step,
    # With && the compiler would lose track of what the test assigns.
    condition=("({step} || true) & (", ")"),
    call=('puzzles.Judge.enter("{name}"); try {{', "} finally { puzzles.Judge.leave(); }"),
    returning=lambda function, _: (
        "puzzles.Judge.returned" * (function.type == "method_declaration")
    ),
    halting='puzzles.Judge.halt("{cause}");',
    refused={
        Cause.EXIT: r"\bSystem \. exit\b",
        Cause.INPUT: r"\bSystem \. console\b",
        Cause.FILES: r"\b(Files?|Paths|File(Reader|Writer|\w+Stream|Channel)|Random\w+File) [.(]",
        Cause.PROGRAMS: r"\bProcess(Builder|Handle) [.(]|\. exec \(",
        Cause.NETWORK: r"\b(\w*Socket(Channel)?|URL|HttpClient|InetAddress) [.(]",
    },
)


class JavaFile(NamedTuple):
    """In both texts, the lines have the learner's numbers. They lack only the package."""

    plain: str
    marked: str
    entry: EntryFunction | None
    method: Sequence[str]
    """The solution's class as the JVM names it, its method, and how many parameters that has."""
    missing_semicolons: list[int]
    least_version: int
    """Of Java, where the syntax shows it."""


def rewrite_java(code: str, order: BuildOrder) -> JavaFile:
    """Raises Refusal."""
    code = _in_a_class(clean_pasted(code))
    root, edits = parse(code, JAVA), Edits(code)
    tests = {
        n
        for n in walk(root)
        if n.type == "method_declaration" and re.search(_IS_A_TEST, text(n.children[0]))
    }
    nodes = [*walk(root, skip=tests.__contains__)]
    methods = [node for node in nodes if node.type == "method_declaration"]
    types = [node for node in nodes if node.type in _TYPES]
    with_bodies = [each for each in methods if child_by_field(each, "body") and _owners(each)]
    entry, called = find_entry(code, with_bodies, order, lambda each: name_of(_owners(each)[0]))
    if not (entry or root.has_error):
        raise no_solution_error(order, code)
    defined, own_imports = set(map(name_of, types)), _own_imports(root)
    parent = "JudgesGuessGame" if "GuessGame" in defined else "GuessGame"
    for node in root.named_children:
        if node.type == "package_declaration" or node in own_imports:
            edits.replace(node)
        elif node.type in _TYPES:
            _drop_modifier(node, "public", edits)
    names = []
    if entry:
        for method in filter(is_stub, methods):
            _give_real_replies(method, edits)
        owners = _owners(entry)
        _drop_modifier(owners[0], "abstract", edits)
        for node in (*tests, *find_unused(root, entry, [*types, *filter(_may_go, methods)], tests)):
            edits.replace(node)
        _leave_the_project(root, owners, defined, parent, edits)
        names = [
            "$".join(map(name_of, owners[::-1])),
            name_of(entry),
            str(len(parameters_of(entry))),
        ]
    plain = edits.result()
    dialect = _DIALECT if order.guarded else _DIALECT._replace(refused={})
    provided = _GAME.format(name=parent) + _PAIR * ("Pair" in words_in(root) - defined)
    imports = "".join(f"import java.{each}.*; " for each in _PROVIDED)
    texts = (
        f"{imports}import static puzzles.Judge.guess; {each}\n{provided}\n"
        for each in (plain, instrument(plain, JAVA, dialect))
    )
    version = 0 if root.has_error else max(map(_least_version, nodes))
    return JavaFile(
        next(texts), next(texts), called, names, lines_missing_a_semicolon(root), version
    )


def _least_version(node: Node) -> int:
    if node.type == "instanceof_expression" and child_by_field(node, "name"):
        return 16
    return _SINCE_VERSION.get(node.type, 0)


def _leave_the_project(
    root: Node, owners: list[Node], defined: set[str], parent: str, edits: Edits
) -> None:
    """Annotations go, with what the solution takes from the author's other files."""
    imported = {text(each).rstrip("; ").rpartition(".")[2] for each in _own_imports(root)}
    imported -= {"GuessGame", "Pair"}
    for node in walk(root):
        is_foreign = node.type.startswith("super") and not words_in(node) & defined
        if node.type == "superclass" and is_foreign:
            if node.parent in owners or "guess" in text(node).lower():
                edits.replace(node, f"extends {parent}")
        elif (
            (node.type == "super_interfaces" and is_foreign and node.parent in owners)
            or (
                node.type == "field_declaration"
                and words_in(child_by_field(node, "type")) & imported
            )
            or node.type.endswith("annotation")
        ):
            edits.replace(node)


def _own_imports(root: Node) -> list[Node]:
    imports = (node for node in root.named_children if node.type == "import_declaration")
    return [node for node in imports if not re.search(r"\sjavax?\.", text(node))]


def _in_a_class(code: str) -> str:
    """Methods that were pasted without their class get one."""
    top = parse(code, JAVA).named_children
    if not any(node.type == "method_declaration" for node in top):
        return code
    edits, heads = Edits(code), ("import_declaration", "package_declaration")
    start = max((node.end_byte for node in top if node.type in heads), default=0)
    edits.insert(start, "class Solution { ")
    return edits.result() + "\n}"


def _owners(node: Node) -> list[Node]:
    return [each for each in ancestors(node) if each.type in _TYPES]


def _may_go(method: Node) -> bool:
    """Not if the library may call it, as it does a comparator's."""
    holder = method.parent and method.parent.parent
    is_plain_class = (
        holder and holder.type == "class_declaration" and not child_by_field(holder, "interfaces")
    )
    is_unseen = name_of(method) in _CALLED_UNSEEN or "@Override" in text(method.children[0])
    return name_of(method) == "main" or bool(is_plain_class and not is_unseen)


def _drop_modifier(node: Node, modifier: str, edits: Edits) -> None:
    for each in node.children[0].children:
        if each.type == modifier:
            edits.replace(each)


def _give_real_replies(method: Node, edits: Edits) -> None:
    body = child_by_field(method, "body")
    if not body and method.parent and method.parent.type == "interface_body":
        edits.insert(method.start_byte, "default ")
    _drop_modifier(method, "abstract", edits)
    _drop_modifier(method, "native", edits)
    edits.replace(body or method.children[-1], _REAL_GUESS.format(name=guessed_parameter(method)))
