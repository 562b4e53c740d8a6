"""Strips what surrounds a list of stones: a name, a declaration or a spreadsheet heading."""

import re

from puzzles_gui.parsing.text import refusal

_LONGEST_PREFIX = 200
_TYPE = r"[A-Za-z_][\w:.]*+(?:<[\w:<>, ]*>)?"
_LIST_CALLS = (
    r"(?:\w+\.)?(?:array|asarray|tensor)|Arrays\.asList|(?:List|IntStream|Stream)\.of"
    r"|(?:list|mutableList|array|intArray|longArray|arrayList)Of|new \w*List<\w*>"
    r"|list|tuple|Array|List|Seq|Vector|Vec::from|c|@|'"
)
_NUMBER_WORDS = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    "|null|none|nan|true|false|minus"
)


def unwrapped(text: str) -> str:
    """`text` from its first stone or list bracket on."""
    text = text.rstrip("; \n")
    if text[:1] in ("'", '"', "`") and text.count(text[0]) == 2 and text.endswith(text[0]):
        text = text[1:-1].strip()
    if record := re.match(r"""\{\s*["']?\w+["']?\s*:(?=\s*\[)""", text):
        text = text[record.end() :].removesuffix("}").strip()
    return _without_heading(_without_constructor(_without_label(text)))


def _without_label(text: str) -> str:
    start = text[:_LONGEST_PREFIX]
    # A size before the list, as in "n = 3, stones = [5, 1, 2]", is a label too.
    sized = r"(?i)[a-z_]\w* ?= ?\d+[,;\s]+stones\s*=\s*"
    declared = r"[^\W\d](?:[\w :.&*<>\[\];]|,(?= ?\d+>))*(?:=|<-)\s*"
    named = r"""["']?[^\W\d][\w ]*+["']? ?(?::(?!:)|<-)\s*"""
    label = re.match(sized, start) or re.match(declared, start) or re.match(named, start)
    if re.match(r"(?i)(?:n|size|count|len\w*) ?[=:] ?\d+\s+\d", start):
        raise refusal(
            "{text} may be the number of stones. Paste only the stones themselves.",
            start.splitlines()[0],
        )
    return text[label.end() :] if label else text


def _without_constructor(text: str) -> str:
    for _ in range(3):  # Calls nest, as in new ArrayList<>(List.of(5, 1, 2)).
        call = re.match(rf"(?:{_LIST_CALLS}) ?\(", text[:_LONGEST_PREFIX])
        if not (call and text.endswith(")")):
            break
        inside = text[call.end() : -1].strip()
        if call[0].startswith("new") and inside[:1].isdecimal():
            break  # That is a capacity.
        text = f"({inside})" if inside[:1].isdecimal() else inside
    braced = rf"(?:new ?)?(?:\[[\d.]*\])?(?:{_TYPE} ?){{0,3}}(?:\[\d*\] ?)?(?:\(\) ?)?(?=\{{)"
    prefix = re.match(rf"{braced}|(?:vec!|&|@) ?(?=\[)", text[:_LONGEST_PREFIX])
    return text[prefix.end() :] if prefix else text


def _without_heading(text: str) -> str:
    if not re.match(r'"?[^\W\d]', text):
        return text
    start = text[:_LONGEST_PREFIX]
    first_line, more_lines, _ = start.partition("\n")
    cells = [cell.strip(' "') for cell in re.split(r"[\t,;]", first_line) if cell.strip()]
    if more_lines and len(cells) > 1 and not any(cell[:1].isdecimal() for cell in cells):
        raise refusal("{text} heads several columns. Paste only the stones.", first_line)
    # In "Stones 5 1 2" the digits are stones, and in "Pile 2" above a column it is a name.
    heading = re.match(r"(?i)stones? (?=\[|\d+(?:[ \t,;]|$))", start) or re.match(
        r'"?[^\W\d]{2}(?:[^\W\d]|[ -])*(?:\([\w ]*\))?(?:\d*"? *[\t\n]|"? *[,;](?! ))', start
    )
    if not heading or re.match(rf'(?i)"?(?:{_NUMBER_WORDS})\b', start):
        return text
    return text[heading.end() :].strip()
