"""The listings on screen are compiled and run, and must guess what the stage shows."""

import pytest

from puzzles_gui.activities.listings import LISTED_LANGUAGES
from puzzles_gui.checker.languages.table import CPP, JAVA, PYTHON
from puzzles_gui.solver.bugs import EXPOSING_CASES, INT_MAX, Bug
from puzzles_gui.solver.runs import Ending
from tests.boards import end, search, shown, with_bug
from tests.compilers import run_program, source_of

# Each harness reads "n pick" lines. It prints the guesses and the result, or "stuck" after 200.
HARNESSES = {
    PYTHON: """
import sys
def guess(num):
    asked.append(num)
    if len(asked) > 200: raise TimeoutError
    print(num, end=" ")
    return (num < pick) - (num > pick)
LISTING
for line in sys.stdin:
    n, pick = map(int, line.split())
    asked = []
    try: print(guessNumber(n))
    except TimeoutError: print("stuck")
""",
    JAVA: """
class Main {
  long pick; int asked;
  int guess(long num) {
    if (++asked > 200) throw new IllegalStateException();
    System.out.print(num + " ");
    return Long.compare(pick, num);
  }
  LISTING
  public static void main(String[] args) {
    for (var in = new java.util.Scanner(System.in); in.hasNext();) {
      var run = new Main(); long n = in.nextLong(); run.pick = in.nextLong();
      try { System.out.println(run.guessNumber((TYPE) n)); }
      catch (IllegalStateException e) { System.out.println("stuck"); }
    }
  }
}""",
    CPP: """
#include <cstdint>
#include <cstdio>
long long pick; int asked;
int guess(long long num) {
  if (++asked > 200) throw 0;
  printf("%lld ", num);
  return (num < pick) - (num > pick);
}
LISTING
int main() {
  for (long long n; scanf("%lld %lld", &n, &pick) == 2; asked = 0)
    try { printf("%lld\\n", (long long) guessNumber(n)); } catch (int) { puts("stuck"); }
}""",
}
SIZES = [2**30 - 1, 2**30, INT_MAX - 1, INT_MAX, 10**18]
NUMBERS = [
    *((n, pick) for n in range(1, 21) for pick in range(1, n + 1)),
    *((n, pick) for n in SIZES for pick in (1, n // 3, n - 1, n)),
    *EXPOSING_CASES.values(),
]
RUNS = [
    (language, bug)
    for language in LISTED_LANGUAGES
    for bug in (None, *Bug)
    if bug is not Bug.OVERFLOW or language is JAVA
]


@pytest.mark.parametrize(("language", "bug"), RUNS)
def test_the_listing_guesses_what_the_stage_shows(language, bug, tmp_path):
    by_listing = {}
    for n, pick in NUMBERS:
        board = end(with_bug(search(n, pick), bug).with_display(language=language))
        if shown(board).run.ending is not Ending.CANNOT_START:
            by_listing.setdefault(source_of(board.page.side.listing), []).append(board)
    for listing, boards in by_listing.items():
        source = HARNESSES[language].replace("LISTING", listing).replace("TYPE", listing.split()[0])
        stdin = "".join(f"{board.case.n} {board.case.pick}\n" for board in boards)
        for board, line in zip(boards, run_program(language, source, stdin, tmp_path), strict=True):
            *guesses, result = line.split()
            last, pick = shown(board), board.case.pick
            endless = last.run.ending is Ending.ENDLESS
            assert list(map(int, guesses))[: len(last.guesses) if endless else None] == last.guesses
            assert result == ("stuck" if endless else str(pick) if last.found else "-1")


@pytest.mark.parametrize("bug", [None, *Bug])
def test_every_language_has_the_lit_lines_and_one_marked_line_per_bug(bug):
    board = with_bug(search(10, 7), bug)
    lit = {tag for step in range(board.last_step + 1) for tag in board.at(step).page.side.lit}
    assert lit
    for language in LISTED_LANGUAGES:
        lines = board.with_display(language=language).page.side.listing
        assert lit <= {line.tag for line in lines}
        assert sum(line.changed for line in lines) == (bug is not None)
