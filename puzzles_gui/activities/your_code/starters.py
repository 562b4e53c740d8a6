"""The code that Start from offers. No file is read until one is chosen."""

from collections.abc import Callable, Collection
from functools import cache, partial
from typing import NamedTuple

from puzzles_gui.activities.listings import load_listing
from puzzles_gui.assets import asset
from puzzles_gui.checker.languages.table import CPP, JAVA, LANGUAGES, PYTHON, C, CodeLanguage
from puzzles_gui.checker.signature import Signature, Type
from puzzles_gui.translation import tr

_LISTS = {JAVA: "int[] {}", CPP: "vector<int>& {}", C: "int {}[], int size"}


class Starter(NamedTuple):
    label: str
    read: Callable[[CodeLanguage], str]
    languages: Collection[CodeLanguage] = LANGUAGES


def starter_reader(puzzle_id: str, name: str) -> Callable[[CodeLanguage], str]:
    return partial(_read_starter, f"{puzzle_id}-{name}")


def usual_starters(puzzle_id: str, working: Callable[[CodeLanguage], str]) -> list[Starter]:
    """The empty solution comes first, since a new editor holds that."""
    empty = starter_reader(puzzle_id, "empty")
    return [Starter(tr("An empty solution"), empty), Starter(tr("The working solution"), working)]


@cache
def _read_starter(name: str, language: CodeLanguage) -> str:
    return asset("solutions", f"{name}{language.endings[0]}.txt").read_text(encoding="utf-8")


def write_stub(signature: Signature, remark: str, language: CodeLanguage) -> str:
    """The function with nothing in it. Outside Python it returns a value, so that it compiles."""
    if language is PYTHON:
        return f"{write_head(signature, language)}:\n    # {remark}\n    pass\n"
    answer = "false" if signature.result is Type.TRUTH else "-1"
    return f"{write_head(signature, language)} {{\n    // {remark}\n    return {answer};\n}}\n"


def write_head(signature: Signature, language: CodeLanguage) -> str:
    name, given = function_name(signature, language), signature.parameters[: signature.given]
    if language is PYTHON:
        return f"def {name}({', '.join(each.label for each in given)})"
    parameters = ", ".join(
        (_LISTS[language] if each.type is Type.LIST else "int {}").format(each.label)
        for each in given
    )
    truth = "boolean" if language is JAVA else "bool"
    result = truth if signature.result is Type.TRUTH else "int"
    return f"{'static ' * (language is JAVA)}{result} {name}({parameters})"


def function_name(signature: Signature, language: CodeLanguage) -> str:
    first, *others = signature.name.split("_")
    return signature.name if language is PYTHON else first + "".join(map(str.capitalize, others))


def listing_as_code(name: str, language: CodeLanguage, variant: str = "") -> str:
    """A listing is indented by two spaces to fit its panel, and the editor indents by four."""
    lines = (line.code for line in load_listing(name, language, variant))
    return "".join(f"{' ' * (len(line) - len(line.lstrip()))}{line}\n" for line in lines)
