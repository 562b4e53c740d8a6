"""The verdict and the words for a call that ended with no answer, in any language."""

from puzzles_gui.checker.protocol import Cause, Halt, most_guesses
from puzzles_gui.checker.results import Fault, Input, Result
from puzzles_gui.formatting import format_message, tr_format_count
from puzzles_gui.translation import plural, tr

_ERRORS = {
    Cause.MEMORY: tr("The code needs more memory than the 1 GiB that it may use."),
    Cause.DIVISION: tr("The code divides by zero."),
    Cause.INDEX: tr("The code asks for a position that is not in the list."),
    Cause.OVERFLOW: tr("A result is too large for its type of whole number, so it overflows."),
    Cause.NULL: tr("The code uses a value that is null."),
    Cause.NO_RETURN: tr("The function reaches its end without a return."),
    Cause.UNSET: tr("The variable {detail} is used before it is given a value."),
    Cause.SCRATCH: tr("The code writes more than 16 MB of files, which is not allowed here."),
    Cause.ENDS_EARLY: tr("The run ended before this case was tried."),
    Cause.TOO_LARGE: tr("n is larger than 2^31 - 1, which is the most that an int can hold."),
    Cause.CRASH: tr("The code crashed before it returned an answer."),
    Cause.EXIT: tr("The code exits the program. It should return its answer."),
    Cause.INPUT: tr(
        "The code asks for typed input, and there is none. Use the function's parameter."
    ),
    Cause.FILES: tr("The code tries to read or change a file, which is not allowed here."),
    Cause.PROGRAMS: tr("The code tries to start or stop a program, which is not allowed here."),
    Cause.NETWORK: tr("The code tries to use the network, which is not allowed here."),
    Cause.RAISED: tr("The code raised {detail}."),
}
_ON_SMALL_AND_LARGE = {
    Cause.TIME: (
        tr("The code was still running when time ran out, so it seems never to end."),
        tr("The code took too long on this case."),
    ),
    Cause.STEPS: (
        tr("The code keeps going round on this small case, so it seems never to end."),
        tr("The code takes far more steps than it needs on this case."),
    ),
    Cause.DEPTH: (
        tr("The function keeps calling itself without end."),
        tr("The recursion goes too deep on this case."),
    ),
}
_REPEATS = tr("The code keeps repeating guesses that it has already made, so it never ends.")
_TIME_IN_ALL = tr("The code took too long over all the cases, and time ran out on this one.")
_TOO_MANY = plural(
    "The code made more than {most} different guesses, where {count} is always enough.",
    "The code made more than {most} different guesses, where {count} are always enough.",
)


def missing_library_fault(library: str) -> Fault:
    template = tr("The code needs {name}, which the checker does not have. It may well be right.")
    return Fault(Result.NOT_CHECKED, format_message(template, name=library))


def fault_of(halt: Halt, input: Input | None) -> Fault:
    """There is no `input` before the first case."""
    cause, line, detail = halt
    if cause in _ON_SMALL_AND_LARGE:
        on_small, on_large = _ON_SMALL_AND_LARGE[cause]
        if input and not input.small:
            return Fault(Result.TOO_SLOW, on_large, line)
        return Fault(Result.NEVER_ENDS, on_small, line)
    match cause:
        case Cause.REPEATS:
            return Fault(Result.NEVER_ENDS, _REPEATS, line)
        case Cause.MISSING:
            return missing_library_fault(detail)
        case Cause.TIME_IN_ALL:
            return Fault(Result.TOO_SLOW, _TIME_IN_ALL)
        case Cause.TOO_MANY:
            n = input.size if input else 0
            problem = tr_format_count(*_TOO_MANY, n.bit_length(), most=most_guesses(n))
            return Fault(Result.TOO_SLOW, problem, line)
    return Fault(Result.ERROR, format_message(_ERRORS.get(cause, "{detail}"), detail=detail), line)
