"""The checker, as the window and the command line call it."""

from pathlib import Path

import pytest

from puzzles_gui.checker import checking
from puzzles_gui.checker.hints.search import search_for_fix
from puzzles_gui.checker.languages.table import LANGUAGES, Solution, language_of
from puzzles_gui.puzzles.guess.list_search.inputs import FirstInput, ListInput
from puzzles_gui.puzzles.guess.your_code.problem import SearchInput
from puzzles_gui.puzzles.registry import problem_with_id, problems
from tests.needs import need

EACH_LANGUAGE = pytest.mark.parametrize("language", LANGUAGES, ids=lambda each: each.id)
_COMPILERS = {"java": ["javac"], "cpp": ["g++"], "c": ["g++"]}


def solution(code, name=None):
    language = language_of(code, name and Path(name))
    need(*_COMPILERS.get(language.id, ()))
    return Solution(code, language)


def check(code, puzzle=None, stop=None, name=None):
    if puzzle:
        return checking.check(solution(code, name), problem_with_id(puzzle), problems(), stop)
    return checking.check_all(solution(code, name), problems(), stop)[1]


def problem_of(input):
    ids = {SearchInput: "guess", ListInput: "list", FirstInput: "first"}
    return problem_with_id(ids.get(type(input), "stones"))


def trace(code, input, *more, **named):
    return checking.trace(solution(code), problem_of(input), input, *more, **named)


def mistake(report):
    found = problem_of(report.failure.input).diagnose(report).mistake
    return found and found.value


def fix(code, report):
    return search_for_fix(solution(code), problem_of(report.failure.input), report)
