"""Changes keys in a piece of TOML, and keeps its comments and the spelling of its keys."""

import json
from collections.abc import Collection, Mapping

from puzzles_gui.formatting import say
from puzzles_gui.lessons.values import plain
from puzzles_gui.parsing import InputError


def case_source(values: Mapping[str, object]) -> str:
    return edited_case("[[case]]", values)


def edited_case(source: str, values: Mapping[str, object], without: Collection[str] = ()) -> str:
    """`source` holds one [[case]]. The keys to go `without` are given in their `plain` form."""
    return _edited(source, values, without, in_case=True)


def edited_head(source: str, values: Mapping[str, object], without: Collection[str] = ()) -> str:
    """Like `edited_case`, for the keys at the top of a file."""
    return _edited(source, values, without, in_case=False)


def _edited(
    source: str, values: Mapping[str, object], without: Collection[str], in_case: bool
) -> str:
    import tomlkit.exceptions  # noqa: PLC0415 - It is slow to load, and only writing needs it.

    try:
        document = tomlkit.parse(source.rstrip("\n") + "\n")
    except (tomlkit.exceptions.TOMLKitError, RecursionError) as error:
        message = say("Part of the file cannot be rewritten: {reason}.", reason=error)
        raise InputError(message) from None
    table = next(iter(document.values()))[0] if in_case else document
    spellings = {plain(key): key for key in table}
    for name in spellings.keys() & without:
        del table[spellings[name]]
    for name, value in values.items():
        item = tomlkit.value(_string_literal(value)) if isinstance(value, str) else value
        table[spellings.get(plain(name), name)] = item
    return tomlkit.dumps(document)


def _string_literal(text: str) -> str:
    # JSON's escapes are all valid in TOML 1.0, and tomlkit's own are not.
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
