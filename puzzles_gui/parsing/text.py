"""What both parsers share: the limits, the error and the clean-up of pasted text."""

import re
import unicodedata

from puzzles_gui.formatting import say

MAX_TEXT = 16 * 2**20
MAX_NUMBER = 10**18
MAX_STONES = 1_000_000
MAX_STONE_VALUE = 10**9

GROUP_SPACE = "\u00a0"
"""Stands for every no-break or thin space, which is how many countries group digits."""

# Neither a broken cell (#N/A, #####) nor a division (10 // 2) may pass for a comment.
_COMMENT = r"(?://(?! ?[0-9]+ *(?:[-+,;\])\n]|\Z))|#(?=[ \t]|[A-Z]?[a-z]))[^\n]*|/\*[^*]*+\*+/"
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOOKALIKES = {
    char: plain
    for chars, plain in [
        ("\u00a0\u2007\u2009\u202f", GROUP_SPACE),
        ("\ufeff\u200b\u200e\u200f\u2060\u202a\u202c", ""),
        ("\u0085\u2028\u2029", "\n"),
        ("−–—‐‑", "-"),
        ("×·⋅∗", "*"),
        ("‘’ʼ", "'"),
        ("“”", '"'),
        ("、،", ","),
        ("【", "["),
        ("】", "]"),
    ]
    for char in chars
}


class InputError(ValueError):
    """Input that cannot be used. The message is fit to show a teacher."""


def quoted(text: str) -> str:
    """A short, one-line excerpt of `text` for a message."""
    excerpt = "".join(c if c.isprintable() else " " for c in text.strip()[:33])
    return f"“{excerpt[:32]}…”" if len(excerpt) > 32 else f"“{excerpt}”"


def refusal(template: str, text: str, **fields: object) -> InputError:
    """An error whose message quotes the offending `text`."""
    return InputError(say(template, text=quoted(text), **fields))


def cleaned(text: str) -> str:
    """`text` with plain digits and signs, and without comments or a problem's expected output."""
    if len(text) > MAX_TEXT or (not text.isascii() and _utf8_size(text) > MAX_TEXT):
        raise InputError("That text is too long. The limit is 16 MB.")
    if not text.isascii():
        text = re.sub(f"(?<![{_SUPERSCRIPTS}])(?=[{_SUPERSCRIPTS}])", "^", text)
        text = text.translate({ord(char): _plain(char) for char in set(text)})
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "#" in text or "/" in text:
        text = re.sub(_COMMENT, " ", text)
        if not text.strip():
            raise InputError("That text is only a comment. Put the numbers before the # or //.")
    if ":" in text:
        text = _problem_input(text)
    return text.strip()


def _utf8_size(text: str) -> int:
    return len(text.encode(errors="replace"))


def _plain(char: str) -> str:
    if char.isascii():
        return char
    if char in _LOOKALIKES:
        return _LOOKALIKES[char]
    if char.isdecimal() or char in _SUPERSCRIPTS:
        return str(unicodedata.digit(char))
    if "！" <= char <= "～":
        return unicodedata.normalize("NFKC", char)
    return " " if char.isspace() else char


def _problem_input(text: str) -> str:
    """The part between "Input:" and "Output:" of an example from a problem statement."""
    parts = re.split(r"(?i)\binput ?:", text, maxsplit=2)
    if len(parts) > 2:
        raise InputError("That text has “Input:” more than once. Paste one example at a time.")
    return re.split(r"(?i)\b(?:output|explanation) ?:", parts[-1], maxsplit=1)[0]
