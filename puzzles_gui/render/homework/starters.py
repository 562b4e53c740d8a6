"""A file for a student to fill in. It runs the examples with only its language's own tools."""

from string import Template
from textwrap import indent

from puzzles_gui.activities.your_code.starters import function_name, write_stub
from puzzles_gui.assets import asset
from puzzles_gui.checker.languages.table import CPP, JAVA, PYTHON, C, CodeLanguage
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.protocol import Value
from puzzles_gui.checker.results import Input
from puzzles_gui.checker.signature import Signature

_REMARK = "Write your solution here. The statement says what to return."
_PYTHONS_ORACLE = """

def guess(num):
    # 1 if num is too low, -1 if it is too high, and 0 if it is the pick.
    return (pick > num) - (pick < num)
"""
_ORACLE = """
static int pick;

// 1 if num is too low, -1 if it is too high, and 0 if it is the pick.
static int guess(int num) {
    return num < pick ? 1 : num > pick ? -1 : 0;
}
"""
_LISTS = {
    PYTHON: "[{items}]",
    JAVA: "new int[] {{{items}}}",
    CPP: "list = {{{items}}}",
    C: "(int[]) {{{items}}}, {size}",
}


def starter_name(language: CodeLanguage) -> str:
    return ("Solution" if language is JAVA else "solution") + language.endings[0]


def write_starter(problem: Problem, language: CodeLanguage) -> str:
    signature, margin = problem.signature, "    " * (language is JAVA)
    oracle = (_PYTHONS_ORACLE if language is PYTHON else _ORACLE) * signature.has_oracle
    lines = [
        line for each in problem.statement.examples for line in _try(each, signature, language)
    ]
    if language is CPP and any("list =" in line for line in lines):
        lines.insert(0, "vector<int> list;")  # A reference needs a variable.
    template = asset("homework", f"{language.id}.txt").read_text(encoding="utf-8")
    return Template(template).substitute(
        file=starter_name(language),
        tool=indent(oracle, margin),
        function=indent(write_stub(signature, _REMARK, language), margin),
        examples=indent("\n".join(lines), margin + "    "),
    )


def write_example(given: Input, signature: Signature) -> str:
    """Its values by name, as Python writes them."""
    pairs = zip(signature.parameters[: signature.given], given.arguments, strict=False)
    values = [f"{each.label} = {_write_value(value, PYTHON)}" for each, value in pairs]
    return ", ".join(values + [f"pick = {given.oracle[1]}"] * signature.has_oracle)


def _try(given: Input, signature: Signature, language: CodeLanguage) -> list[str]:
    arguments = (_write_value(each, language) for each in given.arguments[: signature.given])
    call = f"{function_name(signature, language)}({', '.join(arguments)})"
    right = language.write_answer(given.expected)
    lines = [f"pick = {given.oracle[1]}"] * signature.has_oracle
    lines.append(f'test("{write_example(given, signature)}", {right}, {call})')
    return [line + ";" * (language is not PYTHON) for line in lines]


def _write_value(value: Value, language: CodeLanguage) -> str:
    if isinstance(value, int):
        return str(value)
    return _LISTS[language].format(items=", ".join(map(str, value)), size=len(value))
