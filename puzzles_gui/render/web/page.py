"""Puts the screens, the list of cases, the style sheet and the script together in one file."""

from collections.abc import Iterator, Sequence
from html import escape
from string import Template
from zlib import crc32

from puzzles_gui.activities.practice import words
from puzzles_gui.activities.practice.attempt import FEEDBACK_TITLES
from puzzles_gui.assets import asset
from puzzles_gui.formatting import group_mark
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.puzzles.registry import title_of
from puzzles_gui.render.running_order import MOST_STEPS
from puzzles_gui.render.steps import Progress
from puzzles_gui.render.web.markup import data_of, json_block
from puzzles_gui.render.web.sections import sections_of
from puzzles_gui.render.web.svg import palette
from puzzles_gui.translation import language_in_use, tr

_STEPS_IN_ALL = 1000
"""A long lesson's cases share these, so that a phone can still open the file."""
_FEWEST_STEPS = 9


def web_page(title: str, entries: Sequence[Entry], progress: Progress) -> Iterator[str]:
    """In parts, so that a long lesson is never all in memory."""
    most_steps = max(_FEWEST_STEPS, min(MOST_STEPS, _STEPS_IN_ALL // len(entries)))
    # A case's own title would stand above its question, and often tells the ending.
    name = title or next((title_of(entry.board) for entry in entries if entry.board), "Puzzles")
    cases = (f'<li><a href="#{n}">{escape(_listed(e))}</a></li>' for n, e in enumerate(entries, 1))
    fields = {key: escape(text) for key, text in _labels().items()} | {
        "title": escape(name),
        "language": language_in_use(),
        "style": f"{palette()}\n{_read('page.css')}",
        "cases": "".join(cases),
    }
    head, foot = map(Template, _read("page.html").split("$sections"))
    yield head.substitute(fields)
    checksum = 0
    for number, entry in enumerate(entries, 1):
        for purpose, html in sections_of(entry, most_steps):
            progress((number - 1) / len(entries))
            checksum = crc32(html.encode(errors="replace"), checksum)
            yield f"<section{data_of(case=number, purpose=purpose)} hidden>{html}</section>\n"
    settings = json_block(
        {
            "id": checksum,
            "groupMark": group_mark(),
            "words": _words_of_the_script(),
        }
    )
    script = "\n".join(map(_read, ("kept.js", "questions.js", "screens.js")))
    yield foot.substitute(fields, settings=settings, script=script)


def _listed(entry: Entry) -> str:
    is_asked = entry.board and entry.question and not entry.title
    return " ".join((entry.question if is_asked else entry.heading)[:200].split())


def _labels() -> dict[str, str]:
    return {
        "cases_label": tr("Cases"),
        "back": tr("Back"),
        "next": tr("Next"),
        "skip": tr("Skip"),
        "tell": tr("Show the answer"),
        "print": tr("Print"),
        "resume": tr("Continue"),
    }


def _words_of_the_script() -> dict[str, str]:
    return {tone.name: title for tone, title in FEEDBACK_TITLES.items()} | {
        "place": tr("Case {number} of {count}"),
        "seen": tr("{seen} of {count} seen"),
        "right": tr("{score} right"),
        "score": words.SCORE,
        "notANumber": words.NOT_A_NUMBER,
        "stillOpen": tr("Answer first, or choose Skip or Show the answer."),
        "again": tr("Try again"),
        "playAgain": tr("Play again"),
    }


def _read(name: str) -> str:
    return asset("web", name).read_text(encoding="utf-8")
