"""A handout: each case with its picture and the captions of its steps."""

from collections.abc import Iterator, Sequence

from puzzles_gui.formatting import number
from puzzles_gui.render.pages import PICTURE, Block, pdf, table, tagged
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.render.steps import Progress, steps_of

_MOST_STEPS = 123
"""Enough for the longest right search."""


def handout(title: str, slides: Sequence[Slide], paper: str, progress: Progress) -> bytes:
    def blocks() -> Iterator[Block]:
        for index, slide in enumerate(slides):
            progress(index / len(slides))
            yield _case(slide, tagged("h1", title) if index == 0 else "")

    return pdf(title or slides[0].heading, blocks(), paper)


def _case(slide: Slide, masthead: str) -> Block:
    run = steps_of(slide.scene, _MOST_STEPS)
    html = [
        masthead,
        tagged("h2", slide.heading),
        tagged("p", slide.scene.description()),
        PICTURE,
        tagged("p", run.note),
        table(["Step", "What happens"], ([number(s.step), s.caption()] for s in run.scenes)),
    ]
    return Block("".join(html), new_page=True, slide=Slide(run.scenes[0].summary()))
