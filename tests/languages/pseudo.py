"""A made-up language: 40% longer than English, marked at both ends, and with no plain letters."""

import re
import string
from io import BytesIO

from babel.messages.mofile import write_mo

from tools.translations import english_messages

_LETTERS = str.maketrans(
    string.ascii_letters, "áƀçďéƒğĥíĵķĺɱñóƥɋŕšţúʋŵẋýžÁßÇĎÉḞĞĤÍĴĶĹṀÑÓṖǪŔŠŢÚṼŴẊÝŽ"
)
_FIELD = re.compile(r"(\{\w+\})")


def pseudo(message):
    parts = _FIELD.split(message)
    letters = sum(char.isalpha() for part in parts[::2] for char in part)
    if not letters:
        return message
    extra, seen = max(0, round(0.4 * len(_FIELD.sub("", message))) - 2), 0

    def stretched(match):
        nonlocal seen
        seen += 1
        return match[0] * (1 + seen * extra // letters - (seen - 1) * extra // letters)

    parts[::2] = [re.sub("[A-Za-z]", stretched, part).translate(_LETTERS) for part in parts[::2]]
    text, tab, key = "".join(parts).partition("\t")
    return f"[{text}]{tab}{key}"


def pseudo_catalogue():
    catalog = english_messages()
    catalog.locale = "en"
    for each in catalog:
        if each.id:
            each.string = tuple(map(pseudo, each.id)) if each.pluralizable else pseudo(each.id)
    write_mo(compiled := BytesIO(), catalog)
    return compiled.getvalue()
