"""You guess: people look for the pick, and are compared with binary search at the end."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.display import Disclosed
from puzzles_gui.activities.prompts import Caption, Choice, Prompt
from puzzles_gui.formatting import format_message, join_sentences, tr_format_count
from puzzles_gui.parsing import InputError, parse_number
from puzzles_gui.puzzles.guess.model.mode import SearchMode
from puzzles_gui.puzzles.guess.model.search import Search, action
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.text import phrases
from puzzles_gui.solver import worst_case_guesses
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.solver.people import run_of_guesses
from puzzles_gui.solver.runs import Ending, Run
from puzzles_gui.solver.search import middle
from puzzles_gui.translation import tr

_Search = TypeVar("_Search", bound=Search)
_NO_PICK = tr("There was no fixed pick: each reply kept the larger side.")


@dataclass(frozen=True)
class YouGuess(SearchMode):
    """People guess, and the pick or an adversary answers."""

    adversary: bool = False
    guesses: tuple[int, ...] = ()

    id = "you guess"
    takes_answers = True

    @property
    def uses_pick(self) -> bool:
        return not self.adversary

    def hardest_pick(self, n: int) -> int | None:
        return n if self.adversary else None

    @property
    def guess(self) -> Callable[[int], Action]:
        return lambda guess: action(tr("Guess"), make_guess, guess)

    def run(self, n: int, pick: int | None) -> Run:
        return run_of_guesses(n, self.guesses, None if self.adversary else pick)

    def most_guesses(self, n: int) -> None:
        return None

    def disclosed(self, so_far: Run) -> Disclosed:
        # The code, the tree and the cost would do people's thinking for them.
        return Disclosed.ALL if so_far.ending is Ending.FOUND else Disclosed.NOTHING

    def next_action(self, shown: ShownSearch) -> Action | None:
        return shown.guess(middle(*shown.rows[-1].bounds)) if shown.guess else None

    def restarted(self) -> Self:
        return replace(self, guesses=())

    def switches(self) -> list[Choice]:
        switch = action(tr("Adversary"), _with_adversary, not self.adversary)
        return [Choice(tr("Adversary"), switch, self.adversary)]

    def prompt(self, shown: ShownSearch) -> Prompt:
        if not shown.found:
            return Prompt(tr("Your guess"), lambda text: self.guess(parse_number(text)))
        again = Search.played_again if self.adversary else Search.with_random_pick
        return Prompt(choices=(Choice(tr("Play again"), action(tr("Play again"), again)),))

    def introduction(self, n: int, bug: Bug | None) -> dict[str, str]:
        question = tr("Which first guess is good whatever the reply?")
        return phrases.goal_and_rule(n) | {tr("Your turn"): question}

    def description(self, n: int, bug: Bug | None) -> str:
        return format_message(
            tr("Adversary: 1 to {n}") if self.adversary else tr("You guess: 1 to {n}"), n=n
        )

    def caption(self, shown: ShownSearch) -> Caption:
        if shown.at_start:
            goal = tr("Find the hidden number from 1 to {n} in as few guesses as you can.")
            return Caption(format_message(goal, n=shown.n), tr("Type a guess, or click the range."))
        if shown.code_run:
            return Caption(self._comparison(shown, shown.code_run))
        step = shown.run.steps[-1]
        gone = (step.high - step.low) - (step.next_high - step.next_low)
        effect = (
            tr_format_count(
                "That rules out {count} number.", "That rules out {count} numbers.", gone
            )
            if gone
            else tr("It was already ruled out, but that guess still counts.")
        )
        left = phrases.what_is_left(step.next_low, step.next_high)
        return Caption(join_sentences(phrases.reply(step), effect, left))

    def _comparison(self, shown: ShownSearch, halving: Run) -> str:
        yours = tr_format_count(
            "{pick} is correct, in {count} guess.",
            "{pick} is correct, in {count} guesses.",
            len(shown.guesses),
            pick=shown.guesses[-1],
        )
        if not shown.explains:
            return join_sentences(yours, _NO_PICK) if self.adversary else yours
        template = (
            tr(
                "There was no fixed pick: each reply kept the larger side, "
                "so nobody beats {worst}. "
                "Binary search never needs more, and takes {halving} on that number."
            )
            if self.adversary
            else tr("Binary search takes {halving} on the same pick, and never more than {worst}.")
        )
        theirs = format_message(
            template, worst=worst_case_guesses(shown.n), halving=len(halving.steps)
        )
        return join_sentences(yours, theirs)


def _with_adversary(search: Search, adversary: bool) -> Search:
    return search.restarted_in(YouGuess(adversary))


def make_guess(search: _Search, guess: int) -> _Search:
    """Guess now, in place of any guesses that came later."""
    mode, n = search.case.mode, search.case.n
    assert isinstance(mode, YouGuess)
    if not 1 <= guess <= n:
        template = tr("{guess} is outside 1 to {n}, so it does not count.")
        raise InputError(format_message(template, guess=guess, n=n))
    return search.with_move(replace(mode, guesses=(*mode.guesses[: search.moment], guess)))
