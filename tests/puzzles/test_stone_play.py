"""Play and hints, against exhaustive search."""

import random
import re
from itertools import cycle

import pytest

from puzzles_gui.activities.listings import LISTED_LANGUAGES, load_listing
from puzzles_gui.checker.languages.table import CPP, JAVA, PYTHON
from tests import oracle
from tests.boards import (
    caption,
    choose,
    end,
    examples,
    in_mode,
    pile,
    shown,
    side,
    side_views,
    stage,
    take,
    views,
)
from tests.compilers import run_program, source_of
from tests.driver import texts_of

PILES = list(filter(any, oracle.piles(5)))


def check_every_line(board, counts, total, player, seen):
    """Lines that reach the same position go on in the same way, so each is followed once."""
    if (counts, total) in seen:
        return
    seen.add((counts, total))
    results, best = oracle.results(counts, total, player), oracle.solve(counts, total, player)
    assert board.page.verdict.title == f"{best[0]} wins"
    opponent, _ = board.page.stage.game_controls
    assert board.page.pace.computer_to_move == (opponent.text == f"Computer plays {player}")
    frame = stage(board)
    if board.page.pace.computer_to_move:
        assert results[shown(board.forward()).last_move.stone.remainder] == best
    for move, (winner, length) in results.items():
        fatal = (total + move) % 3 == 0
        mark = "✓" if winner == player else "✗"
        expected = "✗ Loses at once" if fatal else f"{mark} {winner} wins in {length}"
        assert texts_of(each for each in frame if each.id.startswith(f"hint{move}")) == [expected]
        after = take(board, shown(board).game.heap(move, 1)[0].value)
        threw_it = best[0] == player and winner != player
        mistake = shown(after).mistake
        assert (bool(mistake) and mistake.move == shown(after).last_move) == threw_it
        left = oracle.without(counts, move)
        if fatal or not any(left):
            assert shown(after).over.winner.value == winner
        else:
            check_every_line(after, left, (total + move) % 3, oracle.other(player), seen)


@pytest.mark.parametrize("computer", ["alice", "bob"])
def test_the_computer_the_hints_and_the_marks_are_right_on_every_line(qapp, computer):
    for counts in PILES:
        board = pile(oracle.stones_of(counts), mode="play", computer=computer, hints=True)
        check_every_line(board, counts, 0, "Alice", set())


def reason_for(counts):
    """Why's last step but one."""
    return caption(end(pile(oracle.stones_of(counts), view="why")).back())


def test_the_reason_is_true():
    for counts in PILES:
        text, (c0, c1, c2) = reason_for(counts), counts
        assert f"so {oracle.solve(counts)[0]} wins." in text
        claims = {
            r"\((\d+)\) is (\w+)": lambda n, parity: (
                (int(n), parity) == (c0, ["even", "odd"][c0 % 2])
            ),
            r"(and|but) it is (\d+)": lambda word, gap: (
                int(gap) == abs(c1 - c2) and (int(gap) > 2) == (word == "and")
            ),
            r"remainder-(\d) heap is empty": lambda r: counts[int(r)] == 0,
            r"both other heaps have stones": lambda: c1 and c2,
            r"Every stone is divisible": lambda: not c1 and not c2,
        }
        checked = [
            holds(*m.groups()) for claim, holds in claims.items() if (m := re.search(claim, text))
        ]
        assert checked
        assert all(checked), text


def test_the_verdict_names_exactly_the_winning_openings():
    for counts in PILES:
        stones = oracle.stones_of(counts)
        winning = {r for r, (winner, _) in oracle.results(counts).items() if winner == "Alice"}
        openings = pile(stones).page.verdict.detail.splitlines()[1]
        named = set(stones if "any stone" in openings else map(int, re.findall(r"\d+", openings)))
        assert named == (
            winning if "remainder" in openings else {s for s in stones if s % 3 in winning}
        )


def test_without_hints_nothing_names_the_winner_before_the_end(qapp):
    for counts in filter(any, oracle.piles(2)):
        board = in_mode(pile(oracle.stones_of(counts)), "play")
        while not shown(board).over:
            plain_and_grouped = cycle((board, choose(board, "Group by remainder")))
            for view, beside, each in zip(
                cycle(views(board)), side_views(board), plain_and_grouped
            ):
                seen = each.with_display(view=view, side_view=beside)
                texts = [*texts_of(stage(seen) + side(seen)), caption(seen)]
                text = " ".join([*texts, *seen.page.verdict[:2]])
                text = re.sub("run out( first)?, Bob wins", "", text)
                assert not re.search("wins|the win\\b|returns|✗", text)
            board = board.forward()


def test_each_kind_of_random_pile_is_what_it_says():
    random.seed(4)
    for _ in range(30):
        alice, bob, trap = (
            pile().after(kind.action).activity.pile.counts
            for kind in pile().page.setup.buttons[0].items[1].items
        )
        assert (oracle.solve(alice)[0], oracle.solve(bob)[0]) == ("Alice", "Bob")
        assert {oracle.results(trap)[r][0] for r in (1, 2)} == {"Alice", "Bob"}


# Each harness reads a pile a line, and prints 1 if Alice wins.
HARNESSES = {
    PYTHON: """LISTING
for line in open(0): print(int(Solution().stoneGameIX(map(int, line.split()))))""",
    JAVA: """
class Main {
  static LISTING
  public static void main(String[] args) {
    for (var in = new java.util.Scanner(System.in); in.hasNextLine();) {
      var words = java.util.Arrays.stream(in.nextLine().split(" "));
      int[] stones = words.mapToInt(Integer::parseInt).toArray();
      System.out.println(new Solution().stoneGameIX(stones) ? 1 : 0);
    }
  }
}""",
    CPP: """
#include <iostream>
#include <sstream>
#include <vector>
using namespace std;
LISTING
int main() {
  for (string line; getline(cin, line);) {
    istringstream words(line); vector<int> stones;
    for (int stone; words >> stone;) stones.push_back(stone);
    cout << Solution().stoneGameIX(stones) << endl;
  }
}""",
}


@pytest.mark.parametrize("language", LISTED_LANGUAGES)
def test_the_listing_decides_every_pile(language, tmp_path):
    source = HARNESSES[language].replace("LISTING", source_of(load_listing("stones", language)))
    stdin = "".join(" ".join(map(str, oracle.stones_of(counts))) + "\n" for counts in PILES)
    expected = [str(int(oracle.solve(counts)[0] == "Alice")) for counts in PILES]
    assert run_program(language, source, stdin, tmp_path) == expected


@pytest.mark.parametrize(("stones", "lit"), [([1, 2], "c[1] > 0"), ([1, 2, 3], "abs(")])
def test_the_deciding_line_is_lit(qapp, stones, lit):
    frame = side(pile(stones).with_display(side_view="code"))
    (band,) = (shape.rect for shape in frame if shape.id.startswith("code.lit"))
    assert lit in " ".join(texts_of(s for s in frame if band.contains(s.rect.cx, s.rect.cy)))


def test_the_dial_and_the_warning_follow_the_sum(qapp):
    board = pile([1, 4, 7, 2, 5, 8, 11]).with_display(side_view="sum dial")
    for step in range(1, 4):
        moment = board.at(step)
        total, shapes = shown(moment).total, {shape.id: shape for shape in side(moment)}
        assert shapes["dial.sum"].rect == shapes[f"dial.{total % 3}"].rect
        fatal = re.search(r"must not take a remainder-(\d)", caption(moment))[1]
        assert (total + int(fatal)) % 3 == 0


def test_an_examples_remark_waits_with_the_moves():
    example = next(each for each in examples() if "one good opening" in each.text)
    board = pile().after(example.action)
    assert "smaller heap" in caption(board)
    told = board.with_audience(ask_first=True).forward().forward()
    assert (told.page.verdict.title, "smaller heap" in caption(told)) == ("Alice wins", False)


def test_the_whole_pile_can_be_read_when_the_game_is_over():
    board = pile([4, 1, 2, 5], mode="play", computer="nobody")
    for stone in 4, 1, 2, 5:
        assert not any(each.id.startswith("taken") for each in stage(board))
        board = take(board, stone)
    outlined = [each.text for each in stage(board) if each.id.endswith(".value")]
    assert outlined == ["4", "1", "2", "5"]
