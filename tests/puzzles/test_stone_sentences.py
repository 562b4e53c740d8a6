"""Every sentence about a stone game is a known claim, and true by exhaustive search."""

import re
from collections import Counter
from typing import NamedTuple

import pytest

from tests import oracle
from tests.boards import answer, caption, examples, pile, shown, take

PILES = [*oracle.piles(2), (1, 3, 0), (1, 1, 4), (0, 3, 5), (3, 3, 1)]


class Game(NamedTuple):
    """The truth, worked out from the stones' values alone."""

    pile: tuple
    taken: tuple

    @property
    def left(self):
        return list((Counter(self.pile) - Counter(self.taken)).elements())

    @property
    def total(self):
        return sum(self.taken)

    @property
    def turn(self):
        return ("Alice", "Bob")[len(self.taken) % 2]

    @property
    def lost(self):
        return bool(self.taken) and self.total % 3 == 0

    @property
    def over(self):
        return self.lost or not self.left

    @property
    def best(self):
        position = oracle.counts_of(self.left), self.total % 3, self.turn
        return (self.turn, 0) if self.lost else oracle.solve(*position)

    @property
    def safe(self):
        return {stone for stone in self.left if (self.total + stone) % 3}

    @property
    def winning(self):
        return {stone for stone in self.left if self.after(stone).best[0] == self.turn}

    @property
    def best_stones(self):
        winner, moves = self.best
        return {stone for stone in self.left if self.after(stone).best == (winner, moves - 1)}

    def after(self, stone):
        return Game(self.pile, (*self.taken, stone))

    def until(self, moves):
        return Game(self.pile, self.taken[:moves])

    def named(self, words):
        numbers = set(map(int, re.findall(r"\d+", words)))
        return {s for s in self.left if s % 3 in numbers} if "remainder" in words else numbers


def took(game, player, stone, total):
    return (player, int(stone), int(total)) == (game.until(-1).turn, game.taken[-1], game.total)


def moves_next(game, player):
    return not game.over and player == game.turn


def threw_away(game, move, stones):
    before, after = game.until(move - 1), game.until(move)
    return before.best[0] == before.turn != after.best[0] and before.named(stones) == before.winning


def asks(game, total, player, right):
    return int(total) == game.total and moves_next(game, player) and right and len(game.left) > 1


WHO, STONES = "(Alice|Bob)", r"((?:a stone of remainder )?\d+(?:(?:,| or) \d+)*)"
TAKES = rf"{WHO} takes (\d+) and the sum is (\d+)"
WHICH = rf"The sum is (\d+); Which stone can {WHO} take"

CLAIMS = {
    "The pile is empty|No stones yet": lambda g: not g.pile,
    "Alice goes first|You are Alice, and go first|You are Bob": lambda g: not g.taken,
    "The computer plays Alice, and goes first|Both sides play their best": lambda g: not g.taken,
    rf"Who will win\?|Who wins this pile with best play\?|Choose {WHO} or .*": lambda g, _: (
        not g.over
    ),
    f"{WHO} wins": lambda g, player: g.best[0] == player,
    f"{WHO} wins with best play": lambda g, player: not g.over and g.best[0] == player,
    f"Game over: {WHO} wins": lambda g, player: g.over and g.best[0] == player,
    "Game over": lambda g: g.over,
    f"{WHO} made the sum divisible by 3": lambda g, player: g.lost and player != g.turn,
    "The stones ran out": lambda g: not g.left and not g.lost,
    "The stones have run out, so Bob wins, whoever is next": lambda g: not g.left and not g.lost,
    "Whoever does that loses": lambda g: g.lost,
    f"Whoever does that loses, so {WHO} wins": lambda g, player: g.lost and player == g.turn,
    r"With best play, in (\d+) moves?": lambda g, n: not g.taken and int(n) == g.best[1],
    r"With best play from here, in (\d+) more moves?": lambda g, n: int(n) == g.best[1],
    "With best play from here": lambda g: not g.over,
    "Every opening loses for Alice": lambda g: not g.taken and not g.winning,
    "She can open with any stone": lambda g: not g.taken and g.winning == set(g.pile),
    f"She must open with {STONES}": lambda g, s: g.named(s) == g.winning != set(g.pile),
    f"Alice could have won by opening with {STONES}": lambda g, s: threw_away(g, 1, s),
    f"That throws away the win, which {STONES} would have kept": lambda g, s: threw_away(
        g, len(g.taken), s
    ),
    TAKES: lambda g, *move: took(g, *move) and not g.over,
    f"{TAKES}, which is divisible by 3": lambda g, *move: took(g, *move) and g.lost,
    f"{TAKES}, not divisible by 3": lambda g, *move: took(g, *move) and not g.lost,
    f"{TAKES}: the same remainder, so that only passes the turn": lambda g, *move: (
        took(g, *move) and g.taken[-1] % 3 == 0 and not g.over
    ),
    f"{WHO} is next": moves_next,
    f"{WHO} is stuck: every stone that is left makes a multiple of 3": lambda g, player: (
        moves_next(g, player) and not g.safe
    ),
    f"Every stone that is left is safe for {WHO}": lambda g, player: (
        moves_next(g, player) and g.safe == set(g.left)
    ),
    # Advice and questions claim that there is a way to follow them.
    rf"{WHO} must not take a remainder-(\d) stone now": lambda g, player, r: (
        moves_next(g, player) and g.safe and {s % 3 for s in set(g.left) - g.safe} == {int(r)}
    ),
    rf"Which stones can {WHO} add without making a multiple of 3\?": lambda g, player: (
        moves_next(g, player) and g.safe
    ),
    rf"{WHICH} to win\?": lambda g, total, player: asks(g, total, player, g.winning),
    rf"{WHICH} without losing at once\?": lambda g, total, player: asks(g, total, player, g.safe),
}
BEST_MOVE = {f"The best move is {STONES}": lambda g, s: g.named(s) == g.best_stones}
INSTRUCTIONS = {
    "Add a stone and see who wins, or press Next to watch a perfect game",
    "Add a stone to see who wins",
    "Click or drag a stone to take it, or press Next for a best move",
    "Click or type a stone, or press Next to see",
    "Drag in a first stone, click one, or type some under Stones",
    "Look at the three heaps, and think about who can win",
    "Make a prediction",
    "Play it out, or turn on Hints",
    "Press Next for the question",
    "Press Next to go through the game",
    "Type some stones, or build a pile in the Pile view",
}


def sentences(text):
    text = re.sub(r"(The sum is \d+)\. Which", r"\1; Which", text)
    return [part.rstrip(".") for part in re.split(r"(?<=[.?!])\s+", text) if part]


def check(text, game, claims=CLAIMS):
    for sentence in set(sentences(text)) - INSTRUCTIONS:
        found = [(m, holds) for c, holds in claims.items() if (m := re.fullmatch(c, sentence))]
        assert found, f"Unknown: {sentence}"
        assert all(holds(game, *m.groups()) for m, holds in found), f"False: {sentence} in {game}"


def game_of(board):
    taken = (shown(board).game.move(n + 1).stone.value for n in range(board.activity.moves_made))
    return Game(tuple(stone.value for stone in board.activity.pile), tuple(taken))


def check_board(board):
    verdict = board.page.verdict
    said = caption(board).removeprefix(board.activity.exchange.feedback).strip()
    for text in (said, verdict.title, verdict.detail, verdict.one_line):
        check(text, game_of(board))


def check_question(board):
    """The question, its answer, and the reply to every answer that can be given."""
    game, secret = game_of(board), board.activity.teachers_answer(board.display, board.audience)
    check_board(board)
    if choices := board.page.prompt.choices:
        check(secret, game, CLAIMS | BEST_MOVE)
        for choice in choices:
            told, right = board.after(choice.action), choice.text == game.best[0]
            assert told.activity.exchange.feedback == ("Right!" if right else f"Not {choice.text}.")
            check_board(told)
        return
    right = game.winning if "to win" in caption(board) else game.safe
    answers = {
        f"{WHO} (?:can|could) take {STONES}": lambda g, p, s: p == g.turn and g.named(s) == right,
        f"The answer is {STONES}": lambda g, s: g.named(s) == right,
    }
    check(
        f"{secret} {board.forward().activity.exchange.feedback}", game, CLAIMS | BEST_MOVE | answers
    )
    for stone in game.left:
        replies = {
            "Right!": lambda g: stone in right,
            f"Not {stone}: it is safe, but loses later": lambda g: stone in g.safe - g.winning,
            f"Not {stone}: {game.total + stone} is divisible by 3": lambda g: stone not in g.safe,
        }
        answered = answer(board, stone)
        assert answered.activity.exchange.feedback.startswith("Right" if stone in right else "Not")
        check(answered.activity.exchange.feedback, game, answers | replies)
        check_board(answered)


def check_moment(board):
    check_board(board)
    if (following := board.forward()) and following.page.asking:
        check_question(following)


def every_line(board):
    yield board
    for remainder in board.activity.position.legal_moves() if board.activity.position else ():
        yield from every_line(take(board, shown(board).game.heap(remainder, 1)[0].value))


@pytest.mark.parametrize("ask_first", [False, True])
@pytest.mark.parametrize(("hints", "grouped"), [(False, False), (False, True), (True, True)])
def test_every_sentence_in_play_is_true(ask_first, hints, grouped):
    keys = {"mode": "play", "computer": "nobody", "hints": hints, "grouped": grouped}
    for counts in PILES:
        board = pile(oracle.stones_of(counts), **keys).with_audience(ask_first=ask_first)
        for moment in every_line(board):
            check_moment(moment)


@pytest.mark.parametrize("ask_first", [False, True])
@pytest.mark.parametrize(
    ("mode", "computer"), [("build", None), ("play", "alice"), ("play", "bob")]
)
def test_every_sentence_about_a_perfect_game_is_true(ask_first, mode, computer):
    for counts in oracle.piles(4):
        board = pile(oracle.stones_of(counts), mode=mode, computer=computer)
        board = board.with_audience(ask_first=ask_first)
        while board:
            check_moment(board)
            check_board(board.with_display(printed=True))
            board = board.forward()


def winner_of(stones):
    return oracle.solve(oracle.counts_of(stones))[0]


REMARKS = {
    "Whichever stone Alice takes, Bob must make 3": lambda g: all(
        g.after(stone).left == [3 - stone] for stone in g.pile
    ),
    "Alice must open from the smaller heap": lambda g: g.winning == {min(g.pile, key=g.pile.count)},
    "The stones run out on Alice's turn": lambda g: g.best == ("Bob", len(g.pile)) == ("Bob", 2),
    "The 3 passes the losing move to Bob": lambda g: (
        (winner_of(g.pile), winner_of(g.pile[1:]), g.pile[0]) == ("Alice", "Bob", 3)
    ),
    "Every stone gets taken safely": lambda g: g.best == ("Bob", len(g.pile)) and sum(g.pile) % 3,
    "The game ends on its first move": lambda g: g.best[1] == 1,
    "It ends as the pile 1, 2 does": lambda g: g.best[0] == winner_of([1, 2]),
}


@pytest.mark.parametrize("example", examples(), ids=lambda example: example.text)
def test_an_examples_remark_about_its_pile_is_true(example):
    board = pile().after(example.action)
    check(board.page.caption.statement, game_of(board), REMARKS)


@pytest.mark.parametrize(
    ("sentence", "fault"),
    [("Bob must not take a remainder-2 stone now.", "False"), ("Bob is happy.", "Unknown")],
)
def test_a_false_or_unknown_sentence_is_caught(sentence, fault):
    with pytest.raises(AssertionError, match=fault):
        check(sentence, Game((1, 2), (1,)))
