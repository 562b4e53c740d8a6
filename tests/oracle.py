"""Slow, obvious answers that share no code with the solver."""

from functools import cache
from itertools import product


def piles(most):
    return product(range(most + 1), repeat=3)


def counts_of(stones):
    return tuple(sum(stone % 3 == r for stone in stones) for r in range(3))


def stones_of(counts):
    return [3 * i + (r or 3) for r, count in enumerate(counts) for i in range(count)]


def other(player):
    return "Bob" if player == "Alice" else "Alice"


def without(counts, move):
    return tuple(count - (r == move) for r, count in enumerate(counts))


def results(counts, total=0, player="Alice"):
    """The winner and the length of the game after each possible move."""
    found = {}
    for move in range(3):
        if counts[move] and (total + move) % 3 == 0:
            found[move] = (other(player), 1)
        elif counts[move]:
            winner, moves = solve(without(counts, move), (total + move) % 3, other(player))
            found[move] = (winner, moves + 1)
    return found


@cache
def solve(counts, total=0, player="Alice"):
    """The winner and the length of the game, by trying every move."""
    options = list(results(counts, total, player).values())
    if not options:
        return ("Bob", 0)
    wins = [option for option in options if option[0] == player]
    return min(wins) if wins else max(options)


def guesses(n, pick):
    """The guesses of a search that really throws away half of a list."""
    candidates, tried = range(1, n + 1), []
    while pick not in tried:
        index = (len(candidates) - 1) // 2
        tried.append(candidates[index])
        candidates = candidates[:index] if tried[-1] > pick else candidates[index + 1 :]
    return tried
