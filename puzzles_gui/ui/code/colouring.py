"""Colours code as it is typed."""

import re

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Number, Operator, String, is_token_subtype
from PySide6.QtGui import QColor, QSyntaxHighlighter, QTextCharFormat, QTextDocument

from puzzles_gui.checker.languages.table import PYTHON, CodeLanguage
from puzzles_gui.drawing.theme import Role, Theme

_ROLES = (
    (Keyword, Role.ACCENT),
    (Operator.Word, Role.ACCENT),
    (Comment, Role.MUTED),
    (String, Role.GOOD),
    (Number, Role.GUESS),
)
_LONGEST_COLOURED = 300
"""A lexer can take quadratic time over one line."""
_PYTHONS_LONG_TEXTS = ('"""', '"""'), ("'''", "'''")
_OTHER_LONG_TEXTS = (("/*", "*/"),)


class Colouring(QSyntaxHighlighter):
    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self.theme, self.language = Theme.LIGHT, PYTHON
        self._lexer = get_lexer_by_name(PYTHON.id)

    def use(self, theme: Theme, language: CodeLanguage) -> None:
        if (theme, language) != (self.theme, self.language):
            self.theme, self.language = theme, language
            self._lexer = get_lexer_by_name(language.id)
            self.rehighlight()

    def highlightBlock(self, text: str) -> None:
        # A line's state is the kind of long string or comment that is still open at its end.
        pairs = _PYTHONS_LONG_TEXTS if self.language is PYTHON else _OTHER_LONG_TEXTS
        state = self.previousBlockState()
        opening = pairs[state][0] if 0 <= state < len(pairs) else ""
        source = opening + text
        state = next((i for i, pair in enumerate(pairs) if self._leaves_open(source, *pair)), -1)
        closing = pairs[state][1] if state >= 0 else ""
        source = source if len(source) <= _LONGEST_COLOURED else ""
        for start, token, value in self._lexer.get_tokens_unprocessed(f"{source}{closing}\n"):
            if role := next((role for kind, role in _ROLES if is_token_subtype(token, kind)), None):
                first, last = (
                    max(0, place - len(opening)) for place in (start, start + len(value))
                )
                style = QTextCharFormat()
                style.setForeground(QColor(self.theme.color(role)))
                self.setFormat(_units(text[:first]), _units(text[first:last]), style)
        self.setCurrentBlockState(state)

    def _leaves_open(self, line: str, opening: str, closing: str) -> bool:
        end = line.rfind(closing) + len(closing) if closing in line else 0
        rest = re.sub(f"{re.escape(opening)}.*?{re.escape(closing)}", "", line[:end]) + line[end:]
        return opening in rest.partition(self.language.comment)[0]


def _units(text: str) -> int:
    """Qt counts an emoji as two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
