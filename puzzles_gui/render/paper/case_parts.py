"""The parts of a case on paper, from which a handout and the teacher's copy are made."""

from collections.abc import Iterator

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.display import Disclosed
from puzzles_gui.activities.listings import Listing
from puzzles_gui.activities.page import STAGE_SIZE
from puzzles_gui.formatting import format_number, tr_format
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.paper.blocks import Block, Picture, code_block, escape_in_tag, table
from puzzles_gui.render.printable import summary
from puzzles_gui.render.running_order import Demonstration, given_listing, given_of
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.translation import tr

_GIVEN_HEIGHT = 130
_TOO_FEW_TO_LEAVE_OUT = 4


def slide_words(entry: Entry) -> str:
    return escape_in_tag("p", entry.text) + code_block(entry.code)


def given(entry: Entry, board: AnyBoard, before: str, after: str) -> Block:
    """All that is needed to think about the case, with nothing worked out."""
    shown = given_of(entry, board)
    rules = escape_in_tag("p", shown.rules)
    if listing := given_listing(entry, board):
        return Block(before + _code(listing) + rules + after)
    picture = Picture(shown.draw, STAGE_SIZE[0], _GIVEN_HEIGHT)
    return Block(before + picture.room + rules + after, picture=picture)


def demonstration(shown: Demonstration, before: str, after: str = "", hides: bool = False) -> Block:
    """If it `hides` the answer, it has no verdict, and no line of its code is marked."""
    run, first = shown.run, shown.run.boards[0]
    # The picture stands above the steps, so it keeps a mystery even if the last step solves it.
    withheld = (first if hides else shown.solved).audience.withheld
    withheld |= Disclosed.BUG if first.is_mystery else Disclosed.NOTHING
    pictured = summary(first.with_audience(withheld=withheld))
    listing = pictured.page.side.listing if shown.side else None
    is_written = listing and (pictured.page.code is not None or (hides and first.is_mystery))
    slide = Slide(pictured, side=shown.side and not is_written, shows_verdict=not hides)
    picture = picture_of(slide)
    verdict = pictured.page.verdict if pictured.page.code is not None and not hides else None
    html = [
        escape_in_tag("p", f"{pictured.description}\n{shown.remark}".strip()),
        escape_in_tag(
            "p",
            tr_format("{title}. {detail}", title=verdict.one_line, detail=verdict.detail)
            if verdict
            else "",
        ),
        _code(listing or (), numbered=pictured.page.code is not None) if is_written else "",
        picture.room,
        escape_in_tag("p", run.note),
        table([tr("Step"), tr("What happens")], _step_rows(shown)),
    ]
    return Block(before + "".join(html) + after, picture=picture)


def picture_of(slide: Slide) -> Picture:
    return Picture(slide.body, slide.least_size[0])


def _step_rows(shown: Demonstration) -> Iterator[list[str]]:
    quick = shown.run.quick if len(shown.run.quick) > _TOO_FEW_TO_LEAVE_OUT else range(0)
    for board in shown.run.boards:
        if board.step not in quick:
            yield [format_number(board.step), board.page.caption.text]
        elif board.step == quick.start:
            yield ["…", ""]


def _code(listing: Listing, numbered: bool = False) -> str:
    return code_block("\n".join(line.code for line in listing), numbered)
