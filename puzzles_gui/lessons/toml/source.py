"""A lesson's text as values. tomllib decides what is valid, and a mistake gets its line."""

import re
import tomllib
from typing import Any

from puzzles_gui.formatting import tr_format
from puzzles_gui.lessons.toml.statements import STRING_OR_COMMENT
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

MAX_KEY_PARTS = 100
DOUBLE_BRACKETS = tr("Start each case with [[case]], in double brackets.")

# Text copied from a web page brings no-break spaces and code fences, which TOML refuses.
_ODD_SPACES = "\u00a0\u202f\u200b\u3000"
_PASTED_CLUTTER = re.compile(
    rf"(?P<kept>{STRING_OR_COMMENT.pattern})|[{_ODD_SPACES}]|^```\w*$", re.DOTALL | re.MULTILINE
)
_EMPTY_CASE_LIST = r"""\n[ \t]*["']?(?i:case)["']?[ \t]*=[ \t]*\[(?:\s|#[^\n]*\n)*\]"""
_SINGLE_BRACKETS = r"\n[ \t]*\[[ \t]*(?i:case)[ \t]*\]"
_NEEDS_NO_QUOTES = re.compile(r"|true|false|[+-]?[0-9][0-9_]*(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?")


def parse_file(text: str) -> tuple[str, dict[str, Any]]:
    """The text as valid TOML, and its values. Text that is valid already stays as it is."""
    if any(clutter in text for clutter in (*_ODD_SPACES, "```")):
        text = _PASTED_CLUTTER.sub(lambda found: found["kept"] or " ", text)
    _check_key_parts(text)
    try:
        return text, parse_toml(text)
    except InputError:
        # If [[case]] is used too, tomllib blames whichever comes second.
        single = re.search(_SINGLE_BRACKETS, "\n" + text)
        if single and _blank_out(text)[single.end() - 2] == "]":
            raise _error_on(_line_at(text, single.start()), DOUBLE_BRACKETS) from None
        # Other programs write `case = []` for no cases, and TOML lets no [[case]] follow that.
        if not (empty := re.search(_EMPTY_CASE_LIST, "\n" + text)):
            raise
    start, end = empty.start(), empty.end() - 1
    text = text[:start] + "\n" * text.count("\n", start, end) + text[end:]
    return text, parse_toml(text)


def parse_toml(text: str) -> dict[str, Any]:
    try:
        # Floats stay as written, so that 1e18 is exact and 1.000 can be refused.
        return tomllib.loads(text, parse_float=str)
    except tomllib.TOMLDecodeError as error:
        problem, _, place = str(error).rpartition(" (at ")
        within = re.match(r"line (\d+)", place)
        index = int(within[1]) - 1 if within else text.rstrip().count("\n")
        advice = _advice(text.split("\n")[index])
        message = tr_format("{problem}. {advice}", problem=problem[:200], advice=advice)
        raise _error_on(index + 1, message.strip()) from None
    except (RecursionError, ValueError):
        raise InputError(tr("A value is too long or too deeply nested.")) from None


def case_values(source: str) -> dict[str, object]:
    """The keys of the one [[case]] in `source`."""
    match list(parse_toml(source).values()):
        case [[dict(values)]]:
            return values
    raise InputError(tr("The text must hold exactly one [[case]]."))


def _check_key_parts(text: str) -> None:
    """tomllib takes quadratic time and memory over a key with very many dots."""
    too_deep = rf"\.(?:[\w \t-]+\.){{{MAX_KEY_PARTS - 1}}}"
    if text.count(".") >= MAX_KEY_PARTS and (deep := re.search(too_deep, _blank_out(text))):
        message = tr_format(
            "This key has too many parts. The limit is {limit}.", limit=MAX_KEY_PARTS
        )
        raise _error_on(_line_at(text, deep.start()), message)


def _blank_out(text: str) -> str:
    return STRING_OR_COMMENT.sub(lambda found: "_" * len(found[0]), text)


def _advice(line: str) -> str:
    """How to fix a line that is not valid TOML, if its mistake is a common one."""
    if any(quote in line for quote in "“”‘’"):
        return tr('Use straight quotes (") around text.')
    if "=" not in line:
        return ""
    # A number stands in for each string, which has its quotes already.
    bare = STRING_OR_COMMENT.sub(lambda found: "" if found[0].startswith("#") else "0", line)
    value = bare.partition("=")[2].strip()
    items = re.split(r"[\[\],]", value) if value.startswith("[") else [value]
    if all(_NEEDS_NO_QUOTES.fullmatch(item.strip()) for item in items):
        return ""
    return tr('Text and sums such as "10^9" go in straight quotes.')


def _error_on(line: int, message: str) -> InputError:
    return InputError(tr_format("Line {line}: {message}", line=str(line), message=message))


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
