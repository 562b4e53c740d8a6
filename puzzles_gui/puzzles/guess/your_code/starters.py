"""The search's listing and its bugs, as code to start from."""

from functools import partial
from textwrap import indent

from puzzles_gui.activities.your_code.starters import Starter, listing_as_code, usual_starters
from puzzles_gui.checker.languages.table import CPP, JAVA, LANGUAGES, PYTHON, C, CodeLanguage
from puzzles_gui.puzzles.guess.text.phrases import BUG_NAMES
from puzzles_gui.solver.bugs import Bug

_CLASSES = {
    JAVA: "public class Solution extends GuessGame {{\n{method}}}\n",
    CPP: "class Solution {{\npublic:\n{method}}};\n",
}


def _search(variant: str, language: CodeLanguage) -> str:
    code = listing_as_code("search", CPP if language is C else language, variant)
    if language not in _CLASSES:
        return code
    return _CLASSES[language].format(method=indent("public " * (language is JAVA) + code, "    "))


STARTERS = (
    *usual_starters("guess", partial(_search, "")),
    *(
        Starter(
            BUG_NAMES[bug],
            partial(_search, bug.name.lower()),
            [each for each in LANGUAGES if (bug, each) != (Bug.OVERFLOW, PYTHON)],
        )
        for bug in Bug
    ),
)
