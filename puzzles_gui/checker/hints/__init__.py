"""Looks for a small change that fixes a solution."""

from threading import Event

from puzzles_gui.checker.hints.fix import Fix
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.results import Report
from puzzles_gui.loading import load


def find_fix_for(solution: Solution, problem: Problem, report: Report, stop: Event) -> Fix:
    """A small change with which the code passes. The search is loaded only now, as few need it."""
    fix: Fix = load(f"{__name__}.search:search_for_fix")(solution, problem, report, stop)
    return fix
