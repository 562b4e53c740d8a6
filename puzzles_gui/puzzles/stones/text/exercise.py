"""A pile as a worksheet exercise."""

from puzzles_gui.activities.exercise import Exercise, WrittenQuestion, numbered_blanks
from puzzles_gui.formatting import format_number, join_sentences, tr_format, tr_format_count
from puzzles_gui.puzzles.stones.model.game import GameSoFar, PerfectGame
from puzzles_gui.puzzles.stones.model.match import MOST_UNSORTED
from puzzles_gui.puzzles.stones.model.pile import Pile
from puzzles_gui.puzzles.stones.text.phrases import NAMES, RULES, TURNS, heap_counts
from puzzles_gui.puzzles.stones.text.verdict import reason, stone_names
from puzzles_gui.solver import Position
from puzzles_gui.translation import plural, tr, tr_as

_MOST_ROWS = 10
_COLUMNS = [tr_as("in a game", "Move"), tr("Player"), tr("Stone"), tr("Sum"), tr("Sum's remainder")]


def exercise(pile: Pile, names_remainders: bool) -> Exercise:
    game, counts, questions = PerfectGame(pile), heap_counts(pile.counts), []
    forms = plural(
        "The pile has {count} stone: {stones}.", "The pile has {count} stones: {stones}."
    )
    if spelt_out := 0 < len(pile) <= MOST_UNSORTED:
        sorting = tr("How many stones leave each remainder when divided by 3?")
        questions.append(WrittenQuestion(sorting, counts))
    stones = tr_format_count(*forms, len(pile), stones=pile.text() if spelt_out else counts)
    winning = Position(pile.counts).winning_moves()
    winner = reason(pile.counts) if pile else tr("Bob: no stones are left.")
    openings = stone_names(GameSoFar(game, 0), winning) if winning else tr("None.")
    questions += [
        WrittenQuestion(tr("Who wins with best play, and why?"), winner, lines=2),
        WrittenQuestion(tr("Which first stones win for Alice, if any?"), openings),
    ]
    rows = [
        [
            str(m.number),
            NAMES[m.player],
            str(m.stone.value),
            format_number(m.total),
            str(m.total % 3),
        ]
        for m in map(game.move, range(1, min(game.length, _MOST_ROWS) + 1))
    ]
    trace = (
        tr_format("Trace the first {rows} moves of a game with best play.", rows=_MOST_ROWS)
        if len(pile) > _MOST_ROWS
        else tr("Trace a game with best play.")
    )
    columns = _COLUMNS if names_remainders else _COLUMNS[:-1]
    return Exercise(
        join_sentences(stones, TURNS, RULES),
        questions,
        join_sentences(trace, tr("There may be several, and you may not need every row.")),
        columns,
        [row[: len(columns)] for row in rows],
        numbered_blanks(min(len(pile), _MOST_ROWS), columns),
    )
