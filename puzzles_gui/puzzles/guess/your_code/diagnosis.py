"""Names what is wrong with a search, from its guesses alone."""

from collections.abc import Sequence
from itertools import pairwise

from puzzles_gui.checker.mistakes import Diagnosis, Mistake, diagnose_general
from puzzles_gui.checker.protocol import HALF_OF_AN_INT, Cause
from puzzles_gui.checker.results import CaseResult, Report, Result
from puzzles_gui.formatting import format_message
from puzzles_gui.translation import tr


def still_possible(n: int, pick: int, guesses: Sequence[int]) -> tuple[int, int]:
    """The lowest and the highest number that the replies allow."""
    low = max((guess + (guess < pick) for guess in guesses if guess <= pick), default=1)
    high = min((guess - (guess > pick) for guess in guesses if guess >= pick), default=n)
    return max(low, 1), min(high, n)


def diagnose(report: Report) -> Diagnosis:
    assert report.failure
    failure, tried = report.failure, list(report.mapped.values())
    (n, pick), guesses = failure.input.oracle, failure.guesses
    if general := diagnose_general(report):
        return general
    if failure.cause is Cause.OVERFLOW or (n >= HALF_OF_AN_INT and min(guesses, default=0) < 1):
        sentence = tr(
            "For n = {n}, a sum went past 2,147,483,647, which is the most that an int holds."
        )
        return Diagnosis(Mistake.OVERFLOW, format_message(sentence, n=n))
    if _gives_nothing(failure) and (pick in guesses or all(map(_gives_nothing, tried))):
        found = tr("The code guessed {pick}, but did not return it.")
        sentence = found if pick in guesses else tr("The function ended, and returned no answer.")
        return Diagnosis(Mistake.RETURNS_NOTHING, format_message(sentence, pick=pick))
    if failure.result is Result.WRONG_ANSWER and all(each.calls == 0 for each in (failure, *tried)):
        sentence = tr("The code never asks. Only the replies from guess can tell it the pick.")
        return Diagnosis(Mistake.NEVER_CALLS_GUESS, sentence)
    if (
        failure.cause is Cause.TOO_MANY
        and len(guesses) > 2
        and all(abs(a - b) == 1 for a, b in pairwise(guesses))
    ):
        sentence = tr(
            "It guessed {first}, {second}, {third} and so on. Each guess rules out only itself."
        )
        first, second, third = guesses[:3]
        return Diagnosis(
            Mistake.TRIES_EVERY_NUMBER,
            format_message(sentence, first=first, second=second, third=third),
        )
    if swapped := _find_swapped_replies([each for each in tried if len(each.guesses) > 1], failure):
        return swapped
    if failure.result is Result.NEVER_ENDS and guesses:
        sentence = tr(
            "After guessing {guess}, the range stopped shrinking, and the same guesses came again."
        )
        return Diagnosis(Mistake.NEVER_ADVANCES, format_message(sentence, guess=guesses[-1]))
    if pick in guesses or not (failure.result is Result.WRONG_ANSWER or _gives_nothing(failure)):
        return Diagnosis(None, _describe_ending(failure))
    if _stops_early(tried):
        sentence = tr("{pick} was still possible, and the search ended without trying it.")
        return Diagnosis(Mistake.STOPS_EARLY, format_message(sentence, pick=pick))
    skips = 3 * sum(each.passed for each in tried) > len(tried)
    sentence = tr("No reply ruled out {pick}, and yet it was left out of the search.")
    if skips:
        return Diagnosis(Mistake.SKIPS, format_message(sentence, pick=pick))
    return Diagnosis(None, _describe_ending(failure))


def _describe_ending(failure: CaseResult) -> str:
    (n, pick), guesses = failure.input.oracle, failure.guesses
    low, high = still_possible(n, pick, guesses)
    if failure.result is Result.ERROR:
        return ""
    if pick in guesses:
        template = tr("guess({pick}) returned 0, so it had found the pick. It did not return that.")
    elif not guesses:
        template = tr("It made no guess at all in this case.")
    elif failure.result is Result.TOO_SLOW:
        template = tr(
            "After {count} guesses, {low} to {high} were still left. Each should halve that."
        )
    elif low == high:
        template = tr("The replies left only {pick}, and it gave another answer.")
    else:
        template = tr("It stopped while the replies still allowed anything from {low} to {high}.")
    return format_message(template, pick=pick, low=low, high=high, count=len(guesses))


def _gives_nothing(attempt: CaseResult) -> bool:
    is_none = attempt.result is Result.WRONG_ANSWER and attempt.returned_no_number
    return is_none or attempt.cause is Cause.NO_RETURN


def _find_swapped_replies(tried: Sequence[CaseResult], failure: CaseResult) -> Diagnosis | None:
    """Whether the second guess is usually on the wrong side of the first."""

    def turns_away(attempt: CaseResult) -> bool:
        first, second, *_ = attempt.guesses
        return (second - first) * (attempt.input.expected - first) < 0

    if 2 * sum(map(turns_away, tried)) <= len(tried):
        return None
    if len(failure.guesses) < 2 or not turns_away(failure):
        sentence = tr("After a reply, it searches the side that the reply has just ruled out.")
        return Diagnosis(Mistake.SWAPPED, sentence)
    (first, second, *_), pick = failure.guesses, failure.input.expected
    low = tr("After “{first} is too low” it went lower still, to {second}.")
    high = tr("After “{first} is too high” it went higher still, to {second}.")
    return Diagnosis(
        Mistake.SWAPPED, format_message(low if pick > first else high, first=first, second=second)
    )


def _stops_early(tried: Sequence[CaseResult]) -> bool:
    """Whether it fails only with next to nothing left, and never tries the last number."""

    def left(attempt: CaseResult, guesses: Sequence[int]) -> int:
        n, pick = attempt.input.oracle
        low, high = still_possible(n, pick, guesses)
        return high - low + 1

    unguessed = [each for each in tried if each.input.expected not in each.guesses]
    tries_the_last = any(
        each.guesses and left(each, each.guesses[:-1]) == 1
        for each in tried
        if each not in unguessed
    )
    failures = [each for each in unguessed if not each.passed]
    is_close = all(left(each, each.guesses) <= 2 for each in failures)
    never_starts = any(each.input.size > 1 and not each.guesses for each in failures)
    return is_close and (
        never_starts or (2 * len(failures) > len(unguessed) and not tries_the_last)
    )
