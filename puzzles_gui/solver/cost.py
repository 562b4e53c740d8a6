"""What binary search costs over all picks, without visiting them."""

from puzzles_gui.solver.search import middle, worst_case_guesses


def picks_by_guesses(n: int) -> dict[int, int]:
    """For each number of guesses, how many picks need exactly that many."""
    worst = worst_case_guesses(n)
    full_levels = {guesses: 1 << (guesses - 1) for guesses in range(1, worst)}
    return full_levels | {worst: n - sum(full_levels.values())}


def total_guesses(n: int) -> int:
    """The guesses for all n picks together. Dividing by n gives the exact average."""
    return sum(guesses * picks for guesses, picks in picks_by_guesses(n).items())


def pick_needing(n: int, guesses: int) -> int:
    if not 1 <= guesses <= worst_case_guesses(n):
        raise ValueError("no pick needs that many guesses")
    low = 1
    for _ in range(guesses - 1):
        low = middle(low, n) + 1  # The upper half is never the smaller one.
    return middle(low, n)
