"""The flag over a move that lost the win, and the way back to that move."""

from collections.abc import Mapping

from puzzles_gui.activities.actions import Action
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Spot
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.stones.model.game import Move
from puzzles_gui.puzzles.stones.model.match import Match, action
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.text.verdict import keeping_stones
from puzzles_gui.solver import Player
from puzzles_gui.translation import tr

_AGAIN = tr("Try again from here")
_FLAG = Font(15, bold=True)
_NOTE = Font(14)
_BUTTON_WIDTH = 160
_GAP = 8


def go_back_action(move: Move) -> Action:
    return action(tr("Go back"), Match.at_move, move.number - 1)


def second_chance(
    shown: ShownGame, area: Rect, columns: Mapping[int, float], clickable: bool
) -> Frame:
    mistake = shown.mistake
    if not (mistake and mistake.move.number in columns):
        if not (clickable and shown.moves_made):
            return []
        how = tr("Click a move to try another stone there.")
        return [label("moves.how", how, area, _NOTE, Role.MUTED, Align.LEFT)]
    # The flag is beside Alice's lane, so it has to say when the mistake is not hers.
    text = tr("Lost the win") if mistake.move.player is Player.ALICE else tr("Bob lost the win")
    # Until the game is over, the verdict names these stones.
    kept = tr_format("The win needed {stones}.", stones=keeping_stones(shown, mistake))
    flag_width, kept_width = text_width(text, _FLAG) + 24, text_width(kept, _NOTE) + _GAP
    width = flag_width + (_BUTTON_WIDTH + _GAP) * clickable + kept_width * bool(shown.over)
    left = columns[mistake.move.number] - flag_width / 2
    row = Rect(left, area.y, min(width, area.w), area.h).kept_in(area)
    flag, rest = row.cut_left(flag_width, _GAP)
    frame: Frame = [
        Box("mistake", flag.inset(0, 2), Role.BAD, radius=flag.h / 2 - 2),
        label("mistake.text", text, flag, _FLAG, Role.ON_FILL),
    ]
    if clickable:
        button, rest = rest.cut_left(_BUTTON_WIDTH, _GAP)
        frame += [
            Box("again", button, Role.CARD, Role.MUTED),
            label("again.text", _AGAIN, button, Font(15)),
            Spot("again", button.inset(0, -6), _AGAIN, go_back_action(mistake.move), "moves"),
        ]
    if shown.over:
        frame.append(label("mistake.kept", kept, rest, _NOTE, align=Align.LEFT))
    return frame
