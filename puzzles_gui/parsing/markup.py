"""Removes the HTML and Markdown that come along with text from a page."""

import re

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


def without_markup(text: str) -> str:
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
