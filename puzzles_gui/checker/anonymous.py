"""Code with nothing left in it that tells whose it is. Every line keeps its number."""

import re
from collections.abc import Collection, Iterator

from tree_sitter import Node

from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.languages.trees import Edits, name_of, parse, part, text, walk, words_in
from puzzles_gui.checker.results import Refusal

_STAND_IN = "someone"
_OF_THE_PROBLEMS = {"guess", "number", "stone", "stones", "game", "solution", "main"}
"""The judge looks for these, whoever may be called so."""
_SHORTEST_INSIDE = 4
_USUAL = "[a-z]{0,4}"
_BINDS = "assignment", "for_in_clause", "named_expression", "parameters"
_TEXTS = {"string_content", "string_fragment", "multiline_string_fragment"}
_OWN_PROJECT = r"package\b|import (?!(static )?javax?\.)[\w. *]+;|#\s*include\s*\"|__author__"
_DECLARES = ("_definition", "_declaration", "_declarator", "_specifier", "preproc_def")
# A run of letters in any script. A capital starts a new word, as in JohnsSolution.
_WORD = r"(?<!\S)\S+@\S+|\d+|[A-Z]+(?![^\W\dA-Z_])|[^\W\d_][^\W\dA-Z_]*"


def anonymous(solution: Solution, names: Collection[str]) -> str:
    """Comments and the author's own imports go, and each word of the `names` is replaced."""
    try:
        root, edits = parse(solution.code, solution.language), Edits(solution.code)
    except Refusal:
        return "\n" * solution.code.count("\n")  # Nobody can tell what in it is private.
    words = (word.casefold() for name in names for word in re.findall(_WORD, name))
    known = {word for word in words if word[1:] or not word.isascii()}

    def without_names(words: str) -> str:
        return re.sub(_WORD, lambda found: _stand_in(found[0], known), words)

    renamed = {name: without_names(name) for name in _declared_in(root)}
    top_level = set(root.children)
    for node in walk(root):
        if "comment" in node.type or (node in top_level and re.match(_OWN_PROJECT, text(node))):
            edits.replace(node)
        elif _is_docstring(node):
            edits.replace(node, "" if node.next_named_sibling or node in top_level else "pass")
        elif node.type in _TEXTS and text(node) != without_names(text(node)):
            edits.replace(node, without_names(text(node)))
        elif node.type.endswith("identifier") and text(node) in renamed:
            edits.replace(node, renamed[text(node)])
    # Where the code does not parse, a name can be anywhere.
    code = without_names(edits.result()) if root.has_error else edits.result()
    return "\n".join(line.rstrip(" \t") for line in code.split("\n"))


def _stand_in(word: str, known: set[str]) -> str:
    """Some systems run a name's words together, and then any long part of one counts."""
    if (plain := word.casefold()) in _OF_THE_PROBLEMS:
        return word
    if word.isdigit():
        return "0" * len(word) if plain in known else word
    is_in_a_name = len(word) >= _SHORTEST_INSIDE - word.istitle() or not word.isascii()
    if "@" in word or plain in known or (is_in_a_name and any(_overlap(plain, k) for k in known)):
        return _STAND_IN.title() if word[0].isupper() else _STAND_IN
    return word


def _overlap(word: str, name: str) -> bool:
    is_telling = len(name) > _SHORTEST_INSIDE or not name.isascii()
    forms = word, word.removesuffix("s")
    return name.startswith(forms) or name.endswith(forms) or (is_telling and name in word)


def _declared_in(root: Node) -> Iterator[str]:
    """A short plain word, such as max or low, is the code's own even if it is someone's name."""
    for node in walk(root):
        names = {name_of(node)} if node.type.endswith(_DECLARES) else set()
        if node.type in _BINDS:
            names = words_in(part(node, "left") or part(node, "name") or node)
        yield from (name for name in names if not re.fullmatch(_USUAL, name))


def _is_docstring(node: Node) -> bool:
    is_string = node.named_child_count == 1 and node.named_children[0].type == "string"
    return node.type == "expression_statement" and is_string
