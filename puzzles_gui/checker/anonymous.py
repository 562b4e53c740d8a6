"""Makes code anonymous by construction: a word stays only if it is on a list of usual ones.

It reads tokens and no syntax tree, so it works alike on code that does not parse.
"""

import keyword
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from puzzles_gui.assets import asset
from puzzles_gui.checker.languages.table import PYTHON, CodeLanguage, Solution
from puzzles_gui.checker.problem import Problem

_QUOTED = r'"(?:\\[\s\S]|[^"\\\n])*"?' + r"|'(?:\\[\s\S]|[^'\\\n])*'?"
_LONG = r"{0}[\s\S]*?(?:{0}|\Z)"
_FULL_WIDTH_SIGNS = "\xa0\u200b\u3000“”‘’≤≥≠−–×÷（），：；＜＝＞［］｛｝！％＊＋－／"
"""Typed by mistake, and so part of the code's error."""
_LETTER = rf"(?:[\w$]|[^\0-\x7f{_FULL_WIDTH_SIGNS}])"
_REST = rf"|(?P<number>\d(?:[\w.]|'(?=\d))*)|(?P<word>{_LETTER}+)"
_LONG_DOUBLE, _LONG_SINGLE = _LONG.format('"' * 3), _LONG.format("'" * 3)
_OWN_PROJECT = r'package [\w.]+;|import (?!(?:static )?javax?\.)[\w. *]+;|# *include *".*'
_PYTHON_TOKENS = re.compile(
    r"(?P<comment>#.*)"
    rf"|(?P<prefix>[rRbBuUfF]{{0,2}})(?P<text>{_LONG_DOUBLE}|{_LONG_SINGLE}|{_QUOTED}){_REST}"
)
_OTHER_TOKENS = re.compile(
    rf"(?m)(?P<comment>//.*|/\*[\s\S]*?(?:\*/|\Z))|^[ \t]*(?:{_OWN_PROJECT})"
    rf"|(?P<prefix>)(?P<text>{_LONG_DOUBLE}|{_QUOTED}){_REST}"
)
_PARTS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^_]")
_PLACEHOLDER = re.compile(r"%[-\d.]{0,4}l{0,2}[dsfinuc]|\{\}|\\n")
_USUAL_NUMBER = re.compile(
    r"(?i)(\d{1,3}(\.\d{0,2})?|\d{1,2}0*|10*\d|9+|\d(\.\d)?e\d\d?|0x[0178]?[f0]+|0x(3f)+"
    r"|0b[01]{1,8})[ul]{0,3}[fd]?"
)


@cache
def _usual_words() -> frozenset[str]:
    lines = asset("usual_words.txt").read_text(encoding="utf-8").split("\n")
    listed = (word for line in lines if not line.startswith("#") for word in line.split())
    return frozenset((*listed, *map(str.lower, keyword.kwlist)))


def _tokens(language: CodeLanguage) -> re.Pattern[str]:
    return _PYTHON_TOKENS if language is PYTHON else _OTHER_TOKENS


def comments_in(solution: Solution) -> Iterator[str]:
    """Python's docstrings count too."""
    for found in _tokens(solution.language).finditer(solution.code):
        if found["comment"] or (found["text"] or "").startswith(('"""', "'''")):
            yield found[0]


class Anonymiser:
    """Every line keeps its number. Used on two versions of some code, it renames both alike."""

    def __init__(self, language: CodeLanguage, problem: Problem) -> None:
        self._language, self._signature = language, problem.signature
        self._usual = _usual_words() | set(problem.usual_words)
        self._renamed: dict[tuple[str, str], str] = {}
        self._counts = Counter[str]()
        self._taken: set[str] = set()

    def __call__(self, code: str) -> str:
        tokens = _tokens(self._language)
        self._taken |= {found["word"] for found in tokens.finditer(code) if found["word"]}
        code = tokens.sub(self._replace, code)
        return "\n".join(line.rstrip(" \t") for line in code.split("\n"))

    def _replace(self, found: re.Match[str]) -> str:
        if found["word"]:
            return found[0] if self._is_usual(found[0]) else self._rename(found)
        if found["number"]:
            return found[0] if _is_usual_number(found[0]) else "0"
        line_breaks = "\n" * found[0].count("\n")
        if not found["text"]:
            is_between_words = found[0].startswith("/*") and found.string[found.end() :][:1].strip()
            return line_breaks or (" " if is_between_words and found.start() else "")
        if self._language is PYTHON and (replacement := _replace_docstring(found)) is not None:
            return replacement + line_breaks
        return self._replace_text(found["prefix"], found["text"], line_breaks)

    def _is_usual(self, name: str) -> bool:
        """Single letters could spell a name, and digits a student's number."""
        parts = [each.lower() for each in _PARTS.findall(name)]
        letters = [each for each in parts if len(each) == 1 and each.isascii() and each.isalpha()]
        digits = [each for each in parts if each.isascii() and each.isdigit()]
        words = (each for each in parts if each not in letters and each not in digits)
        is_plain = len(letters) <= 1 and len("".join(digits)) <= 2
        return name.lower() in self._usual or (is_plain and self._usual.issuperset(words))

    def _rename(self, found: re.Match[str]) -> str:
        """The checker knows a solution and a test by how their names start."""
        name = found[0]
        if self._signature.matches_name(name):
            stem = self._signature.name
        elif name.startswith("test"):
            stem = "test"
        elif name[0].isupper():
            stem = "VALUE" if name.isupper() else "Name"
        else:
            stem = "helper" if found.string.startswith("(", found.end()) else "value"
        return self._neutral("name", name, stem)

    def _replace_text(self, prefix: str, literal: str, line_breaks: str) -> str:
        """Different texts stay different, and a format keeps its placeholders."""
        quote = literal[:3] if literal[:3] in ('"""', "'''") else literal[0]
        is_closed = len(literal) >= 2 * len(quote) and literal.endswith(quote)
        inside = literal[len(quote) : -len(quote) if is_closed else None]
        if inside in ("", "__main__") or re.fullmatch(
            r"(?a)(\\[nt0]|[^\w\x80-\U0010ffff]){1,3}|\d", inside
        ):
            new = inside
        elif quote == "'" and len(inside) == 1:
            new = chr(ord("a") + int(self._neutral("letter", inside, "")) % 26)
        else:
            held = [] if "f" in prefix.lower() else _PLACEHOLDER.findall(inside)
            new = " ".join([self._neutral("text", inside, "text"), *held])
        if len(quote) == 3:
            return f"{prefix}{quote}{line_breaks}{new}{quote * is_closed}"
        return f"{prefix}{quote}{new}{quote * is_closed}" + line_breaks.replace("\n", "\\\n")

    def _neutral(self, kind: str, original: str, stem: str) -> str:
        while (kind, original) not in self._renamed:
            self._counts[stem] += 1
            if (name := f"{stem}{self._counts[stem]}") not in self._taken:
                self._renamed[kind, original] = name
        return self._renamed[kind, original]


def _is_usual_number(literal: str) -> bool:
    """Any other could be a student's number."""
    plain = re.sub("[_']", "", literal)
    digits = re.fullmatch(r"([0-9]{1,20})[uUlL]*", plain)
    is_near_a_power = digits and any((int(digits[1]) + d).bit_count() == 1 for d in (-1, 0, 1, 2))
    return bool(is_near_a_power or (plain.isascii() and _USUAL_NUMBER.fullmatch(plain)))


def _replace_docstring(found: re.Match[str]) -> str | None:
    """What takes the place of a long string that is a statement. None for any other string."""
    code, start = found.string, found.start()
    if not found["text"].startswith(('"""', "'''")):
        return None
    indent = code[code.rfind("\n", 0, start) + 1 : start]
    after = re.compile(r"[ \t]*(?:#.*)?(?:\n(?:[ \t]*+\n)*+([ \t]*+)(?=\S)|\s*+\Z)").match(
        code, found.end()
    )
    if indent.strip() or not after:
        return None
    return "pass" if len(after[1] or "") < len(indent) else ""
