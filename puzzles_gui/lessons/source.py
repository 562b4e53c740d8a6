"""A lesson file's text: decoding it, and cutting it into cases that each keep their comments."""

import codecs
import re
from typing import Any, NamedTuple

from puzzles_gui.lessons.lesson import check_case_count
from puzzles_gui.lessons.values import plain
from puzzles_gui.parsing import InputError

_STRING_OR_COMMENT = re.compile(
    r'''"""[^"\\]*(?:(?:\\.|"(?!""))[^"\\]*)*"{0,5}'''
    r"""|'''.*?(?:'{3,5}|\Z)"""
    r"""|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?"""
    r"""|'[^'\n]*'?|#[^\n]*""",
    re.DOTALL,
)
# Text copied from a web page brings no-break spaces and code fences, which TOML refuses.
_PASTED_CLUTTER = re.compile(
    rf"(?P<kept>{_STRING_OR_COMMENT.pattern})|[\u00a0\u202f\u200b\u3000]|^```\w*$",
    re.DOTALL | re.MULTILINE,
)
_HEADER = re.compile(r"^[ \t]*(\[\[?)[ \t]*([A-Za-z_][\w-]*)[ \t]*(\.?)[^\n\]]*\]", re.MULTILINE)
_DEEPEST_KEY = 50


class Section(NamedTuple):
    text: str
    line: int
    """Where it starts in the file."""
    is_case: bool


def decoded(data: bytes) -> tuple[str, list[str]]:
    """The text with plain line ends, and a warning if its encoding had to be assumed."""
    warnings = []
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8" or 0 in data:
            raise InputError("This is not a text file. A lesson is TOML, saved as UTF-8.") from None
        text = data.decode("cp1252", errors="replace")
        warnings.append(
            "The file is not UTF-8, so it was read as Western European. Check its accents."
        )
    text = text.lstrip("\ufeff").rstrip("\x1a")
    return re.sub(r"\r+\n?" if "\n" in text else r"\r", "\n", text), warnings


def sections(text: str) -> list[Section]:
    """The start of the file, then each table with the comment lines just above it."""
    text = _PASTED_CLUTTER.sub(lambda found: found["kept"] or " ", text)
    skeleton = _STRING_OR_COMMENT.sub(lambda found: "_" * len(found[0]), text)
    # tomllib takes quadratic time and memory over a key with very many dots.
    if deep := re.search(rf"\.(?:[\w \t-]+\.){{{_DEEPEST_KEY}}}", skeleton):
        raise InputError(f"Line {_line_at(text, deep.start())}: This key has too many parts.")
    starts = [(0, False)]
    cases = 0
    for header in _HEADER.finditer(skeleton):
        brackets, name, dot = header.groups()
        in_case = plain(name) == "case"
        if in_case and not dot:
            check_case_count(cases := cases + 1)
            if brackets == "[":
                line = _line_at(text, header.start())
                raise InputError(f"Line {line}: Start each case with [[case]], in double brackets.")
            starts.append((_above_comments(text, skeleton, header.start()), True))
        elif starts[-1][1] and not in_case:
            starts.append((_above_comments(text, skeleton, header.start()), False))
    found, line = [], 1
    for (start, is_case), (end, _) in zip(starts, [*starts[1:], (len(text), False)], strict=True):
        found.append(Section(text[start:end], line, is_case))
        line += text.count("\n", start, end)
    return found


def parsed(text: str, first_line: int = 1) -> dict[str, Any]:
    import tomllib  # A start with no lesson does without it.

    try:
        # Floats stay as written, so that 1e18 is exact and 1.000 can be refused.
        return tomllib.loads(text, parse_float=str)
    except tomllib.TOMLDecodeError as error:
        problem, _, place = str(error).rpartition(" (at ")
        within = re.match(r"line (\d+)", place)
        lines = text.split("\n")
        index = int(within[1]) - 1 if within else text.rstrip().count("\n")
        advice = 'Text and sums such as "10^9" go in straight quotes.' * (
            "value" in problem or "newline" in problem
        )
        if re.search("[“”‘’]", lines[index]):
            advice = 'Use straight quotes (") around text.'
        raise InputError(f"Line {first_line + index}: {problem[:200]}. {advice}".strip()) from None
    except (RecursionError, ValueError):
        raise InputError(
            f"From line {first_line}: A value is too long or too deeply nested."
        ) from None


def case_values(source: str, first_line: int = 1) -> dict[str, object]:
    """The keys of the one [[case]] in `source`."""
    match list(parsed(source, first_line).values()):
        case [[dict(values)]]:
            return values
    raise InputError(f"From line {first_line}: Write [[case]] and its tables without quotes.")


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _above_comments(text: str, skeleton: str, position: int) -> int:
    while position and skeleton[position - 1] == "\n":
        above = skeleton.rfind("\n", 0, position - 1) + 1
        if not text[above:position].lstrip(" \t").startswith("#"):
            break
        position = above
    return position
