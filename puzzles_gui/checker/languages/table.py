"""The languages that a solution can be in. A new one is a folder with a `runner`, and a line."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class CodeLanguage(NamedTuple):
    id: str
    """Also the name of its tree-sitter grammar and of its Pygments lexer."""
    name: str
    folder: str
    endings: tuple[str, ...]
    signs: str
    """A pattern that only its code has, among the languages from here on."""
    comment: str = "//"
    truths: tuple[str, str] = ("false", "true")
    builds_together: bool = False
    """Whether its runner has `prepare_all`, because its compiler is slow to start."""

    def write_answer(self, answer: int) -> str:
        return self.truths[answer] if isinstance(answer, bool) else str(answer)

    def __reduce__(self) -> tuple[Callable[[str], "CodeLanguage"], tuple[str]]:
        """So that it is the very same object in the parser's process."""
        return language_with_id, (self.id,)


class Solution(NamedTuple):
    code: str
    language: CodeLanguage


PYTHON = CodeLanguage(
    "python",
    "Python",
    "python",
    (".py", ".ipynb"),
    r"\A[^{]*\Z|^[ \t]*def\b|^[ \t]*class\s+\w+\s*(\(.*\))?:[ \t]*$|=\s*lambda\b",
    "#",
    ("False", "True"),
)
JAVA = CodeLanguage(
    "java",
    "Java",
    "java",
    (".java",),
    r"\b(public|private)\s+\w|\b(extends|boolean|import|package|final)\s+\w|\w\s*\[\]\s+\w"
    r"|\b(Math|System|Integer|Arrays)\.|>>>\s*\d|\bclass\b[^@]*\}\s*\}\s*\Z",
    builds_together=True,
)
CPP = CodeLanguage(
    "cpp",
    "C++",
    "c_family",
    (".cpp", ".cc", ".cxx", ".c++"),
    r"::|#\s*include\s*<(\w+|bits/.*)>|\b(class|namespace|vector|auto|nullptr|cout|and|or|not)\b"
    r"|\b(min|max|swap|midpoint|static_cast)\s*[(<]|\bstruct\s+Solution\b",
)
C = CodeLanguage("c", "C", "c_family", (".c",), r"\)\s*\{")
LANGUAGES = PYTHON, JAVA, CPP, C

_OF_NONE_OF_THEM = (
    r"=\s*function\b|\b(function|func|fun|fn|let) \w+\s*[(=]|using System"
    r"|=>\s*\{|\b(const|var) \w+ *= *(\([^()\n]*\)|\w+) *=>"
)
_SURELY_NOT_JAVA = r"^[ \t]*#\s*include|\bpublic\s*:|\busing\s+namespace\b|\bvector\s*<"
_REMARKS = (
    r"(?s)//[^\n]*|/\*(?:(?!/\*).)*?\*/|#(?!\s*include)[^\n]*"
    r"|\"\"\".*?\"\"\"|'''.*?'''|\"[^\"\n]*\""
)


def language_with_id(id: str) -> CodeLanguage:
    return {each.id: each for each in LANGUAGES}[id]


def strip_comments(code: str) -> str:
    """Nor strings, and in any of the languages. It is for telling what the code is."""
    return re.sub(_REMARKS, "", code)


def language_of(code: str, path: Path | None = None) -> CodeLanguage:
    if named := path and [each for each in LANGUAGES if path.suffix.lower() in each.endings]:
        return named[0]
    code = strip_comments(code).strip() or code
    if re.search(_OF_NONE_OF_THEM, code):
        return PYTHON  # Its runner needs nothing installed to say so.
    could_be_java = not re.search(_SURELY_NOT_JAVA, code, re.MULTILINE)
    fitting = (each for each in LANGUAGES if each is not JAVA or could_be_java)
    return next((each for each in fitting if re.search(each.signs, code, re.MULTILINE)), PYTHON)
