"""Generated questions against brute force, which shares no code with them."""

import re
from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import product

import pytest

from puzzles_gui.activities.prompts import Tone
from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.puzzles.guess.practice.how_many import HowMany
from puzzles_gui.puzzles.guess.practice.program import Names
from puzzles_gui.puzzles.guess.practice.trace_it import TraceIt
from puzzles_gui.puzzles.stones.practice.who_wins import WhoWins
from puzzles_gui.puzzles.stones.practice.win_it import WinIt
from tests import oracle
from tests.boards import LEVELS, numbered_round, starters

PUZZLES = ("guess", "stones")
ROUNDS = [numbered_round(*each) for each in product(PUZZLES, LEVELS, range(1, 61))]


@cache
def asked(kind, level=None):
    rounds = (each for each in ROUNDS if level in (None, each.level))
    found = [question for each in rounds for question in each.questions if question.name == kind]
    assert found
    return found


def accepted(question, answers):
    return {answer for answer in answers if question.grade(answer).tone is Tone.RIGHT}


def winner(stones):
    return oracle.solve(oracle.counts_of(stones))[0]


def test_every_round_has_eight_different_questions_of_three_kinds_that_can_be_answered():
    for each in ROUNDS:
        questions = each.questions
        assert (len(set(questions)), len(set(map(type, questions)))) == (8, 3)
        for place, first in enumerate(questions):
            similar = each.similar_to(first, place, 0)
            assert (type(similar), similar.tier) == (type(first), first.tier)
            assert similar != first
            for question in (first, similar):
                while not question.finished:
                    question, tone, _ = question.grade(question.solution())
                assert tone is Tone.RIGHT


def test_level_1_climbs_and_the_others_are_mixed():
    for puzzle in PUZZLES:
        tiers = [question.tier for question in numbered_round(puzzle, 1, 5).questions]
        assert tiers == sorted(tiers)
        assert tiers[0] < tiers[-1]
        firsts = {type(each.questions[0]) for each in ROUNDS if each[:2] == (puzzle, 2)}
        assert len(firsts) == 3


def test_a_round_is_the_same_on_every_computer_and_in_every_release():
    """Lessons and printed sheets hold round numbers. Only numbers and code are compared."""
    shown = [
        [getattr(question, name, None) for name in ("n", "pick", "stones", "spares", "lines")]
        for each in ROUNDS
        for question in each.questions
    ]
    assert sha256(repr(shown).encode()).hexdigest()[:16] == "ad585a4b74e35034"


def test_a_trace_takes_each_mid_and_each_new_end_and_nothing_else():
    for question in asked("Trace it")[::3]:
        wanted = []
        for guess in oracle.guesses(question.n, question.pick):
            wanted += [guess, guess + (1 if guess < question.pick else -1)]
        for answer in wanted[:-1]:
            tried = {*range(answer - 20, answer + 20), 0, 1, question.n, question.pick}
            assert accepted(question, tried) == {answer}
            question = question.grade(answer).question
        assert question.finished


@cache
def most_guesses(n):
    return n and 1 + max(most_guesses((n - 1) // 2), most_guesses(n - 1 - (n - 1) // 2))


def test_how_many_agrees_with_searching():
    assert most_guesses(100) == max(len(oracle.guesses(100, pick)) for pick in range(1, 101))
    for question in asked("How many?"):
        n = question.n
        right = n if question.asks_for_n else most_guesses(n)
        assert accepted(question, {*range(40), n - 1, n, n + 1, 10**18}) == {right}
        if question.asks_for_n:
            assert (
                most_guesses(n + 1) - 1
                == most_guesses(n)
                == int(re.search(r"\d+", question.task)[0])
            )


def outcome(code, n, pick):
    """What Python itself makes of the listing, and the guesses on the way."""
    guesses = []

    def guess(number):
        guesses.append(number)
        if len(guesses) > 14:
            raise TimeoutError
        return (number < pick) - (number > pick)

    names = {"guess": guess}
    exec(code, names)
    try:
        return names["guessNumber"](n), guesses
    except (TimeoutError, NameError, ZeroDivisionError):
        return None, guesses


def finds_every_pick(lines):
    """As a binary search does: in few guesses, and with none after the right one."""
    code = compile("\n".join(lines), "listing", "exec")
    cases = ((n, pick) for n in (*range(1, 25), 100) for pick in range(1, n + 1))
    outcomes = ((pick, *outcome(code, n, pick)) for n, pick in cases)
    return all(found == pick and pick not in tried[:-1] for pick, found, tried in outcomes)


def small_edits(line):
    """Every change of one name, one sign or one number, and every step of 1 or 2."""
    families = [("low", "high", "mid"), ("<", "<=", ">", ">=", "==", "!="), ("+", "-")]
    families.append(("-1", "0", "1", "2"))
    words = re.split(r"(\w+|-1|[<>=!]=|[<>+-])", line)
    for index, word in enumerate(words):
        others = [other for family in families if word in family for other in family]
        if word in ("low", "high", "mid", "n") and words[index + 1] != " = ":
            others += [f"({word} {step})" for step in ("+ 1", "- 1", "+ 2", "- 2")]
        if word in ("-1", "reply") and "return" in line:
            others += families[0]
        yield from ("".join([*words[:index], other, *words[index + 1 :]]) for other in others)


def fixes(lines):
    try:
        return finds_every_pick(lines)
    except SyntaxError:
        return False


def test_the_listing_really_fails_as_it_says_and_each_accepted_line_mends_it():
    for question in asked("Find the bug")[::2]:
        returned, guesses = outcome("\n".join(question.lines), question.n, question.pick)
        shown = [each.asked for each in question.result.passes]
        assert returned == question.result.returned != question.pick
        assert shown == (guesses[: len(shown)] if returned is None else guesses)
        lines = accepted(question, range(1, 13))
        assert 1 <= len(lines) <= 2
        for line in lines:
            fixed, old = list(question.lines), question.lines[line - 1]
            code = re.search("“(.*)”", question.grade(line).text)[1]
            fixed[line - 1] = old.replace(old.strip(), code)
            assert finds_every_pick(fixed), fixed


def test_every_line_that_a_small_edit_mends_is_accepted():
    for question in asked("Find the bug"):
        lines = question.program.lines(Names())
        for number in set(range(2, 13)) - accepted(question, range(1, 13)):
            for edit in small_edits(lines[number - 1]):
                edited = [*lines[: number - 1], edit, *lines[number:]]
                assert not fixes(edited), "\n".join([*lines, edit])


def test_faulty_searches_are_too_many_to_learn_and_include_the_classic_ones():
    for level, least in zip(LEVELS, (110, 160, 160), strict=True):
        questions = asked("Find the bug", level)
        assert len({tuple(question.lines) for question in questions}) >= least
        assert max(Counter(q.solution() for q in questions).values()) < len(questions) * 0.4
    listings = {line.strip() for q in asked("Find the bug", 1) for line in q.program.lines(Names())}
    working, *classic = (starter.read(PYTHON) for starter in starters("guess")[1:])
    for code in classic:
        (line,) = set(code.splitlines()) - set(working.splitlines())
        assert line.split("#")[0].strip() in listings


@pytest.mark.parametrize("level", LEVELS)
def test_who_wins_is_graded_by_play_and_neither_name_is_a_safe_bet(level):
    questions = asked("Who wins?", level)
    for question in questions:
        assert accepted(question, (0, 1)) == {["Alice", "Bob"].index(winner(question.stones))}
    for odd in (0, 1):
        winners = [winner(q.stones) for q in questions if oracle.counts_of(q.stones)[0] % 2 == odd]
        assert 0.35 < winners.count("Alice") / len(winners) < 0.65


def endings(question):
    """Every game that the learner can play, with one stone standing for each remainder."""
    for stone in {stone % 3: stone for stone in question.left}.values():
        graded = question.grade(stone)
        yield from [graded] if graded.question.finished else endings(graded.question)


def test_win_it_has_one_winning_opening_and_the_computer_punishes_any_other():
    for question in asked("Win it"):
        results = oracle.results(oracle.counts_of(question.stones))
        (opening,) = (move for move, (name, _) in results.items() if name == "Alice")
        assert 3 - opening in results
        openings = sorted(stone for stone in question.stones if stone % 3 == opening)
        assert list(map(int, re.findall(r"\d+", question.key))) == openings
        for game, tone, _ in endings(question):
            bob_lost = sum(game.answers) % 3 == 0 and len(game.answers) % 2 == 0
            assert (tone is Tone.RIGHT) == bob_lost
            assert not bob_lost or game.answers[0] in openings


@pytest.mark.parametrize("level", LEVELS)
def test_flip_it_takes_every_change_that_flips_and_no_change_is_a_safe_bet(level):
    bets = Counter()
    for question in asked("Flip it", level):
        stones, spares = set(question.stones), set(question.spares)
        flips = {s for s in stones | spares if winner(stones ^ {s}) != winner(stones)}
        assert accepted(question, stones | spares) == flips
        assert flips
        assert (oracle.counts_of(spares), stones & spares) == ((1, 1, 1), set())
        bets.update({(stone in spares, stone % 3) for stone in flips})
    assert max(bets.values()) < len(asked("Flip it", level)) * 0.62


@pytest.mark.parametrize(
    ("answers", "wrong", "hint"),
    [
        ((), 51, "rounds down"),
        ((50,), 50, "just been tried"),
        ((50,), 49, "Too low means"),
        ((50,), 75, "a step ahead"),
        ((50,), 60, "throws away"),
        ((50, 51), 24, "half the width"),
        ((50, 51), 50, "half of high"),
        ((50, 51), 101, "outside"),
        ((50, 51), 80, "off its middle"),
    ],
)
def test_a_hint_fits_the_mistake_in_a_trace(answers, wrong, hint):
    assert hint in TraceIt(tier=1, n=100, pick=62, answers=answers).grade(wrong).text


@pytest.mark.parametrize(
    ("question", "wrong", "hint"),
    [
        (HowMany(tier=1, n=64, asks_for_n=False), 6, "leave a number untried"),
        (HowMany(tier=1, n=64, asks_for_n=False), 32, "not just one"),
        (HowMany(tier=1, n=64, asks_for_n=False), 3, "8 numbers can still be left"),
        (HowMany(tier=1, n=63, asks_for_n=True), 64, "try it small"),
        (HowMany(tier=1, n=63, asks_for_n=True), 200, "can need 8 guesses"),
        (WhoWins(tier=1, stones=(1, 2, 3)), 0, "odd or even"),
        (WhoWins(tier=1, stones=(1, 2, 3, 6)), 1, "two cancel"),
        (WhoWins(tier=1, stones=(1, 4)), 0, "run out"),
        (WhoWins(tier=1, stones=(8, 13)), 1, "any stone"),
        (WinIt(tier=1, stones=(1, 4, 2, 3, 6)), 3, "loses at once"),
        (WinIt(tier=1, stones=(1, 4, 2, 3, 6), answers=(2, 3)), 1, "opening was right"),
    ],
)
def test_a_hint_fits_the_mistake(question, wrong, hint):
    assert hint in question.grade(wrong).text


def test_a_hint_doubts_a_reply_only_where_it_is_wrong():
    doubted = 0
    for question in asked("Find the bug"):
        if row := re.search(r"reply in row (\d+)", question.grade(10).text):
            step, doubted = question.result.passes[int(row[1]) - 1], doubted + 1
            assert step.reply != (step.mid < question.pick) - (step.mid > question.pick)
    assert doubted
