import pytest

from puzzles_gui.solver import Outcome, Player, Position, alice_wins
from puzzles_gui.solver.line import Line
from tests import oracle

STATES = [(0, Player.ALICE)] + [(r, player) for r in (1, 2) for player in Player]


def test_every_position_up_to_12_of_each_matches_exhaustive_search():
    for counts in oracle.piles(12):
        assert alice_wins(oracle.stones_of(counts)) == (oracle.solve(counts)[0] == "Alice")
        for remainder, turn in STATES:
            position = Position(counts, remainder, turn)
            best = oracle.solve(counts, remainder, turn.value)
            results = oracle.results(counts, remainder, turn.value)
            assert position.outcome() == Outcome(Player(best[0]), best[1])
            assert list(position.best_moves()) == [r for r in results if results[r] == best]
            winning = [r for r in results if results[r][0] == turn.value]
            assert list(position.winning_moves()) == winning


def test_a_perfect_line_is_best_at_every_move():
    for counts in filter(any, oracle.piles(7)):
        line = Line.perfect(counts)
        assert (line.winner.value, line.length) == oracle.solve(counts)
        left, total, player = counts, 0, "Alice"
        for number in range(1, line.length + 1):
            assert line.position_after(number - 1) == Position(left, total, Player(player))
            move = line.move(number)
            assert oracle.results(left, total, player)[move] == oracle.solve(left, total, player)
            left, total, player = (
                oracle.without(left, move),
                (total + move) % 3,
                oracle.other(player),
            )
            assert line.left_after(number) == left
        assert line.runs_out == (total != 0)


def test_huge_positions_need_no_search():
    assert Position((0, 10**18, 10**18)).outcome() == Outcome(Player.ALICE, 2 * 10**18)


def test_any_iterable_will_do():
    assert alice_wins(iter([1, 4, 2, 5])) is True
    assert alice_wins([]) is False


@pytest.mark.parametrize(
    "call",
    [
        lambda: alice_wins([1, -2]),
        lambda: alice_wins([1.5]),
        lambda: Position((0, -1, 0)),
        lambda: Position((1, 1)),
        lambda: Position((1, 1, 1), 3),
        lambda: Position((1, 1, 1), 0, Player.BOB),
        lambda: Position((0, 1, 1)).after(0),
    ],
)
def test_nonsense_is_refused(call):
    with pytest.raises(ValueError, match=r"stone|must|means"):
        call()
