"""The hint's card, which tells more at each stage: what happened, where, and the change."""

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.code_document import CodeDocument
from puzzles_gui.activities.your_code.captions import describe_failure
from puzzles_gui.activities.your_code.views import cut_to_fit
from puzzles_gui.checker.hints.fix import Fix
from puzzles_gui.checker.mistakes import Diagnosis
from puzzles_gui.checker.results import CaseResult, Result
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Spot
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.translation import tr

WHAT, WHERE, THE_CHANGE = 1, 2, 3
CARD_HEIGHT = 138
_CODE = Font(18, mono=True)
_BUTTONS = {WHAT: tr("Show where"), WHERE: tr("Show the change")}


def has_more(stage: int, document: CodeDocument) -> bool:
    return stage < WHERE or (stage == WHERE and bool(document.fix and document.fix.lines))


def faulty_lines(stage: int, document: CodeDocument) -> tuple[int, ...]:
    fix = document.fix if stage >= WHERE else None
    return tuple(line.number for line in fix.lines) if fix else ()


def hint_card(
    stage: int, document: CodeDocument, diagnosis: Diagnosis, more: Action | None, area: Rect
) -> Frame:
    assert document.report
    assert document.report.failure
    failure, mistake = document.report.failure, diagnosis.mistake
    template = tr("Hint {stage} of 3: {mistake}") if mistake else tr("Hint {stage} of 3")
    title = format_message(template, stage=stage, mistake=mistake and mistake.label)
    head, body = area.inset(16, 10).cut_top(32, gap=4)
    button, head = head.cut_right(160, gap=8)
    frame: Frame = [
        Box("hint", area, Role.GUESS_SOFT, radius=10),
        label("hint.title", title, head, Font(22, bold=True), Role.INK, Align.LEFT),
    ]
    if more and has_more(stage, document):
        frame += [
            Box("hint.more", button, Role.CARD, Role.LINE),
            label("hint.more.text", _BUTTONS[stage], button.inset(8, 0), Font(17)),
            Spot("hint.more", button, _BUTTONS[stage], more, "hint"),
        ]
    if stage == THE_CHANGE and document.fix:
        return frame + _difference(document.fix, body)
    words = diagnosis.what_happened or describe_failure(failure)
    words += f"\n{describe_location(document.fix, failure)}" if stage == WHERE else ""
    return [*frame, *paragraph("hint.text", words, body, Font(20), top=True)]


def describe_location(fix: Fix | None, failure: CaseResult) -> str:
    if not fix:
        return tr("Small changes are being tried, one at a time…")
    numbers = [line.number for line in fix.lines]
    if len(numbers) == 1:
        return tr_format("A small change to line {line} makes every case pass.", line=numbers[0])
    if numbers:
        template = tr("Small changes to lines {others} and {last} make every case pass.")
        return format_message(template, others=", ".join(map(str, numbers[:-1])), last=numbers[-1])
    if failure.result is Result.ERROR and failure.line:
        template = tr(
            "Line {line} raised the error. No small change was found that fixes the code."
        )
        return format_message(template, line=failure.line)
    return tr("No small change was found that fixes the code, so look again at its method.")


def _difference(fix: Fix, area: Rect) -> Frame:
    frame: Frame = []
    ask, area = area.cut_bottom(22) if len(fix.lines) == 1 else (None, area)
    old_and_new = (("−", Role.BAD, 1), ("+", Role.GOOD, 2))
    rows = iter(area.rows(2 * len(fix.lines), gap=2))
    for line in fix.lines:
        for sign, color, which in old_and_new:
            id, row = f"hint.line{line.number}{sign}", next(rows)
            words = cut_to_fit(f"{line.number} {sign} {line[which]}", row.w - 16)
            frame += [
                Box(id, row, color.soft, radius=3),
                label(f"{id}.text", words, row.inset(8, 0), _CODE, Role.INK, Align.LEFT),
            ]
    if ask:
        frame.append(
            label("hint.ask", tr("Type it in, and press Run."), ask, Font(16), align=Align.LEFT)
        )
    return frame
