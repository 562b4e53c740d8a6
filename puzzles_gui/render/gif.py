"""A run as an animated GIF."""

from collections.abc import Iterator
from io import BytesIO

from PIL import Image
from PySide6.QtGui import QImage

from puzzles_gui.drawing.geometry import fitting_area
from puzzles_gui.drawing.shapes import Shape
from puzzles_gui.drawing.theme import Theme
from puzzles_gui.drawing.tween import tween, visible
from puzzles_gui.render.pictures import Size, draw
from puzzles_gui.render.run import Progress, run_of
from puzzles_gui.render.slide import Slide

GIF_SIZE = (960, 540)

_MOST_STEPS = 36
_MOST_PIXELS = 200_000_000
"""Pillow holds every frame until the end, at a byte a pixel."""
_IN_BETWEEN = (0.4, 0.7, 0.88, 0.97)
_MOVING_MS = 60
_RESTING_MS = 2200


def gif(slide: Slide, theme: Theme, size: Size, progress: Progress) -> bytes:
    frames = _frames(slide, theme, size, progress)
    file = BytesIO()
    next(frames).save(file, "GIF", save_all=True, append_images=frames, loop=0)
    return file.getvalue()


def _frames(slide: Slide, theme: Theme, size: Size, progress: Progress) -> Iterator[Image.Image]:
    affordable = _MOST_PIXELS // (size[0] * size[1] * (len(_IN_BETWEEN) + 1))
    run = run_of(slide.scene, max(3, min(_MOST_STEPS, affordable)))
    area = fitting_area(slide.least_size, size)
    image = QImage(*size, QImage.Format.Format_RGBX8888)
    previous: list[Shape] = []
    for index, scene in enumerate(run.scenes):
        shapes = visible(slide._replace(scene=scene, note=run.note).frame(area))
        for moment in (*_IN_BETWEEN, 1) if previous and affordable >= 3 else (1,):
            progress((index + moment) / len(run.scenes))
            draw(image, tween(previous, shapes, moment), area, theme)
            pixels = Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "RGBX")
            frame = pixels.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
            frame.info["duration"] = _RESTING_MS if moment == 1 else _MOVING_MS
            yield frame
        previous = shapes
