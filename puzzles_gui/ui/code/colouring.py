"""Colours Python as it is typed."""

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Number, Operator, String, is_token_subtype
from PySide6.QtGui import QColor, QSyntaxHighlighter, QTextCharFormat, QTextDocument

from puzzles_gui.drawing.theme import Role, Theme

_ROLES = (
    (Keyword, Role.ACCENT),
    (Operator.Word, Role.ACCENT),
    (Comment, Role.MUTED),
    (String, Role.GOOD),
    (Number, Role.GUESS),
)
_QUOTES = ('"""', "'''")


class Colouring(QSyntaxHighlighter):
    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self.theme = Theme.LIGHT
        self._lexer = PythonLexer()

    def highlightBlock(self, text: str) -> None:
        # A line's state is the kind of long string that is still open at its end, if any.
        state = self.previousBlockState()
        opening = _QUOTES[state] if state >= 0 else ""
        for start, token, value in self._lexer.get_tokens_unprocessed(f"{opening}{text}\n"):
            if role := next((role for kind, role in _ROLES if is_token_subtype(token, kind)), None):
                first, last = (
                    max(0, place - len(opening)) for place in (start, start + len(value))
                )
                style = QTextCharFormat()
                style.setForeground(QColor(self.theme.color(role)))
                self.setFormat(_units(text[:first]), _units(text[first:last]), style)
        source = opening + text
        unclosed = (i for i, quotes in enumerate(_QUOTES) if source.count(quotes) % 2)
        self.setCurrentBlockState(next(unclosed, -1) if is_token_subtype(token, String) else -1)


def _units(text: str) -> int:
    """Qt counts an emoji as two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
