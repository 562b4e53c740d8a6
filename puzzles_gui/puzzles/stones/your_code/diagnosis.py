"""Names what is wrong with a stone solution, by the wrong rule that its answers follow."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from puzzles_gui.checker.mistakes import Diagnosis, Mistake, diagnose_general
from puzzles_gui.checker.protocol import Cause
from puzzles_gui.checker.results import CaseResult, Report, Result
from puzzles_gui.formatting import format_message, join_sentences
from puzzles_gui.puzzles.stones.text.phrases import heap_counts
from puzzles_gui.solver import Player, Position
from puzzles_gui.solver.stones import Counts, count_remainders, counting_rule
from puzzles_gui.translation import tr

_WRONG_GAPS = -1, 0, 1, 3, 4


def diagnose(report: Report) -> Diagnosis:
    assert report.failure
    failure = report.failure

    def follows(rule: Callable[[Counts], bool]) -> bool:
        answers = {(c0, c1, c2): each.answer for (c0, c1, c2), each in report.mapped.items()}
        is_wrong = not all(each.passed for each in report.mapped.values())
        return is_wrong and all(answer == rule(counts) for counts, answer in answers.items())

    if general := diagnose_general(report):
        return general
    if failure.cause is Cause.NO_RETURN or failure.returned == repr(None):
        return Diagnosis(Mistake.RETURNS_NOTHING, tr("The function ended, and returned no answer."))
    if failure.result is Result.TOO_SLOW or failure.cause is Cause.MEMORY:
        sentence = tr(
            "It plays the game out, and a large pile has too many games. Three counts decide it."
        )
        return Diagnosis(Mistake.SEARCHES_THE_GAME, sentence)
    if follows(lambda counts: _alice_wins((0, counts[1], counts[2]))):
        sentence = tr("The code ignores remainder-0 stones, but each of them passes the turn.")
        return Diagnosis(Mistake.IGNORES_PASSES, sentence)
    for gap in _WRONG_GAPS:
        if follows(partial(_with_gap, gap)):
            sentence = tr("With one pass, the code lets Alice win once the heaps differ by {gap}.")
            return Diagnosis(Mistake.WRONG_GAP, format_message(sentence, gap=gap + 1))
    if any(follows(partial(_wins_by_search, at_the_end)) for at_the_end in (None, True)):
        sentence = tr("The code lets Alice win when the stones run out, but then Bob always wins.")
        return Diagnosis(Mistake.WRONG_END, sentence)
    if failure.result is not Result.WRONG_ANSWER:
        return Diagnosis(None)
    return Diagnosis(None, _describe_failing_piles(report, failure) or _describe_best_play(failure))


def _describe_failing_piles(report: Report, failure: CaseResult) -> str:
    """What they have in common, where that is little enough to point at one part of the code."""
    shown = _counts_of(failure)
    failed = [(c0, c1, c2) for (c0, c1, c2), each in report.mapped.items() if not each.passed]
    if not failed:
        template = tr(
            "It is right on the small piles with at most one pass. This pile has {counts}."
        )
        return format_message(template, counts=heap_counts(shown))
    if len({c0 % 2 for c0, _, _ in (*failed, shown)}) > 1:
        return ""
    where = (
        tr("On the piles that were tried, it goes wrong only when the passes are odd.")
        if shown[0] % 2
        else tr("On the piles that were tried, it goes wrong only when the passes are even.")
    )
    return join_sentences(where, _describe_heaps([(c1, c2) for _, c1, c2 in (*failed, shown)]))


def _describe_heaps(heaps: Sequence[tuple[int, int]]) -> str:
    leads = {ones - twos for ones, twos in heaps}
    gaps = set(map(abs, leads))
    if len(gaps) == 1:
        template = tr("Even then, it does so only when the 1s and the 2s differ by exactly {gap}.")
    elif min(leads) > 0:
        template = tr("Even then, it does so only when the 1s lead by {gap} or more.")
    elif max(leads) < 0:
        template = tr("Even then, it does so only when the 2s lead by {gap} or more.")
    elif not any(map(min, heaps)):
        template = tr("Even then, it does so only when there are no 1s or no 2s.")
    else:
        return ""
    return format_message(template, gap=min(gaps))


def _describe_best_play(failure: CaseResult) -> str:
    if moves := Position(_counts_of(failure), 0, Player.ALICE).winning_moves():
        template = tr("Alice wins this pile if she starts with a stone of remainder {remainder}.")
        return format_message(template, remainder=moves[0])
    return tr(
        "Whichever stone Alice starts with here, Bob can win. If the stones run out, he wins too."
    )


def _counts_of(attempt: CaseResult) -> Counts:
    stones = attempt.input.arguments[0]
    assert isinstance(stones, tuple)
    return count_remainders(stones)


def _alice_wins(counts: Counts) -> bool:
    return counting_rule(counts) is Player.ALICE


def _with_gap(gap: int, counts: Counts) -> bool:
    return abs(counts[1] - counts[2]) > gap if counts[0] % 2 else _alice_wins(counts)


@cache
def _wins_by_search(
    at_the_end: bool | None, counts: Counts, total: int = 0, alice: bool = True
) -> bool:
    """Whether Alice wins, if `at_the_end` says so of an empty pile. With None, the mover loses."""
    if not any(counts):
        return not alice if at_the_end is None else at_the_end
    outcomes = []
    for r in (r for r in range(3) if counts[r] and (total + r) % 3):
        c0, c1, c2 = (count - (i == r) for i, count in enumerate(counts))
        outcomes.append(_wins_by_search(at_the_end, (c0, c1, c2), (total + r) % 3, not alice))
    return any(outcomes) if alice else all(outcomes)
