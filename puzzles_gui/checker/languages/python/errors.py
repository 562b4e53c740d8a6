"""Says in plain words what went wrong, and writes values briefly."""

import ast
import dis
import reprlib
from collections import Counter
from collections.abc import Iterator
from types import FrameType, TracebackType

from puzzles_gui.checker.languages.python.guards import Forbidden
from puzzles_gui.checker.languages.python.provided import PROVIDED_MODULES
from puzzles_gui.checker.languages.python.syntax import FILENAME
from puzzles_gui.checker.protocol import Cause, Halt
from puzzles_gui.formatting import format_message, join_sentences, tr_format
from puzzles_gui.translation import mark_for_translation, tr

_LONGEST_VALUE = 80
_BRIEF = reprlib.Repr()
_BRIEF.maxlist = _BRIEF.maxtuple = 16
_BRIEF.maxother = _LONGEST_VALUE
_USE_FLOOR_DIVISION = mark_for_translation(
    "In Python 3, / gives a fraction, so write // to get a whole number."
)
_SORTED_CONTAINERS = "SortedList", "SortedDict", "SortedSet"
_PYTHON_2_NAMES = {"xrange": "range", "long": "int", "raw_input": "input"}
_OTHER_LANGUAGES = {"true": "True", "false": "False", "null": "None"}
_CAUSES: dict[type[BaseException], Cause] = {
    RecursionError: Cause.DEPTH,
    SystemExit: Cause.EXIT,
    EOFError: Cause.INPUT,
    MemoryError: Cause.MEMORY,
    ZeroDivisionError: Cause.DIVISION,
    IndexError: Cause.INDEX,
    NameError: Cause.NAME,
    AttributeError: Cause.NAME,
    TypeError: Cause.TYPE,
    KeyError: Cause.KEY,
}


def short_repr(value: object) -> str:
    try:
        return _cut(_BRIEF.repr(value), _LONGEST_VALUE)
    except Exception:  # Python refuses to write a very long number.
        return "…"


def describe_not_whole(sentence: str, value: object, tree: ast.AST) -> str:
    problem = format_message(sentence, value=short_repr(value))
    return (
        join_sentences(problem, tr(_USE_FLOOR_DIVISION))
        if type(value) is float and _divides(tree)
        else problem
    )


def own_frames(frame: FrameType | None) -> Iterator[FrameType]:
    """The learner's, from the innermost outwards."""
    while frame:
        if frame.f_code.co_filename == FILENAME:
            yield frame
        frame = frame.f_back


def innermost_frame(error: BaseException) -> TracebackType | None:
    """The last place in the learner's own code that the error passed."""
    found, place = None, error.__traceback__
    while place:
        if place.tb_frame.f_code.co_filename == FILENAME:
            found = place
        place = place.tb_next
    return found


def explain_error(error: BaseException, tree: ast.AST) -> Halt:
    place = innermost_frame(error)
    line = place.tb_lineno if place else None
    if isinstance(error, Forbidden):
        return Halt(*error.args[0])._replace(line=line)
    if isinstance(error, UnboundLocalError) and (name := _name_at(place)):
        return Halt(Cause.UNSET, line, name)
    if library := _find_missing_library(error):
        return Halt(Cause.MISSING, line, library)
    if line and (problem := _explain_self(error, tree, line)):
        return Halt(Cause.EXPLAINED, line, problem)
    cause = next((_CAUSES[kind] for kind in _CAUSES if isinstance(error, kind)), Cause.EXPLAINED)
    return Halt(cause, line, "" if cause is Cause.MEMORY else _describe_error(error, place, tree))


def _find_missing_library(error: BaseException) -> str | None:
    """A module from outside the standard library, unless its name is a slip for one inside."""
    if isinstance(error, NameError) and error.name in _SORTED_CONTAINERS:
        return "sortedcontainers"
    if not (isinstance(error, ModuleNotFoundError) and error.name):
        return None
    import difflib  # noqa: PLC0415 - Hardly any run needs it.

    package = error.name.partition(".")[0]
    is_a_slip = difflib.get_close_matches(package.lower(), PROVIDED_MODULES, cutoff=0.8)
    return None if is_a_slip else package


def _explain_self(error: BaseException, tree: ast.AST, line: int) -> str:
    """For a method that was written, or is called, as if it were a plain function."""
    classes = (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    methods = {n.name: n for each in classes for n in each.body if isinstance(n, ast.FunctionDef)}
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.lineno == line]
    defined = Counter(node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    # A provided function, such as re's search, can have the method's name.
    bare = [getattr(call.func, "id", "") for call in calls if isinstance(error, TypeError)]
    for name in [error.name] if isinstance(error, NameError) else bare:
        if name in methods and name != "guess" and defined[name] == 1:
            return tr_format("{name} is a method, so call it as self.{name}.", name=name)
    suspects = [getattr(call.func, "attr", "") for call in calls if isinstance(error, TypeError)]
    if isinstance(error, NameError) and error.name == "self":
        suspects = [name for name, m in methods.items() if m.lineno <= line <= (m.end_lineno or 0)]
    for method in filter(None, map(methods.get, suspects)):
        is_static = "staticmethod" in map(ast.unparse, method.decorator_list)
        names = [each.arg for each in method.args.args]
        if not is_static and names[:1] not in (["self"], ["cls"], ["this"]):
            return tr_format(
                "The method {name} needs self as its first parameter.", name=method.name
            )
    return ""


def _describe_error(error: BaseException, place: TracebackType | None, tree: ast.AST) -> str:
    match error:
        case AssertionError():
            return tr("An assert in the code is not true.")
        case NameError(name=str(name)):
            if right := (_PYTHON_2_NAMES | _OTHER_LANGUAGES).get(name):
                sentence = tr("The name {name} is not defined. In Python 3 it is {right}.")
                return format_message(sentence, name=name, right=right)
            return tr_format("The name {name} is not defined.", name=name)
        case ModuleNotFoundError(name=str(name)):
            return tr_format("There is no module named {name}. Check its spelling.", name=name)
        case AttributeError(name="guess"):
            return tr("guess is not a method here. Call it by its name alone, as in guess(mid).")
        case AttributeError(name=str(name)):
            sentence = tr("A value of type {type} has nothing named {name}.")
            return format_message(sentence, type=type(error.obj).__name__, name=name)
        case KeyError(args=(key,)):
            return tr_format("The key {key} is not there.", key=short_repr(key))
    return _quote_expression(error, place, tree)


def _quote_expression(error: BaseException, place: TracebackType | None, tree: ast.AST) -> str:
    try:
        reason = _cut(" ".join(str(error).split()), 200).rstrip(".")
    except Exception:  # The learner's own exception may not be printable.
        reason = ""
    if not isinstance(error, TypeError):
        sentence = (
            tr("The code raised {type}: {reason}.") if reason else tr("The code raised {type}.")
        )
        return format_message(sentence, type=type(error).__name__, reason=reason)
    problem = tr_format("A value has the wrong type here: {why}.", why=reason)
    has_fraction = place and float in map(type, place.tb_frame.f_locals.values())
    if (has_fraction and _divides(tree)) or (place and _divides(tree, place.tb_lineno)):
        return join_sentences(problem, tr(_USE_FLOOR_DIVISION))
    return problem


def _name_at(place: TracebackType | None) -> str | None:
    if place:
        for instruction in dis.get_instructions(place.tb_frame.f_code):
            if instruction.offset == place.tb_lasti and isinstance(instruction.argval, str):
                return instruction.argval
    return None


def _divides(tree: ast.AST, line: int | None = None) -> bool:
    return any(
        isinstance(node.op, ast.Div) and line in (None, node.lineno)
        for node in ast.walk(tree)
        if isinstance(node, ast.BinOp | ast.AugAssign)
    )


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"
