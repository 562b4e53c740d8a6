"""Who wins Stone Game IX, from any position, in constant time."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

Counts = tuple[int, int, int]
"""How many stones have remainder 0, 1 and 2."""

REMAINDERS = (0, 1, 2)


class Player(Enum):
    ALICE = "Alice"
    BOB = "Bob"

    @property
    def other(self) -> "Player":
        return Player.BOB if self is Player.ALICE else Player.ALICE


@dataclass(frozen=True)
class Outcome:
    """The result of perfect play. `moves` includes a losing move."""

    winner: Player
    moves: int


@dataclass(frozen=True)
class GameOver:
    """How a game ended."""

    winner: Player


@dataclass(frozen=True)
class Position:
    """The stones left, the sum's remainder and whose turn it is. Remainder 0 is the start."""

    counts: Counts
    remainder: int = 0
    turn: Player = Player.ALICE

    def __post_init__(self) -> None:
        object.__setattr__(self, "counts", tuple(self.counts))
        if len(self.counts) != 3 or not all(isinstance(c, int) and c >= 0 for c in self.counts):
            raise ValueError("counts must be three whole numbers, 0 or more")
        if self.remainder not in REMAINDERS:
            raise ValueError("remainder must be 0, 1 or 2")
        if not isinstance(self.turn, Player):
            raise ValueError("turn must be Player.ALICE or Player.BOB")
        if self.remainder == 0 and self.turn is not Player.ALICE:
            raise ValueError("remainder 0 means that no move has been made, so it is Alice's turn")

    def legal_moves(self) -> tuple[int, ...]:
        """The remainders that still have a stone."""
        return tuple(r for r in REMAINDERS if self.counts[r])

    def safe_moves(self) -> tuple[int, ...]:
        """The moves that do not lose at once."""
        return tuple(r for r in self.legal_moves() if (self.remainder + r) % 3)

    def winning_moves(self) -> tuple[int, ...]:
        """The moves after which the mover wins with best play."""
        return tuple(r for r in self.legal_moves() if self.outcome_after(r).winner is self.turn)

    def best_moves(self) -> tuple[int, ...]:
        """The moves that win soonest or, failing that, lose latest."""
        best = self.outcome()
        return tuple(r for r in self.legal_moves() if self.outcome_after(r) == best)

    def best_move(self) -> int:
        """One of the best moves. Where it makes no difference, remainder 0 is kept for last."""
        return min(self.best_moves(), key=lambda move: move or 3)

    def after(self, move: int) -> "Position | None":
        """The position once a stone of remainder `move` is taken, or None if that loses."""
        if move not in self.legal_moves():
            raise ValueError(f"there is no stone of remainder {move}")
        remainder = (self.remainder + move) % 3
        if remainder == 0:
            return None
        c0, c1, c2 = (count - (r == move) for r, count in enumerate(self.counts))
        return Position((c0, c1, c2), remainder, self.turn.other)

    def game_over_after(self, move: int) -> GameOver | None:
        """How `move` ends the game, if it does."""
        following = self.after(move)
        if following is None:
            return GameOver(self.turn.other)
        return None if any(following.counts) else GameOver(Player.BOB)

    def outcomes(self) -> dict[int, Outcome]:
        return {move: self.outcome_after(move) for move in self.legal_moves()}

    def outcome_after(self, move: int) -> Outcome:
        """The result of `move` and then perfect play, counting `move` itself."""
        following = self.after(move)
        if following is None:
            return Outcome(self.turn.other, 1)
        rest = following.outcome()
        return Outcome(rest.winner, rest.moves + 1)

    def outcome(self) -> Outcome:
        """Who wins from here with perfect play, and in how many moves."""
        if self.remainder == 0:
            openings = [self.outcome_after(r) for r in self.legal_moves()]
            return max(openings, key=_value_to_alice, default=Outcome(Player.BOB, 0))
        safe = self.counts[0] + self.forced_moves()
        if safe == sum(self.counts):
            return Outcome(Player.BOB, safe)
        stuck = self.turn.other if safe % 2 else self.turn
        return Outcome(stuck.other, safe + 1)

    def forced_moves(self) -> int:
        """After the opening: how long remainders 1 and 2 can alternate before one runs out."""
        same, opposite = self.counts[self.remainder], self.counts[-self.remainder]
        return 2 * same if same <= opposite else 2 * opposite + 1


def _value_to_alice(outcome: Outcome) -> tuple[bool, int]:
    wins = outcome.winner is Player.ALICE
    return wins, -outcome.moves if wins else outcome.moves


def counting_rule(counts: Counts) -> Player:
    """The winner of a whole game, by the two-line rule that the app teaches."""
    c0, c1, c2 = counts
    wins = abs(c1 - c2) > 2 if c0 % 2 else c1 > 0 and c2 > 0
    return Player.ALICE if wins else Player.BOB


def count_remainders(stones: Iterable[int]) -> Counts:
    try:
        # Counting bytes runs in C. A negative stone gives -1, which is no byte.
        remainders = bytearray([stone % 3 if stone >= 0 else -1 for stone in stones])
    except (TypeError, ValueError) as error:
        raise ValueError("every stone must be a whole number, 0 or more") from error
    c1, c2 = remainders.count(1), remainders.count(2)
    return len(remainders) - c1 - c2, c1, c2


def alice_wins(stones: Iterable[int]) -> bool:
    """Whether Alice, moving first, wins with best play."""
    return counting_rule(count_remainders(stones)) is Player.ALICE
