"""The fixed code listings, in each language."""

from functools import cache
from typing import NamedTuple

from puzzles_gui.assets import asset
from puzzles_gui.checker.languages.table import CPP, JAVA, PYTHON, CodeLanguage
from puzzles_gui.translation import tr

LISTED_LANGUAGES = PYTHON, JAVA, CPP


class CodeLine(NamedTuple):
    tag: str
    """Names the same step in every language."""
    code: str
    changed: bool


Listing = tuple[CodeLine, ...]


@cache
def load_listing(
    name: str, language: CodeLanguage, variant: str = "", integer: str = "int"
) -> Listing:
    """Read a file of `tag | code` lines. A `tag:variant` line can replace the one above it."""
    text = asset("listings", f"{name}.{language.id}.txt").read_text(encoding="utf-8")
    text = text.replace("too high", tr("too high")).replace("too low", tr("too low"))
    lines: list[CodeLine] = []
    for line in text.replace("$int", integer).splitlines():
        head, _, code = line.partition("| ")
        tag, _, only_for = head.strip().partition(":")
        if not only_for:
            lines.append(CodeLine(tag, code, changed=False))
        elif only_for == variant:
            lines[-1] = CodeLine(tag, code, changed=True)
    return tuple(lines)
