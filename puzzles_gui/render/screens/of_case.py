"""The screen for each phase of a lesson's case."""

from puzzles_gui.demos.disclosure import Disclosed
from puzzles_gui.demos.scene import Scene
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.render.screens.phases import Phase, phases_of
from puzzles_gui.render.screens.question import QuestionScreen
from puzzles_gui.render.screens.review import ReviewScreen
from puzzles_gui.render.screens.screen import Screen
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.render.screens.text import TextScreen


def screen_of(
    entry: Entry,
    scene: Scene | None,
    phase: Phase,
    side: bool,
    place: str = "",
    text_size: float = 1.0,
) -> Screen:
    if phase is Phase.QUESTION:
        return QuestionScreen(entry.question, scene, side, place, text_size)
    if scene is None:
        answer = entry.answer if phase is Phase.ANSWER else ""
        return TextScreen(entry.title, entry.text, answer, place, text_size)
    still_to_ask = phase is not Phase.ANSWER and Phase.CLOSING_QUESTION in phases_of(entry, scene)
    if still_to_ask and scene.is_mystery:
        scene = scene.withholding(Disclosed.BUG)
    slide = Slide(scene, entry.title, side, text_size, place=place, forecasts=not entry.question)
    if phase is Phase.DEMONSTRATION:
        steps_left = scene.last_step - scene.step
        return slide._replace(skips_to_end=steps_left > 1 and entry.staging.skips_to_end(scene))
    slide = slide.showing(scene.for_print())
    if phase is Phase.CLOSING_QUESTION:
        return ReviewScreen(slide._replace(shows_verdict=False), entry.question)
    answer = entry.answer or (slide.caption if scene.is_mystery else "")
    return ReviewScreen(slide, entry.question, answer, scene.vote_feedback())
