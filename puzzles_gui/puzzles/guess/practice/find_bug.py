"""Find the bug: watch unlabelled code fail, and click the wrong line."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from puzzles_gui.activities.exercise import Exercise, WrittenQuestion
from puzzles_gui.activities.practice.dice import Dice
from puzzles_gui.activities.practice.question import Graded, Look, Offer, Question
from puzzles_gui.formatting import format_message, join_alternatives, join_sentences, tr_format
from puzzles_gui.puzzles.guess.practice.faults import faulty_search, find_fixes
from puzzles_gui.puzzles.guess.practice.program import LINES, Names, Part, Program, ProgramRun
from puzzles_gui.solver.search import reply_to
from puzzles_gui.translation import tr

_LINE_OF = {part: number for number, (part, _) in enumerate(LINES, 1) if part}
_RULED_OUT = {
    None: tr("Line {line} does nothing by itself."),
    Part.START: tr("No other starting range would fix it."),
    Part.LOOP: tr("No other test for stopping would fix it."),
    Part.MIDDLE: tr("No other middle would fix it."),
    Part.ASK: tr("Asking about another number would not fix it."),
    Part.HIT: tr("Line {line} is right to stop at a reply of 0."),
    Part.RESULT: tr("Returning something else there would not fix it."),
    Part.TEST: tr("Swapping the two branches would not fix it."),
    Part.THEN: tr("Moving that end differently would not fix it."),
    Part.OTHERWISE: tr("Moving that end differently would not fix it."),
    Part.FALLBACK: tr("Returning something else there would not fix it."),
}


@dataclass(frozen=True, kw_only=True)
class FindBug(Question):
    program: Program
    sound: Program
    names: Names
    n: int
    pick: int

    pictures = 2
    name = tr("Find the bug")
    how = tr("Click the line.")
    advice = tr("In Watch, use Add a bug, and find the step that goes wrong.")
    tip = tr(
        "Follow the table row by row, and find the first value that a right search would not have."
    )

    @classmethod
    def generate(cls, dice: Dice, tier: int) -> Self:
        program, sound, names, (n, pick) = faulty_search(dice, tier)
        return cls(tier=tier, program=program, sound=sound, names=names, n=n, pick=pick)

    @property
    def lines(self) -> list[str]:
        return self.program.lines(self.names)

    @cached_property
    def result(self) -> ProgramRun:
        return self.program.run(self.n, self.pick)

    @cached_property
    def _fixed_lines(self) -> dict[int, str]:
        """By their numbers. Some faults can be fixed in either of two places."""
        return {
            _LINE_OF[part]: fixed.lines(self.names)[_LINE_OF[part] - 1].strip()
            for part, fixed in find_fixes(self.program, self.sound).items()
        }

    @property
    def task(self) -> str:
        return tr("Which line is wrong?")

    @property
    def rules(self) -> str:
        return tr("guess returns −1 for too high, 1 for too low and 0 for correct.")

    @property
    def failure(self) -> str:
        template = (
            tr("For n = {n} and pick {pick}, it never ends.")
            if self.result.returned is None
            else tr("For n = {n} and pick {pick}, it returns {returned}.")
        )
        return format_message(template, n=self.n, pick=self.pick, returned=self.result.returned)

    @property
    def facts(self) -> str:
        guesses = ", ".join(str(each.asked) for each in self.result.passes)
        return join_sentences(self.failure, tr_format("Its guesses: {guesses}.", guesses=guesses))

    @property
    def fault(self) -> Part:
        return next(part for part in Part if self.program.text(part) != self.sound.text(part))

    @property
    def gist(self) -> object:
        return self.name, self.fault

    def solution(self) -> int:
        return _LINE_OF[self.fault]

    def offers(self) -> list[Offer]:
        return [
            Offer(
                line,
                Look.LINE,
                code,
                tr_format("Line {line}: {code}", line=line, code=code.strip()),
            )
            for line, code in enumerate(self.lines, 1)
        ]

    def grade(self, answer: int) -> Graded:
        if answer in self._fixed_lines:
            return self.right(answer, self.fixing(answer))
        return self.wrong(
            join_sentences(
                format_message(_RULED_OUT[LINES[answer - 1][0]], line=answer), self._clue()
            )
        )

    def fixing(self, line: int) -> str:
        template = tr("It works once line {line} is “{code}”.")
        return format_message(template, line=line, code=self._fixed_lines[line])

    def _clue(self) -> str:
        """Points to the first place where the run looks wrong."""
        passes, returned, _ = self.result
        for row, each in enumerate(passes, 1):
            if each.reply != reply_to(each.mid, self.pick):
                template = tr("Does the reply in row {row} fit the number in that row?")
            elif not each.low <= each.mid <= each.high:
                template = tr("In row {row}, is the guess in the range?")
            elif each.last_part is Part.RESULT:
                template = tr("It returns after row {row}. Was the pick found, and returned?")
            elif not each.low <= self.pick <= each.high:
                template = tr("Is the pick in the range of row {row}?")
            elif not each.after[0] <= self.pick <= each.after[1]:
                template = tr("After row {row}, is the pick still in the range?")
            else:
                continue
            return format_message(template, row=row)
        if returned is None:
            return tr("Why does the range stop shrinking?")
        return tr("Which numbers were still possible when the loop stopped?")

    @property
    def key(self) -> str:
        return join_alternatives(
            tr_format("line {line}: “{code}”", line=line, code=code)
            for line, code in self._fixed_lines.items()
        )

    def exercise(self) -> Exercise:
        task = "\n".join((join_sentences(tr("One line is wrong."), self.failure), self.rules))
        code = "\n".join(f"{number:2}  {line}" for number, line in enumerate(self.lines, 1))
        question = WrittenQuestion(tr("Which line, and what should it be?"), self.key)
        return Exercise(task, [question], code=code, name=self.name)
