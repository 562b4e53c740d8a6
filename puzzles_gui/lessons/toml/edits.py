"""Changes keys in a piece of valid TOML, and leaves every other byte as it is."""

import json
from collections.abc import Collection, Mapping

from puzzles_gui.activities.lesson_keys.values import normalise_name
from puzzles_gui.lessons.toml.pieces import above_comments
from puzzles_gui.lessons.toml.source import parse_toml
from puzzles_gui.lessons.toml.statements import (
    Statement,
    comment_lines,
    line_end,
    line_start,
    statements,
)


class EditableTable:
    """The top of a file, or the one [[case]] that `source` holds. Keys match in any case."""

    def __init__(self, source: str, is_case: bool) -> None:
        self._text = text = source if source.endswith("\n") or not source else source + "\n"
        self._pairs: dict[str, Statement] = {}
        self._statements: dict[str, list[Statement]] = {}
        """All that makes up each key: its other spellings, its dotted keys and its tables."""
        found = statements(text)
        last_end = next(found).end if is_case else 0
        first_table, table_name = None, ""
        for statement in found:
            if statement.brackets:
                first_table, table_name = first_table or statement, statement.key[is_case]
            name = normalise_name(table_name if first_table else statement.key[0])
            self._statements.setdefault(name, []).append(statement)
            if not first_table:
                last_end = statement.end
                if len(statement.key) == 1:
                    self._pairs.setdefault(name, statement)
        if last_end:
            self._room = line_end(text, last_end)
        else:
            self._room = above_comments(text, first_table.start, 0) if first_table else len(text)

    def __contains__(self, key: str) -> bool:
        return normalise_name(key) in self._pairs

    def values(self, keys: Collection[str]) -> dict[str, object]:
        """Only these are parsed, so a long array beside them costs little."""
        pairs = {key: self._pairs[normalise_name(key)] for key in keys if key in self}
        return {
            key: parse_toml(f"value = {self._text[pair.value_start : pair.end]}")["value"]
            for key, pair in pairs.items()
        }

    def edited(self, values: Mapping[str, object], without: Collection[str] = ()) -> str:
        """The source with `values` set and the keys `without` gone. Their comments stay."""
        text = self._text
        added = "".join(f"{key} = {_literal(v)}\n" for key, v in values.items() if key not in self)
        edits = [(self._room, self._room, added)]
        literals = {normalise_name(key): _literal(value) for key, value in values.items()}
        for name in {*literals, *map(normalise_name, without)}:
            for each in self._statements.get(name, ()):
                start, end = line_start(text, each.start), line_end(text, each.end)
                if name in literals and each is self._pairs.get(name):
                    above = comment_lines(text[each.value_start : each.end])
                    line = text[start : each.value_start] + literals[name] + text[each.end : end]
                    edits.append((start, end, above + line))
                else:
                    edits.append((start, end, comment_lines(text[start:end])))
        return _splice(text, edits)

    def commented_out(self, keys: Collection[str]) -> str:
        """The source with every line of these keys turned into a comment."""
        text, edits = self._text, []
        for name in set(map(normalise_name, keys)):
            for each in self._statements.get(name, ()):
                start, end = line_start(text, each.start), line_end(text, each.end)
                lines = text[start:end].removesuffix("\n").split("\n")
                edits.append((start, end, "".join(f"# {line}\n" for line in lines)))
        return _splice(text, edits)


def case_source(values: Mapping[str, object]) -> str:
    return EditableTable("[[case]]", is_case=True).edited(values)


def _splice(text: str, edits: list[tuple[int, int, str]]) -> str:
    parts, taken = [], 0
    for start, end, replacement in sorted(edits):
        parts += [text[taken:start], replacement]
        taken = end
    return "".join([*parts, text[taken:]])


def _literal(value: object) -> str:
    # Text, whole numbers, flags and lists are the same in JSON, but TOML also escapes DEL.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
