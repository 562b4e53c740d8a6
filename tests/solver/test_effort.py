from puzzles_gui.solver.effort import memoised_visits, plain_visits
from tests import oracle


def visit(stones, total, seen):
    seen.append((oracle.counts_of(stones), total % 3))
    for i, stone in enumerate(stones):
        if (total + stone) % 3:
            visit(stones[:i] + stones[i + 1 :], total + stone, seen)
    return seen


def test_the_figures_are_those_of_real_recursions():
    for counts in oracle.piles(3):
        seen = visit(oracle.stones_of(counts), 0, [])
        assert (plain_visits(counts), memoised_visits(counts)) == (len(seen), len(set(seen)))


def test_a_large_pile_is_not_counted_out():
    assert plain_visits((333_333, 333_333, 333_333)) is None
    assert plain_visits((0, 1_000_000, 0)) == 1 + 10**6 + 10**6 * 999_999
