import random

from tests import oracle
from tests.boards import board_of


def test_edits_match_a_plain_list_across_chunks():
    rng = random.Random(1)
    values = [rng.randrange(10**9) for _ in range(4100)]
    original = pile = board_of(puzzle="stones", stones=values).case.pile
    for _ in range(60):
        if rng.random() < 0.4:
            values.append(rng.randrange(100))
            pile = pile.plus(values[-1])
        else:
            index = rng.choice([0, 2047, -1, rng.randrange(len(values))])
            pile = pile.minus(list(pile)[index])
            del values[index]
        assert [stone.value for stone in pile] == values
        assert pile.counts == oracle.counts_of(values)
        heap = [value for value in reversed(values) if value % 3 == 1]
        depth = rng.randrange(len(heap))
        assert pile.from_top(1, depth).value == heap[depth]
        assert pile.top_sum(1, depth) == sum(heap[:depth])
    assert len(list(original)) == 4100


def test_a_perfect_game_takes_real_stones_once_each_and_adds_them_up():
    for counts in filter(any, oracle.piles(4)):
        case = board_of(puzzle="stones", stones=oracle.stones_of(counts)).case
        game, left, total = case.game, set(case.pile), 0
        for number in range(1, game.length + 1):
            move = game.move(number)
            left.remove(move.stone)
            total += move.stone.value
            assert move.total == total
            assert {stone for r in range(3) for stone in game.heap(number, r, 9)} == left
            assert (move.over is not None) == (number == game.length)
        assert (move.over.winner.value, game.length) == oracle.solve(counts)
