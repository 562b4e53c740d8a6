"""A handout: each case as its question, its demonstration and its answer."""

from collections.abc import Iterator, Sequence
from functools import partial

from puzzles_gui.demos.scene import STAGE_SIZE, Scene
from puzzles_gui.formatting import number
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.practice import is_practice
from puzzles_gui.render.paper.blocks import (
    PICTURE,
    Block,
    Document,
    Picture,
    Section,
    answer_lines,
    table,
    tagged,
)
from puzzles_gui.render.paper.practice_sheet import answer_table, round_line, sheet
from puzzles_gui.render.running_order import MOST_STEPS, demonstration_of, exported_phases, given_of
from puzzles_gui.render.screens.phases import Phase, side_for
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.render.steps import Progress

_WORKING_LINES = 6
_CLOSING_LINES = 2


def handout(title: str, entries: Sequence[Entry]) -> Document:
    def blocks(progress: Progress) -> Iterator[Block]:
        masthead, question_open = tagged("h1", title), False
        for index, entry in enumerate(entries):
            progress(index / len(entries))
            for block, asks in _parts(entry):
                # Whatever follows a question might answer it, so it waits for the next page.
                new_page = block.new_page or question_open
                yield block._replace(html=masthead + block.html, new_page=new_page)
                masthead, question_open = "", asks

    first = entries[0]
    name = title or first.title or (first.scene.puzzle if first.scene else "Handout")
    return Document(name, lambda progress: [Section(blocks(progress))])


def _parts(entry: Entry) -> Iterator[tuple[Block, bool]]:
    """Each block, and whether it leaves the reader with something to work out."""
    scene = entry.scene
    phases = exported_phases(entry)
    closes = Phase.CLOSING_QUESTION in phases
    if Phase.QUESTION in phases:
        yield _question_page(entry), True
    if scene and is_practice(scene):
        yield from _round(entry, scene)
    elif scene:
        yield _demonstration(entry, scene, closes), False
    elif entry.answer and not entry.question:  # Its text is the question, as on an exit ticket.
        yield Block(_slide_text(entry) + answer_lines(_WORKING_LINES), new_page=True), True
    else:
        yield Block(_slide_text(entry)), bool(entry.answer)
    if closes and scene and scene.is_mystery:
        # The steps light a line of the code, which would point to one answer or another.
        yield _question_page(entry), True
    elif closes:
        yield Block(_question(entry) + answer_lines(_CLOSING_LINES)), True
    if Phase.ANSWER in phases:
        yield _answer(entry), False


def _round(entry: Entry, scene: Scene) -> Iterator[tuple[Block, bool]]:
    exercises = scene.exercises()
    name = round_line(scene, entry.title)
    yield sheet(tagged("h2", entry.title or scene.puzzle) + name, exercises), True
    yield Block(tagged("h2", "Answers") + name + answer_table(exercises)), False


def _slide_text(entry: Entry) -> str:
    return tagged("h2", entry.title) + tagged("p", entry.text)


def _question(entry: Entry) -> str:
    return tagged("h2", "Question") + tagged("h3", entry.question)


def _question_page(entry: Entry) -> Block:
    """It has no title, which often tells the ending."""
    html, lines = _question(entry), answer_lines(_WORKING_LINES)
    if not entry.scene or is_practice(entry.scene):
        return Block(html + lines, new_page=True)
    scene = given_of(entry, entry.scene)
    given = Picture(partial(scene.given, with_code=side_for(entry, scene)), STAGE_SIZE[0])
    return Block(html + PICTURE + tagged("p", scene.given_rules()) + lines, True, given)


def _demonstration(entry: Entry, scene: Scene, closes: bool) -> Block:
    run, side, unsolved = demonstration_of(entry, scene, MOST_STEPS)
    # The picture stands above the steps, so it keeps a mystery even if the last step solves it.
    pictured = run.scenes[0].withholding(unsolved.withheld).summary()
    html = [
        tagged("h2", entry.title or scene.puzzle),
        tagged("p", unsolved.description()),
        PICTURE,
        tagged("p", run.note),
        table(["Step", "What happens"], ([number(s.step), s.caption()] for s in run.scenes)),
    ]
    return Block(
        "".join(html), True, _picture(Slide(pictured, side=side, shows_verdict=not closes))
    )


def _answer(entry: Entry) -> Block:
    html = tagged("h2", "Answer") + tagged("p", entry.question)
    if not (entry.scene and entry.scene.is_mystery):
        return Block(html + tagged("h3", entry.answer))
    solved = Slide(entry.scene.summary().for_print(), side=entry.staging.side is not False)
    return Block(
        html + tagged("h3", entry.answer or solved.caption) + PICTURE, False, _picture(solved)
    )


def _picture(slide: Slide) -> Picture:
    return Picture(slide.body, slide.least_size[0])
