"""The hint's card, which tells more at each stage: what happened, where, and the change."""

from collections import defaultdict

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.code_document import CodeDocument
from puzzles_gui.activities.your_code.captions import format_variables
from puzzles_gui.activities.your_code.views import cut_to_fit
from puzzles_gui.checker.hints.fix import Fix
from puzzles_gui.checker.mistakes import WRONG_METHODS, Diagnosis
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.results import CaseResult, Report, Result, Trace
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Spot
from puzzles_gui.drawing.text import Align, label, paragraph, text_height
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, join_sentences, tr_format
from puzzles_gui.translation import tr, tr_as

WHAT, WHERE, THE_CHANGE = 1, 2, 3
_CODE, _WORDS = Font(18, mono=True), Font(19)
_MARGIN, _HEAD, _ROW, _MOST_ROWS = 14, 34, 28, 10
_BUTTONS = {WHAT: tr("Show where"), WHERE: tr("Show the change")}
_NOW, _TRY = tr_as("the line as it is", "Now"), tr_as("the line as it should be", "Try")


def has_more(stage: int, document: CodeDocument) -> bool:
    return stage < WHERE or (stage == WHERE and bool(document.fix and document.fix.lines))


def faulty_lines(stage: int, document: CodeDocument) -> tuple[int, ...]:
    return document.fix.numbers if document.fix and stage >= WHERE else ()


def diagnose_run(problem: Problem, report: Report, trace: Trace) -> Diagnosis:
    """Of the case that was traced, if that fails. It always has something to say."""
    attempt, steps = trace.attempt, trace.steps
    diagnosis = problem.diagnose(report if attempt.passed else report._replace(failure=attempt))
    if diagnosis.what_happened:
        return diagnosis
    latest = [*reversed(steps[-1].calls[0].variables)] if steps else []
    template = tr("When it stopped, it had {values}.") if latest else tr("It stopped at once.")
    words = format_message(template, values=format_variables(latest))
    return diagnosis._replace(what_happened=words)


def describe_location(fix: Fix | None, failure: CaseResult, diagnosis: Diagnosis) -> str:
    if not fix:
        return tr("Looking for the line…")
    if len(numbers := fix.numbers) == 1:
        is_added = not fix.lines[0].old
        template = (
            tr("Something is missing after line {line}.")
            if is_added
            else tr("Look at line {line}.")
        )
        return format_message(template, line=numbers[0])
    if numbers:
        template = tr("Look at lines {others} and {last}.")
        return format_message(template, others=", ".join(map(str, numbers[:-1])), last=numbers[-1])
    if diagnosis.mistake in WRONG_METHODS:
        return tr("No one line is to blame. It needs another method.")
    if failure.result is Result.ERROR and failure.line:
        return tr_format(
            "Compare the values at line {line} with what that line needs.", line=failure.line
        )
    return tr(
        "No one line was found. Work this case out by hand, and compare each step with the code's."
    )


class HintCard:
    def __init__(self, stage: int, document: CodeDocument, diagnosis: Diagnosis) -> None:
        assert document.report
        assert document.report.failure
        self._stage, self._has_more = stage, has_more(stage, document)
        fix, mistake = document.fix, diagnosis.mistake
        template = tr("Hint {stage} of 3: {mistake}") if mistake else tr("Hint {stage} of 3")
        self._title = format_message(template, stage=stage, mistake=mistake and mistake.label)
        self._rows, self._words = [], diagnosis.what_happened
        if stage == THE_CHANGE and fix:
            self._rows, self._words = _describe_change(fix), join_sentences(*fix.reasons)
        elif stage == WHERE:
            self._words += f"\n{describe_location(fix, document.report.failure, diagnosis)}"

    def height_for(self, width: float) -> float:
        words = text_height(self._words, _WORDS, width - 2 * _MARGIN)
        return _HEAD + _ROW * len(self._rows) + words + 22

    def draw(self, more: Action | None, area: Rect) -> Frame:
        head, body = area.inset(_MARGIN, 7).cut_top(_HEAD - 2, gap=2)
        button, title = head.cut_right(160, gap=8) if more and self._has_more else (None, head)
        frame: Frame = [
            Box("hint", area, Role.GUESS_SOFT, radius=10),
            label("hint.title", self._title, title, Font(22, bold=True), Role.INK, Align.LEFT),
        ]
        if more and button:
            frame += [
                Box("hint.more", button, Role.CARD, Role.LINE),
                label("hint.more.text", _BUTTONS[self._stage], button.inset(8, 0), Font(17)),
                Spot("hint.more", button, _BUTTONS[self._stage], more, "hint"),
            ]
        if self._rows:
            rows, body = body.cut_top(min(_ROW * len(self._rows), body.h * 0.7), gap=4)
            frame += self._draw_rows(rows)
        return [*frame, *paragraph("hint.text", self._words, body, _WORDS, top=True)]

    def _draw_rows(self, area: Rect) -> Frame:
        frame: Frame = []
        rows = area.rows(len(self._rows), gap=3)
        for place, ((word, number, code), row) in enumerate(zip(self._rows, rows, strict=True)):
            id, (side, box) = f"hint.row{place}", row.cut_left(64, gap=4)
            color, (digits, line) = (
                Role.BAD if word == _NOW else Role.GOOD,
                box.inset(6, 0).cut_left(26, gap=6),
            )
            frame += [
                label(f"{id}.word", word, side, Font(17, bold=True), color, Align.LEFT),
                Box(id, box, Role.CARD, radius=4),
                label(f"{id}.number", number, digits, _CODE.sized(15), Role.MUTED, Align.RIGHT),
                label(f"{id}.text", cut_to_fit(code, line.w), line, _CODE, Role.INK, Align.LEFT),
            ]
        return frame


def _describe_change(fix: Fix) -> list[tuple[str, str, str]]:
    """Rows of a word, a line's number and its code. The same change is shown once."""
    places = defaultdict[tuple[str, str], list[int]](list)
    for line in fix.lines:
        places[line.shown].append(line.number)
    rows = []
    for (old, new), numbers in places.items():
        number = str(numbers[0]) + "…" * (len(numbers) > 1)
        rows += [(_NOW, number, old)] * bool(old)
        rows.append((_TRY, number if old else "+", new or tr("(leave this line out)")))
    return rows[:_MOST_ROWS]
