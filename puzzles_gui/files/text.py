"""A file's bytes as text, and that text as bytes in the file's own style."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from puzzles_gui.formatting import format_message
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

_DOS_END_MARK = b"\x1a"
_DOUBLED_RETURNS = re.compile(r"\r(?<!\r\r)\r+\n")
"""It starts only at the first of a run, or a long run would take quadratic time."""


class TextStyle(NamedTuple):
    encoding: str = "utf-8"
    line_end: str = "\n"

    @property
    def notice(self) -> str:
        """Any encoding but a UTF is an estimate, which the reader should know about."""
        if self.encoding.startswith("utf"):
            return ""
        template = tr("The file is not UTF-8, so it was read as {encoding}. Check its letters.")
        return format_message(template, encoding=self.encoding)

    def holding(self, text: str) -> "TextStyle":
        """This style, or UTF-8 if the text has outgrown its encoding."""
        try:
            text.encode(self.encoding)
        except UnicodeEncodeError:
            return self._replace(encoding="utf-8")
        return self

    def encode(self, text: str) -> bytes:
        return text.replace("\n", self.line_end).encode(self.encoding, "replace")


def decode(data: bytes, encodings: Sequence[str] | None = None) -> tuple[str, TextStyle]:
    """The text with plain line ends. Raises InputError if the bytes are not text."""
    import chardet  # noqa: PLC0415 - It is slow to load, and a start with no file does without.

    data = data.removesuffix(_DOS_END_MARK)
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
        include_encodings=encodings,
    )
    if not found["encoding"]:
        raise InputError(tr("This is not a text file."))
    # ASCII is UTF-8 too, and should be saved as that once it has an accent.
    encoding = "utf-8" if data.isascii() and b"\0" not in data else found["encoding"].lower()
    text = data.decode(encoding, "replace").lstrip("\ufeff")
    text = _DOUBLED_RETURNS.sub("\r\n", text)
    pairs = text.count("\r\n")
    counts = {"\n": text.count("\n") - pairs, "\r\n": pairs, "\r": text.count("\r") - pairs}
    usual = max(counts, key=counts.__getitem__)
    return text.replace("\r\n", "\n").replace("\r", "\n"), TextStyle(encoding, usual)
