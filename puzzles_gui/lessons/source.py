"""A lesson file's text, cut into cases that each keep their comments."""

import re
from typing import Any, NamedTuple

from puzzles_gui.formatting import say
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
_NEEDS_NO_QUOTES = re.compile(r"|true|false|[+-]?[0-9][0-9_]*(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?")
_DEEPEST_KEY = 50


class Section(NamedTuple):
    text: str
    line: int
    """Where it starts in the file."""
    is_case: bool


def sections(text: str) -> list[Section]:
    """The start of the file, then each table with the comment lines just above it."""
    text = _PASTED_CLUTTER.sub(lambda found: found["kept"] or " ", text)
    skeleton = _STRING_OR_COMMENT.sub(lambda found: "_" * len(found[0]), text)
    # tomllib takes quadratic time and memory over a key with very many dots.
    if deep := re.search(rf"\.(?:[\w \t-]+\.){{{_DEEPEST_KEY}}}", skeleton):
        raise _error_on(_line_at(text, deep.start()), "This key has too many parts.")
    starts = [(0, False)]
    cases = 0
    for header in _HEADER.finditer(skeleton):
        brackets, name, dot = header.groups()
        in_case = plain(name) == "case"
        if in_case and not dot:
            check_case_count(cases := cases + 1)
            if brackets == "[":
                line = _line_at(text, header.start())
                raise _error_on(line, "Start each case with [[case]], in double brackets.")
            starts.append((_above_comments(text, skeleton, header.start()), True))
        elif starts[-1][1] and not in_case:
            starts.append((_above_comments(text, skeleton, header.start()), False))
    found, line = [], 1
    for (start, is_case), (end, _) in zip(starts, [*starts[1:], (len(text), False)], strict=True):
        found.append(Section(text[start:end], line, is_case))
        line += text.count("\n", start, end)
    return found


def parsed(text: str, first_line: int = 1) -> dict[str, Any]:
    import tomllib  # noqa: PLC0415 - A start with no lesson does without it.

    try:
        # Floats stay as written, so that 1e18 is exact and 1.000 can be refused.
        return tomllib.loads(text, parse_float=str)
    except tomllib.TOMLDecodeError as error:
        problem, _, place = str(error).rpartition(" (at ")
        within = re.match(r"line (\d+)", place)
        lines = text.split("\n")
        index = int(within[1]) - 1 if within else text.rstrip().count("\n")
        message = f"{problem[:200]}. {_advice(lines[index])}".strip()
        raise _error_on(first_line + index, message) from None
    except (RecursionError, ValueError):
        raise _error_from(first_line, "A value is too long or too deeply nested.") from None


def case_values(source: str, first_line: int = 1) -> dict[str, object]:
    """The keys of the one [[case]] in `source`."""
    match list(parsed(source, first_line).values()):
        case [[dict(values)]]:
            return values
    raise _error_from(first_line, "Write [[case]] and its tables without quotes.")


def _advice(line: str) -> str:
    """How to mend a line that is not valid TOML, if its mistake is a common one."""
    if re.search("[“”‘’]", line):
        return 'Use straight quotes (") around text.'
    # A number stands in for each string, which has its quotes already.
    bare = _STRING_OR_COMMENT.sub(lambda found: "" if found[0].startswith("#") else "0", line)
    value = bare.partition("=")[2].strip()
    items = re.split(r"[\[\],]", value) if value.startswith("[") else [value]
    if all(_NEEDS_NO_QUOTES.fullmatch(item.strip()) for item in items):
        return ""
    return 'Text and sums such as "10^9" go in straight quotes.'


def _error_on(line: int, message: str) -> InputError:
    return InputError(say("Line {line}: {message}", line=str(line), message=message))


def _error_from(line: int, message: str) -> InputError:
    return InputError(say("From line {line}: {message}", line=str(line), message=message))


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _above_comments(text: str, skeleton: str, position: int) -> int:
    while position and skeleton[position - 1] == "\n":
        above = skeleton.rfind("\n", 0, position - 1) + 1
        if not text[above:position].lstrip(" \t").startswith("#"):
            break
        position = above
    return position
