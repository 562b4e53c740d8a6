"""Names what is wrong with a search of a list, from its answers alone."""

from collections.abc import Sequence

from puzzles_gui.checker.mistakes import Diagnosis, Mistake, diagnose_general
from puzzles_gui.checker.protocol import FALSE, NOT_A_NUMBER, NOTHING, TRUE, Cause
from puzzles_gui.checker.results import CaseResult, Report, Result
from puzzles_gui.formatting import format_message
from puzzles_gui.puzzles.guess.list_search.inputs import FirstInput, ListInput
from puzzles_gui.translation import tr

_WHAT_HAPPENED = {
    Mistake.READS_PAST_THE_END: tr(
        "{target} is past the last item, so the search went on to index {size}. "
        "The indexes end at one less than the length."
    ),
    Mistake.TRIES_EVERY_ITEM: tr(
        "It goes through the items one by one. One look at the middle would rule out half of them."
    ),
    Mistake.NEVER_ADVANCES: tr(
        "While it looked for {target}, the range stopped shrinking, so it kept trying one index."
    ),
    Mistake.RETURNS_NOTHING: tr(
        "The search for {target} ended on a path that has no return, so its answer was lost."
    ),
    Mistake.NOT_THE_FIRST: tr(
        "Index {answer} does hold {target}, but so does index {index}. "
        "After a match, the search has to go on to the left."
    ),
    Mistake.INDEX_INTO_A_SLICE: tr(
        "{answer} is the index of {target} in a part of the list. In the whole list it is {index}."
    ),
    Mistake.SWAPPED: tr("After its first look, it does not go on to the half that holds {target}."),
    Mistake.STOPS_EARLY: tr(
        "Index {index} was still possible, and the search ended without trying it."
    ),
    Mistake.SKIPS: tr("No look ruled out index {index}, and yet it was left out of the search."),
}
_NEVER_THE_LENGTH = tr(
    "{target} is past every item, so the answer is the length. It never gets there."
)


def diagnose(report: Report) -> Diagnosis:
    assert report.failure
    failure, given = report.failure, _input(report.failure)
    if general := diagnose_general(report):
        return general
    tried = [each for each in report.mapped.values() if each.input.size]
    mistake = _name_mistake(failure, tried)
    template = _WHAT_HAPPENED[mistake] if mistake else _describe_answer(failure)
    fields = {"target": given.target, "size": given.size, "index": given.expected}
    is_an_index = failure.answer is not None and 0 <= failure.answer < given.size
    item = given.items[failure.answer or 0] if is_an_index else None
    return Diagnosis(mistake, format_message(template, answer=failure.answer, item=item, **fields))


def _describe_answer(failure: CaseResult) -> str:
    given, answer = _input(failure), failure.answer
    if answer is None:
        slow = tr("Each look should halve what is left, and about 17 are enough for any list here.")
        return slow * (failure.result is Result.TOO_SLOW)
    if answer == NOT_A_NUMBER:
        return tr("Its caller wants to use the answer as an index, and cannot do that with words.")
    if answer >= given.size + isinstance(given, FirstInput):
        return tr("There is no index {answer} in a list of {size}.")
    if isinstance(given, FirstInput):
        if given.expected == given.size:
            return _NEVER_THE_LENGTH
        if 0 <= answer < given.expected:
            return tr(
                "Index {answer} holds {item}, which is less than {target}, "
                "so it stopped too far left."
            )
        return tr(
            "The item at index {index} is the first that is not less than {target}, "
            "and it went past that."
        )
    if answer >= 0:
        return tr("Index {answer} holds {item}, and not {target}.")
    if given.places:
        return tr("It gave up, although {target} is in the list, at index {index}.")
    return tr("No item is {target}, and yet it said that it had found one.")


def _name_mistake(failure: CaseResult, tried: Sequence[CaseResult]) -> Mistake | None:
    given = _input(failure)
    if failure.cause is Cause.INDEX:
        return Mistake.READS_PAST_THE_END if given.places.start == given.size else None
    if failure.result is Result.NEVER_ENDS:
        return Mistake.NEVER_ADVANCES
    if failure.cause is Cause.STEPS:
        is_a_scan = all(each.passed for each in tried) and given.size > 100
        return Mistake.TRIES_EVERY_ITEM if is_a_scan else None
    if _loses_its_answer(failure, tried):
        return Mistake.RETURNS_NOTHING
    if failure.answer in (None, NOT_A_NUMBER):
        return None
    if isinstance(given, FirstInput):
        return Mistake.NOT_THE_FIRST if failure.answer in given.places else None
    return _name_wrong_search(tried) if given.places else None


def _loses_its_answer(failure: CaseResult, tried: Sequence[CaseResult]) -> bool:
    """None can also be how the code says that the target is absent."""
    if failure.answer != NOTHING:
        return failure.cause is Cause.NO_RETURN
    present = [each for each in tried if _input(each).places]
    has_another_way = any(each.answer in (-1, FALSE) for each in tried)
    never_answers = 5 * sum(each.answer == NOTHING for each in present) > 4 * len(present)
    return isinstance(failure.input, FirstInput) or has_another_way or never_answers


def _name_wrong_search(tried: Sequence[CaseResult]) -> Mistake | None:
    failed = [each for each in tried if not each.passed]
    present = [each for each in tried if _input(each).places]
    if not failed or not all(_input(each).places and each.answer is not None for each in failed):
        return None
    if all(0 <= (each.answer or 0) < each.input.expected for each in failed):
        return Mistake.INDEX_INTO_A_SLICE if len(failed) < len(present) - 12 else None
    if any((each.answer or 0) >= 0 or each.answer == TRUE for each in failed):
        return None
    if 5 * len(failed) > 4 * len(present):
        return Mistake.SWAPPED if len(failed) < len(present) else None
    misses_a_lone_item = any(each.input.size == 1 for each in failed)
    is_early = misses_a_lone_item and any(each.input.expected for each in failed)
    return Mistake.STOPS_EARLY if is_early else Mistake.SKIPS


def _input(attempt: CaseResult) -> ListInput:
    assert isinstance(attempt.input, ListInput)
    return attempt.input
