"""Small pieces of HTML. A user's text gets into the page only through these."""

import json
from collections.abc import Collection
from html import escape

from puzzles_gui.activities.listings import Listing
from puzzles_gui.activities.views.listing import split_by_colour
from puzzles_gui.drawing.theme import Role


def element(tag: str, classes: str, text: str) -> str:
    return f'<{tag} class="{classes}" dir="auto">{escape(text)}</{tag}>' if text else ""


def button(classes: str, inside: str, name: str = "", **data: object) -> str:
    label = f' aria-label="{escape(name)}"' if name else ""
    return f'<button type="button" class="{classes}"{label}{data_of(**data)}>{inside}</button>'


def data_of(**values: object) -> str:
    return "".join(
        f' data-{name}="{escape(str(v))}"' for name, v in values.items() if v is not None
    )


def code_line(code: str) -> str:
    return "".join(
        escape(text) if color is Role.INK else f'<span class="c-{color}">{escape(text)}</span>'
        for text, color in split_by_colour(code)
    )


def code_listing(listing: Listing, lit: Collection[str] = (), numbered: bool = False) -> str:
    lines = (
        f'<code class="{"faulty" if line.changed else "lit" if line.tag in lit else ""}">'
        f"{code_line(line.code)}\n</code>"
        for line in listing
    )
    return f'<pre class="{"numbered" * numbered}">{"".join(lines)}</pre>' if listing else ""


def json_block(value: object) -> str:
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")
    return f'<script type="application/json">{text}</script>'
