"""A lesson file's bytes as text."""

import re

from puzzles_gui.parsing import InputError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_DOS_END_MARK = "\x1a"
_NOT_TEXT = "This is not a text file. A lesson is TOML, saved as UTF-8."
_NOT_UTF_8 = "The file is not UTF-8, so it was read as Western European. Check its accents."


def decoded(data: bytes) -> tuple[str, list[str]]:
    """The text with plain line ends, and a warning if its encoding had to be assumed."""
    import chardet  # noqa: PLC0415 - It is slow to load, and a start with no lesson does without.

    detected = chardet.detect(
        data.rstrip(_DOS_END_MARK.encode()),  # The mark makes a short file look binary.
        max_bytes=len(data) + 1,
        include_encodings=_ENCODINGS,
        compat_names=False,
    )
    # chardet takes a file that starts with a key such as BMI for a picture.
    encoding = detected["encoding"] or "utf-8"
    assumed = encoding == "cp1252" and not data.isascii()  # Plain ASCII gets this name too.
    try:
        text = data.decode(encoding, "replace" if assumed else "strict")
    except UnicodeDecodeError:
        raise InputError(_NOT_TEXT) from None
    text = text.lstrip("\ufeff").rstrip(_DOS_END_MARK)
    text = re.sub(r"\r+\n?" if "\n" in text else r"\r", "\n", text)
    return text, [_NOT_UTF_8] if assumed else []
