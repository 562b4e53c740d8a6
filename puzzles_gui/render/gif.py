"""A run as an animated GIF."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO

from PIL import Image
from PySide6.QtGui import QImage

from puzzles_gui.drawing.geometry import fitting_area
from puzzles_gui.drawing.shapes import Shape
from puzzles_gui.drawing.theme import Theme
from puzzles_gui.drawing.tween import Transition, visible
from puzzles_gui.render.pictures import Size, Still, draw, slide_image
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.render.steps import QUICK_MS, Progress, steps_of

GIF_SIZE = (960, 540)
MOVING_MS = 60

_MOST_STEPS = 36
_MOST_PIXELS = 200_000_000
"""Pillow holds every frame until the end, at a byte a pixel."""
_IN_BETWEEN = (0.4, 0.7, 0.88, 0.97)
_RESTING_MS = 2200


def gif(
    slide: Still, skip_after: int | None, theme: Theme, size: Size, progress: Progress
) -> bytes:
    if isinstance(slide, Slide):
        frames = _frames(slide, skip_after, theme, size, progress)
    else:
        frames = iter([gif_frame(slide_image(slide, theme, size), _RESTING_MS)])
    file = BytesIO()
    next(frames).save(file, "GIF", save_all=True, append_images=frames, loop=0)
    return file.getvalue()


def gif_frame(image: QImage, duration_ms: int) -> Image.Image:
    rgb = image.convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = Image.frombytes(
        "RGB", (rgb.width(), rgb.height()), bytes(rgb.constBits()), "raw", "RGBX"
    )
    # The quicker octree merges the pale backgrounds with white.
    frame = pixels.quantize(method=Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    frame.info["duration"] = duration_ms
    return frame


def _frames(
    slide: Slide, skip_after: int | None, theme: Theme, size: Size, progress: Progress
) -> Iterator[Image.Image]:
    affordable = _MOST_PIXELS // (size[0] * size[1] * (len(_IN_BETWEEN) + 1))
    run = steps_of(slide.board, max(3, min(_MOST_STEPS, affordable)), skip_after)
    area = fitting_area(slide.least_size, size)
    image = QImage(*size, QImage.Format.Format_RGB32)
    previous: list[Shape] = []
    for index, board in enumerate(run.boards):
        shapes = visible(replace(slide, board=board, note=run.note).frame(area))
        is_quick = board.step in run.quick
        rest = QUICK_MS if is_quick else _RESTING_MS
        for moment in (*_IN_BETWEEN, 1) if previous and affordable >= 3 and not is_quick else (1,):
            progress((index + moment) / len(run.boards))
            draw(image, Transition(previous, shapes).at(moment), area, theme)
            yield gif_frame(image, rest if moment == 1 else MOVING_MS)
        previous = shapes
