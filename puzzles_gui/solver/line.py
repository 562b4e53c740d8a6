"""A whole game in closed form, so that any move of it is found in constant time."""

from typing import NamedTuple

from puzzles_gui.solver.stones import Counts, Player, Position


class Line(NamedTuple):
    """The game that follows an opening when nobody loses sooner than they must.

    Every safe move after the opening leads to the same result, so one order stands for all:
    the forced alternation, then the remainder-0 stones, then the losing stone if one is left.
    """

    counts: Counts
    opening: int
    forced: int
    winner: Player
    length: int

    @staticmethod
    def opened_with(counts: Counts, opening: int) -> "Line":
        start = Position(counts)
        following, outcome = start.after(opening), start.outcome_after(opening)
        forced = following.forced_moves() if following else 0
        return Line(counts, opening, forced, outcome.winner, outcome.moves)

    @staticmethod
    def perfect(counts: Counts) -> "Line":
        """A perfect game on a pile that has stones."""
        return Line.opened_with(counts, Position(counts).best_move())

    @property
    def safe(self) -> int:
        """How many moves keep the sum off a multiple of 3."""
        return 1 + self.forced + self.counts[0] if self.opening else 0

    @property
    def runs_out(self) -> bool:
        """Whether the game ends because no stones are left, with no losing move."""
        return self.safe == self.length

    def move(self, number: int) -> int:
        """The remainder taken on move `number`, counting from 1."""
        if number == 1:
            return self.opening
        if number <= 1 + self.forced:
            return 3 - self.opening if number % 2 else self.opening
        if number <= self.safe:
            return 0
        return self.opening if self.forced % 2 else 3 - self.opening

    def left_after(self, moves: int) -> Counts:
        left = list(self.counts)
        safe = min(moves, self.safe)
        if safe:
            forced = min(safe - 1, self.forced)
            left[self.opening] -= 1 + (forced + 1) // 2
            left[3 - self.opening] -= forced // 2
            left[0] -= safe - 1 - forced
        if moves > safe:
            left[self.move(moves)] -= 1
        return left[0], left[1], left[2]

    def position_after(self, moves: int) -> Position | None:
        """The position after so many moves, or None after the losing move."""
        if moves > self.safe:
            return None
        left = self.left_after(moves)
        remainder = (self.counts[1] - left[1] + 2 * (self.counts[2] - left[2])) % 3
        return Position(left, remainder, Player.BOB if moves % 2 else Player.ALICE)
