"""A faulty program's run, as a mode of the search, so that Range can play it."""

from dataclasses import dataclass

from puzzles_gui.activities.listings import CodeLine, Listing
from puzzles_gui.activities.prompts import Caption
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.formatting import join_sentences, tr_format
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.modes.watch import Watch
from puzzles_gui.puzzles.guess.practice.find_bug import FindBug
from puzzles_gui.puzzles.guess.practice.program import LINES, Part
from puzzles_gui.puzzles.guess.text import phrases
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.solver.runs import Ending, Moment, Run
from puzzles_gui.solver.search import Reply
from puzzles_gui.translation import tr


@dataclass(frozen=True, kw_only=True)
class FaultyRun(Watch):
    question: FindBug

    def run(self, n: int, pick: int | None) -> Run:
        names, (passes, returned, repeats) = self.question.names, self.question.result

        def moment(ends: tuple[int, int], mid: int | None, *ran: Part) -> Moment:
            values = {names.low: ends[0], names.mid: mid, names.high: ends[1]}
            return Moment(*ends, lines=tuple(part.name for part in ran), variables=values)

        moments = [moment(passes[0][:2], None, Part.START)]
        for each in passes:
            chosen = moment(each[:2], each.mid, Part.LOOP, Part.MIDDLE)
            replied = moment(each.after, each.mid, Part.ASK, each.last_part)
            moments += [
                chosen._replace(guess=each.asked),
                replied._replace(guess=each.asked, reply=Reply(each.reply)),
            ]
        if returned is None:
            moments.append(moment(passes[-1].after, None, Part.LOOP))
            return Run(tuple(moments), Ending.ENDLESS, names.mid, repeats)
        if passes[-1].last_part is not Part.RESULT:
            moments.append(moment(passes[-1].after, None, Part.LOOP, Part.FALLBACK))
        return Run(tuple(moments), Ending.RETURNED_OTHER, names.mid, returned=str(returned))

    def listing(self, n: int, language: CodeLanguage) -> Listing:
        return tuple(
            CodeLine(part.name if part else "", code, changed=part is self.question.fault)
            for (part, _), code in zip(LINES, self.question.lines, strict=True)
        )

    def most_guesses(self, n: int) -> None:
        return None

    def introduction(self, n: int, bug: Bug | None) -> dict[str, str]:
        return phrases.goal_and_rule(n) | {
            tr("The bug"): tr("Watch for the first step that looks wrong.")
        }

    def caption(self, shown: ShownSearch) -> Caption:
        question, row = self.question, shown.rows[-1]
        if row.mid is None:
            return Caption(
                tr_format("The code must find {pick} among 1 to {n}.", pick=shown.pick, n=shown.n)
            )
        if not row.answered:
            return Caption(tr_format("The code guesses {guess}.", guess=row.mid))
        ends = tr_format(
            "Now {low} is {one} and {high} is {other}.",
            low=question.names.low,
            high=question.names.high,
            one=shown.run.now.low,
            other=shown.run.now.high,
        )
        return Caption(join_sentences(phrases.reply(row.answered), ends))
