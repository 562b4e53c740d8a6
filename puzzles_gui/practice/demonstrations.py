"""Show me: each question's case, as its puzzle's own demonstration."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzles_gui.demos.guess.modes.watch import Watch
from puzzles_gui.demos.guess.scene import FIRST_SEARCH
from puzzles_gui.demos.scene import Scene
from puzzles_gui.demos.stones.modes.play import Play
from puzzles_gui.demos.stones.scene import FIRST_PILE
from puzzles_gui.formatting import say
from puzzles_gui.practice.questions.find_bug import FindBug
from puzzles_gui.practice.questions.flip_it import FlipIt
from puzzles_gui.practice.questions.how_many import HowMany
from puzzles_gui.practice.questions.piles import PileQuestion, reason
from puzzles_gui.practice.questions.question import Question
from puzzles_gui.practice.questions.trace_it import TraceIt
from puzzles_gui.practice.replay import Replay


class Demonstration(NamedTuple):
    scene: Scene
    moral: str = ""
    """Takes the last caption's place, and ties what has been seen to the question."""


def demonstration(question: Question) -> Demonstration:
    match question:
        case TraceIt():
            return Demonstration(_search(question.n, question.pick, Watch()))
        case HowMany():
            template = "That took {guesses} guesses, and no pick from 1 to {n} takes more."
            moral = say(template, guesses=question.guesses, n=question.n)
            return Demonstration(_search(question.n, question.n, Watch()), moral)
        case FindBug():
            moral = f"{question.failure} {question.mending(question.solution())}"
            return Demonstration(
                _search(question.n, question.pick, Replay(question=question)), moral
            )
        case FlipIt():
            answer = question.solution()
            return _perfect_game(question.pile_after(answer), question.change(answer))
    assert isinstance(question, PileQuestion)
    return _perfect_game(question.stones)


def _search(n: int, pick: int, mode: Watch) -> Scene:
    return FIRST_SEARCH.with_numbers(n, pick).with_mode(mode).revealing(True).for_print()


def _perfect_game(stones: Sequence[int], change: str = "") -> Demonstration:
    game = FIRST_PILE.with_stones(stones).with_mode(Play(computer=None)).with_hints(True)
    while following := game.forward():
        game = following
    start = game.at(0).with_feedback(change).for_print()
    return Demonstration(start, f"{change} {reason(game.pile.counts)}".strip())
