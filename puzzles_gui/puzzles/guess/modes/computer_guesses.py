"""Computer guesses: people think of a number, and answer binary search."""

from dataclasses import dataclass, replace
from typing import Self, TypeVar

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.prompts import ANSWERING, Caption, Choice, Prompt
from puzzles_gui.formatting import format_message, join_sentences, tr_format, tr_format_count
from puzzles_gui.puzzles.guess.model.mode import SearchMode
from puzzles_gui.puzzles.guess.model.rows import rows_of
from puzzles_gui.puzzles.guess.model.search import Search, action
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.text import phrases
from puzzles_gui.solver import Reply, worst_case_guesses
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.solver.people import find_contradiction, run_of_answers
from puzzles_gui.solver.runs import Ending, Run
from puzzles_gui.translation import tr

_Search = TypeVar("_Search", bound=Search)

_ANSWERS = {
    Reply.TOO_LOW: tr("Too low"),
    Reply.TOO_HIGH: tr("Too high"),
    Reply.CORRECT: tr("Correct"),
}


@dataclass(frozen=True)
class ComputerGuesses(SearchMode):
    """The code guesses, and people answer."""

    answers: tuple[Reply, ...] = ()

    id = "computer guesses"
    takes_answers = True

    @property
    def uses_pick(self) -> bool:
        return False

    def run(self, n: int, pick: int | None) -> Run:
        return run_of_answers(n, self.answers)

    def next_action(self, shown: ShownSearch) -> Action | None:
        return None if shown.reminded else action(tr("Next"), _remind)

    def restarted(self) -> Self:
        return replace(self, answers=())

    def prompt(self, shown: ShownSearch) -> Prompt:
        if shown.run.ending is not Ending.OPEN:
            return Prompt(
                choices=(Choice(tr("Play again"), action(tr("Play again"), Search.played_again)),)
            )
        answers = (
            Choice(text, action(ANSWERING, answer_guess, r, shown.ask_first))
            for r, text in _ANSWERS.items()
        )
        return Prompt(choices=() if shown.at_start else tuple(answers))

    def introduction(self, n: int, bug: Bug | None) -> dict[str, str]:
        return phrases.goal_and_rule(n) | {
            tr("The goal"): tr_format(
                "You hide a number from 1 to {n}. The computer must find it.", n=n
            ),
            tr("Your turn"): tr("Answer truthfully, or see if it notices."),
        }

    def description(self, n: int, bug: Bug | None) -> str:
        return tr_format("Computer guesses: 1 to {n}", n=n)

    def caption(self, shown: ShownSearch) -> Caption:
        if shown.at_start:
            task = tr_format("Think of a number from 1 to {n} and keep it secret.", n=shown.n)
            promise = tr_format_count(
                "The computer will find it in {count} guess.",
                "The computer will find it in at most {count} guesses.",
                worst_case_guesses(shown.n),
            )
            statement = join_sentences(task, promise) if shown.explains else task
            return Caption(statement, tr("Press Next when you are ready."))
        if shown.run.ending is Ending.GAVE_UP:
            return Caption(_clash(shown), tr("Press Back to correct an answer."))
        if not (step := shown.rows[-1].answered):
            return Caption(_question_caption(shown))
        if not shown.found:
            return Caption(phrases.reply(step), tr("To change that, answer again."))
        cost = tr_format_count(
            "That took {count} guess, using only your answers.",
            "That took {count} guesses, using only your answers.",
            len(shown.guesses),
        )
        return Caption(join_sentences(phrases.reply(step), cost, phrases.growth(shown)))


def answer_guess(search: _Search, reply: Reply, ask_first: bool = False) -> _Search:
    """Answer the guess on screen, in place of any earlier answer, and go to the next one."""
    mode = search.case.mode
    assert isinstance(mode, ComputerGuesses)
    rows = rows_of(search.so_far, invites_a_guess=False)
    kept = mode.answers[: sum(row.mid is not None for row in rows) - 1]
    search = search.with_move(ComputerGuesses((*kept, reply)))
    held_back = ask_first and search.case.run.ending is Ending.OPEN
    return search.at_moment(search.moment - held_back)


def _remind(search: Search) -> Search:
    return replace(search, reminded=True)


def _question_caption(shown: ShownSearch) -> str:
    row = shown.rows[-1]
    if shown.reminded:
        lead = tr("The computer needs your answer before it can go on.")
    elif shown.run.steps:
        lead = join_sentences(
            phrases.reply(shown.run.steps[-1]), phrases.what_is_left(row.low, row.high)
        )
    else:
        lead = tr_format("The computer tries the middle of 1 to {n}.", n=shown.n)
    return join_sentences(
        lead, tr_format("Is {guess} too low, too high or correct?", guess=row.mid)
    )


def _clash(shown: ShownSearch) -> str:
    too_low, too_high = (step and step.mid for step in find_contradiction(shown.run))
    if too_low and too_high:
        template = tr(
            "You said that {too_low} is too low and {too_high} is too high, "
            "but no whole number lies between them."
        )
    elif too_low:
        template = tr("You said that {too_low} is too low, but the numbers end at {n}.")
    else:
        template = tr("You said that {too_high} is too high, but the numbers start at 1.")
    clashing = format_message(template, too_low=too_low, too_high=too_high, n=shown.n)
    return join_sentences(clashing, tr("The code returns −1.")) if shown.code_in_sight else clashing
