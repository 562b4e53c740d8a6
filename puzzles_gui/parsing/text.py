"""What both parsers share: the limits, the error and the clean-up of pasted text."""

import re
import unicodedata

from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.translation import tr

MAX_TEXT = 16 * 2**20
MAX_NUMBER = 10**18
MAX_STONES = 1_000_000
MAX_STONE_VALUE = 10**9

GROUP_SPACE = "\u00a0"
"""Stands for every no-break or thin space, which is how many countries group digits."""

# Neither a broken cell (#N/A, #####) nor a division (10 // 2) may pass for a comment.
_BROKEN_CELL = r"(?i:n/?[av]\b|div/0|(?:name|value|ref|num|null)[!?])|(?<=[,;\t]#)\w++[,;\t][0-9]"
_COMMENT = (
    r"(?://(?! ?[0-9]+ *(?:[-+,;\])\n]|\Z))"
    rf"|#(?!{_BROKEN_CELL})(?=[ \t]|[A-Z]?[a-z]|输|示例))[^\n]*|/\*[^*]*+\*+/"
)
_INPUT = r"(?:\b(?:input|entrada|entrée|eingabe|ввод|вход)|输入|輸入|入力|입력) *+:|^input$"
_OUTPUT = (
    r"(?:\b(?:output|salida|saída|sortie|ausgabe|вывод|выход)|输出|輸出|出力|출력) *+:|\noutput$"
)
_EXPLANATION = r"(?:\bexplanation|解释|解釋) *+:"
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
        ("。", ". "),
        ("→⇒", "->"),
        ("【", "["),
        ("】", "]"),
    ]
    for char in chars
}
_ATTRIBUTES = r"(?: [^<>]{0,300}+)?/?>"
_STYLE_TAG = rf"</?(?:b|i|u|em|strong|code|tt|span|font){_ATTRIBUTES}"
_ENTITY = r"&(?:lt|gt|amp|quot|#34|#39|#91|#93);"
# Each rule has a mark without which it cannot apply, so that plain text skips it.
_RULES = [
    ("<", r"<sup>([0-9]++)</sup>", r"^\1"),
    ("<", rf"</?(?:p|pre|div|br|ul|li|table|tbody|tr){_ATTRIBUTES}", "\n"),
    ("<", rf"</?t[dh]{_ATTRIBUTES}", "|"),
    ("&", r"&nbsp;", "\u00a0"),
    ("`", r"(?m)^```[a-z+#]*+$|`++", " "),
    ("\\", r"\\(?=[\[\]{}_])", ""),
    # Stars that touch a number or a list from outside are arithmetic.
    ("**", r"\*\*(?<![0-9A-Za-z)\]*]..)(?=\S)([^*\n]{1,500}+)(?<=\S)\*\*(?![0-9(*])", r" \1 "),
    ("*", r"\*(?<![\w)\]*/].)([^\W\d]{1,40}+:?)\*(?![\w(\[*/])", r" \1 "),
    (":", r"(?m)^[ \t]*+[-*>] (?=[^\n0-9:=]{1,40}+[0-9]{0,4}+ ?:)", ""),
    ("=", r"(?m)^[ \t]*+[-*>] (?=[^\n0-9:=]{1,40}+=)", ""),
]


class InputError(ValueError):
    """Input that cannot be used. The message is fit to show a teacher."""


def quote(text: str) -> str:
    """A short, one-line excerpt of `text` for a message."""
    excerpt = "".join(c if c.isprintable() else " " for c in text.strip()[:33])
    return f"“{excerpt[:32]}…”" if len(excerpt) > 32 else f"“{excerpt}”"


def input_error(template: str, text: str, **fields: object) -> InputError:
    """An error whose message quotes the offending `text`."""
    return InputError(format_message(template, text=quote(text), **fields))


def clean(text: str) -> str:
    """`text` with plain digits and signs, and without markup, comments or expected output."""
    text = _without_markup(with_plain_signs(text))
    if "#" in text or "/" in text:
        text = _without_comments(text)
    if ":" in text or "O" in text:
        text = problem_input(text)
    return text.strip()


def with_plain_signs(text: str) -> str:
    if not isinstance(text, str):
        raise InputError(tr_format("Only text can be read, not {kind}.", kind=type(text).__name__))
    if len(text) > MAX_TEXT or (not text.isascii() and _utf8_size(text) > MAX_TEXT):
        raise InputError(tr("That text is too long. The limit is 16 MB."))
    if not text.isascii():
        text = re.sub(f"(?<![{_SUPERSCRIPTS}])(?=[{_SUPERSCRIPTS}])", "^", text)
        text = text.translate({ord(char): _plain(char) for char in set(text)})
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _without_comments(text: str) -> str:
    """An example that is all comment, as above a solution, loses only its comment marks."""
    code = re.sub(_COMMENT, " ", text)
    if code.strip("#/ \t\n") or code == text:
        return code
    if not re.search(r"[=:\[{]", text):
        raise InputError(tr("That text is only a comment. Put the numbers before the # or //."))
    return re.sub(_COMMENT, " ", re.sub(r"(?m)^[ \t]*+(?:#++|//++|/\*++)|\*/", " ", text))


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


def problem_input(text: str) -> str:
    """The part between "Input:" and "Output:" of an example from a problem statement."""
    *before, example = _split_at(_INPUT, text)
    given, *after = _split_at(_OUTPUT, example)
    if len(before) > 1 or len(after) > 1:
        raise InputError(tr("That text has more than one example. Paste one example at a time."))
    given = _split_at(_EXPLANATION, given)[0]
    if given != example and not given.strip():
        raise InputError(tr("That text has an example's output only. Paste its input."))
    return given.rstrip().removesuffix("->").removesuffix("=>")


def _split_at(heading: str, text: str) -> list[str]:
    # Ruling out digits first makes the search through a long list several times faster.
    return re.split(f"(?=[^0-9, ])(?im:{heading})", text, maxsplit=2)


def _without_markup(text: str) -> str:
    # Styling is ignored only around a label or a list.
    if "<" in text and any(mark in text for mark in "=:[{,"):
        text = re.sub(_STYLE_TAG, " ", text)
    for needed, pattern, replacement in _RULES:
        if needed in text:
            text = re.sub(pattern, replacement, text)
    if "&" not in text:
        return text
    from html import unescape  # noqa: PLC0415 - Its table of entities would slow every start.

    return re.sub(_ENTITY, lambda entity: unescape(entity[0]), text)
