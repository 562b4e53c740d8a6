"""A pile as a worksheet exercise."""

from puzzles_gui.demos.parts import Exercise
from puzzles_gui.demos.stones.model.case import StonesCase
from puzzles_gui.demos.stones.model.pile import Pile
from puzzles_gui.demos.stones.model.state import MOST_UNSORTED, StonesState
from puzzles_gui.demos.stones.text.verdict import reason, stone_names
from puzzles_gui.demos.stones.views.pile_view import RULES, TURNS
from puzzles_gui.formatting import counted, listed, number

_MOST_ROWS = 10


def exercise(pile: Pile) -> Exercise:
    state = StonesState(case=StonesCase(pile))
    counts = listed((f"{number(c)} of remainder {r}" for r, c in enumerate(pile.counts)), "and")
    if 0 < len(pile) <= MOST_UNSORTED:
        stones = f"The pile has {counted(len(pile), 'stone')}: {pile.text()}."
        questions = {"How many stones leave each remainder when divided by 3?": counts}
    else:
        stones, questions = f"There are {counted(len(pile), 'stone')}: {counts}.", {}
    winning = state.position.winning_moves() if state.position else ()
    questions |= {
        "Who wins with best play, and why?": reason(pile.counts)
        if pile
        else "Bob: no stones are left.",
        "Which first stones win for Alice, if any?": stone_names(state, winning, 0)
        if winning
        else "None.",
    }
    game = state.case.game
    rows = [
        [str(m.number), m.player.value, str(m.stone.value), number(m.total), str(m.total % 3)]
        for m in map(game.move, range(1, min(game.length, _MOST_ROWS) + 1))
    ]
    how_far = f"the first {_MOST_ROWS} moves of a game" if len(pile) > _MOST_ROWS else "a game"
    return Exercise(
        f"{stones} {TURNS} {RULES}",
        questions,
        f"Trace {how_far} with best play. There may be several, and you may not need every row.",
        ["Move", "Player", "Stone", "Sum", "Sum's remainder"],
        rows,
        min(len(pile), _MOST_ROWS),
    )
