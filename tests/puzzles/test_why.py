"""What the Why view says and draws, against exhaustive search."""

import re
from functools import cache
from itertools import accumulate, count, takewhile

import pytest

from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Disc, Label
from puzzles_gui.puzzles.stones.model.why_steps import Topic, why_steps
from tests import oracle
from tests.boards import pile, stage
from tests.puzzles.test_stone_play import reason_for
from tests.puzzles.why_claims import (
    NUMERALS,
    PILES,
    about_a_game,
    about_a_pile,
    game,
    is_safe,
    unproved,
    winning,
)

pytestmark = pytest.mark.usefixtures("qapp")

AREA = Rect(0, 0, 880, 360)
LONGEST_CAPTION = 180
BADGES = {"Alice": "Opening wins", "Bob": "Opening loses"}
TABLES = [Topic.NO_PASS, Topic.ONE_HEAP, Topic.PASS_TIMING, Topic.GAPS, Topic.SMALLER_HEAP]


@cache
def explained(counts):
    return pile(oracle.stones_of(counts)).with_display(view="why")


def last_step_on(topic, counts):
    steps = [step for step, (each, _) in enumerate(why_steps()) if each is topic]
    return explained(counts).at(steps[-1])


def drawn(board):
    """Each shape's text by its id, with the lines of a paragraph joined."""
    texts = {}
    for shape in stage(board, AREA):
        text = shape.text if isinstance(shape, Label | Disc) else ""
        id = re.sub(r"(?:(?<=note)|(?<=title))\.\d+$", "", shape.id)
        texts[id] = f"{texts.get(id, '')} {text}".strip()
    return texts


def cards(texts, prefix):
    return list(takewhile(texts.__contains__, (f"{prefix}{index}" for index in count())))


def slots(texts, card):
    return list(takewhile(lambda id: f"{id}.who" in texts, (f"{card}.{i}" for i in count())))


def moves_on(texts, card, folded=()):
    """The stones taken, once the name over each and the sum under it have been checked."""
    moves = []
    for slot in slots(texts, card):
        if f"{slot}.fold" in texts:
            hidden = int(texts[f"{slot}.who"].removesuffix(" more"))
            moves += folded[len(moves) : len(moves) + hidden]
        elif f"{slot}.stone" in texts:
            moves.append(int(texts[f"{slot}.stone"]))
            player = "Alice" if len(moves) % 2 else "Bob"
            assert texts[f"{slot}.who"] == (player if moves[-1] else f"{player} passes")
            assert texts[f"{slot}.sum"] == str(sum(moves) % 3 or "0 ✗")
    assert all(total % 3 for total in accumulate(moves[:-1]))
    return moves


def check_game(texts, card, played):
    moves, needed = moves_on(texts, card, played.order), played.needed
    assert [move for move in moves if move] == played.order + ([3 - needed] if needed else [])
    assert moves.count(0) == played.counts[0] % 2
    ghosts, left = [], {}
    for index, slot in enumerate(slots(texts, card)):
        if f"{slot}.ghost" in texts:
            ghosts.append((int(texts[f"{slot}.ghost"]), texts[f"{card}.{index - 1}.sum"]))
        if f"{slot}.left" in texts:
            left[int(texts[f"{slot}.left"])] = int(texts[f"{slot}.who"].removesuffix(" left"))
    assert ghosts == ([(needed, str(needed))] if needed else [])
    assert left == {r: n for r in (1, 2) if (n := played.counts[r] - moves.count(r))}
    assert texts[f"{card}.winner.text"] == BADGES[played.winner]
    assert not unproved(texts[f"{card}.note"], about_a_game(played) | about_a_pile(played.counts))


def table_game(texts, card):
    """The game that a row claims to show, from its own words and passes."""
    ones, twos = re.fullmatch(r"1s: (\d), 2s: (\d)", texts[f"{card}.heaps"]).groups()
    return game((moves_on(texts, card).count(0), int(ones), int(twos)))


def test_every_caption_is_true_and_short():
    for counts in PILES:
        for step, (topic, _) in enumerate(why_steps()):
            caption, claims = explained(counts).at(step).page.caption.text, about_a_pile(counts)
            assert len(caption) <= LONGEST_CAPTION
            if topic is Topic.RULE:
                assert caption == reason_for(counts)
            else:
                assert not unproved(caption, claims), counts


@pytest.mark.parametrize("counts", [(0, 2, 2), (1, 4, 1)])
def test_every_title_and_the_rule_are_true(counts):
    for step in range(explained(counts).last_step + 1):
        texts = drawn(explained(counts).at(step))
        assert not unproved(texts["why.title"], {})
    assert "return abs(c[1] - c[2]) >= 3" in " ".join(texts.values()).replace("  ", " ")
    texts = drawn(last_step_on(Topic.RULE, counts))
    for id in ("rule.half0.text", "rule.half1.text"):
        assert not unproved(texts[id], {})
    assert texts["rule.half1.text"].startswith("One pass")


def test_a_false_or_unknown_sentence_is_caught():
    sentences = ["No 2 is left.", "Bob must take a 1.", "The maps show the same nearby."]
    assert unproved(" ".join(sentences), about_a_game(game((0, 4, 0)))) == sentences


def test_the_heaps_are_counted_and_the_passes_paired_off():
    for counts in [*PILES, (21, 9, 30), (20, 0, 9)]:
        texts = drawn(last_step_on(Topic.REMAINDERS, counts))
        assert tuple(int(texts[f"heap{r}.count"].split()[0]) for r in range(3)) == counts
        stones = oracle.stones_of(counts)
        for id, value in enumerate(stones):
            if f"stone{id}" in texts:
                assert (texts[f"stone{id}"], texts[f"was{id}"]) == (str(value % 3), f"was {value}")
        texts = drawn(last_step_on(Topic.PASS_BACK, counts))
        hidden = int(texts.get("heap0.more.0", "0").split()[0])
        assert 2 * len(cards(texts, "pair")) + ("unpaired" in texts) + hidden == counts[0]
        assert ("unpaired" in texts) == counts[0] % 2


def test_the_examples_of_passes_are_played_right():
    texts = drawn(last_step_on(Topic.PASSES, (1, 1, 1)))
    for passes, player in enumerate(["Bob", "Alice"]):
        assert moves_on(texts, f"passes{passes}") == [1, *[0] * passes, 1]
        assert texts[f"passes{passes}.name"].lower().startswith(NUMERALS[passes])
        assert texts[f"passes{passes}.note"] == f"{player} takes the second 1."


def test_the_winner_answers_each_pass_with_a_pass_and_wins_the_same_game():
    texts = drawn(last_step_on(Topic.PASS_BACK, (1, 1, 1)))
    plain, *others = (moves_on(texts, card) for card in cards(texts, "back"))
    assert (game((0, 2, 2)).winner, plain) == ("Alice", [*game((0, 2, 2)).order, 2])
    for moves in others:
        bobs = moves.index(0)
        assert (bobs % 2, moves[bobs + 1], [each for each in moves if each]) == (1, 0, plain)
    assert len({moves.index(0) for moves in others}) == 2


def test_the_forced_orders_and_the_safe_stones_are_right():
    texts = drawn(last_step_on(Topic.ORDERS, (1, 1, 1)))
    for r in (1, 2):
        moves = moves_on(texts, f"orders{r - 1}")
        assert moves == game((0, 5, 5), r).order[:6]
        (bobs,), (alices,) = set(moves[1::2]), set(moves[2::2])
        assert texts[f"orders{r - 1}.note"] == (
            f"With no pass, Bob always needs a {bobs}, and Alice then needs a {alices}."
        )
        for stone in (1, 2):
            assert texts[f"sum{r}.{stone}.sum"] == str((r + stone) % 3 or "0 ✗")
            assert texts[f"sum{r}.{stone}.verdict"] == ("safe" if is_safe(r, stone) else "loses")


def test_both_openings_of_every_pile_are_played_right():
    for counts in [*PILES, (3, 30, 12), (2, 12, 30)]:
        texts = drawn(last_step_on(Topic.OPENINGS, counts))
        for opening in (1, 2):
            card = f"opening{opening - 1}"
            if counts[opening]:
                check_game(texts, card, game(counts, opening))
                assert len(slots(texts, card)) <= 11
            else:
                assert texts[f"{card}.note"] == f"This pile has no {opening}s."


@pytest.mark.parametrize(
    ("topic", "passes", "gaps"),
    [
        (Topic.NO_PASS, 0, {"Fewer 1s": -1, "Equal heaps": 0, "More 1s": 1, "Far more 1s": 3}),
        (Topic.ONE_HEAP, 0, {"One stone": 1, "Two stones": 2, "Three stones": 3}),
        (Topic.PASS_TIMING, 1, {"Pass early": 0, "Pass midway": 0, "Pass last": 0}),
        (Topic.GAPS, 1, {"Gap 0": 0, "Gap 1": 1, "Gap 2": 2, "Gap 3": 3}),
        (Topic.SMALLER_HEAP, 1, {"Gap 1": -1, "Gap 2": -2, "Gap 3": -3}),
    ],
)
def test_each_table_plays_the_games_that_it_names(topic, passes, gaps):
    texts = drawn(last_step_on(topic, (1, 1, 1)))
    found = {}
    for card in cards(texts, topic.name.lower()):
        played = table_game(texts, card)
        check_game(texts, card, played)
        assert played.counts[0] == passes
        found[texts[f"{card}.name"]] = played.counts[1] - played.counts[2]
    assert found == gaps


def test_the_pass_moves_through_one_game():
    texts = drawn(last_step_on(Topic.PASS_TIMING, (1, 1, 1)))
    games = [moves_on(texts, card) for card in cards(texts, "pass_timing")]
    assert games == [[1, 0, 1, 2, 2], [1, 1, 0, 2, 2], [1, 1, 2, 0, 2]]


def test_the_spare_stones_of_each_gap_are_ringed():
    texts = drawn(last_step_on(Topic.GAPS, (1, 1, 1)))
    ringed = [
        [index for index, slot in enumerate(slots(texts, card)) if f"{slot}.spare" in texts]
        for card in cards(texts, "gaps")
    ]
    assert ringed == [[], [0], [0, 3], [0, 3, 6]]


@pytest.mark.parametrize("counts", [(2, 2, 2), (3, 4, 1)])
def test_no_pass_comes_before_one_pass_and_each_table_asks_first(counts):
    told = []
    for step in range(explained(counts).last_step + 1):
        texts = drawn(explained(counts).at(step))
        for table in ("no_pass", "gaps"):
            if rows := cards(texts, table):
                told.append((table, sum(f"{row}.winner" in texts for row in rows)))
    assert told == [*(("no_pass", n) for n in (0, 2, 4)), *(("gaps", n) for n in (0, 3, 4))]


def test_the_outlined_game_ends_as_the_pile_does():
    for counts in PILES:
        like = []
        for topic in TABLES:
            texts = drawn(last_step_on(topic, counts))
            rows = cards(texts, topic.name.lower())
            like += [table_game(texts, row) for row in rows if f"{row}.like" in texts]
        assert len(like) == any(counts[1:])
        for row in like:
            opening = min(winning(counts), default=1 if counts[1] >= counts[2] else 2)
            own = game(counts, opening)
            assert (row.winner, row.trapped) == (oracle.solve(counts)[0], own.trapped)
            assert row.counts[0] == counts[0] % 2
