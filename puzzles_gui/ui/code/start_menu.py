"""Start from: the ready-made code, and the learner's own that is not in the editor."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QMenu

from puzzles_gui.activities.code_document import CodeDocument, starter_document
from puzzles_gui.activities.your_code.activity import YourCode
from puzzles_gui.activities.your_code.starters import Starter
from puzzles_gui.app.autosave.drafts import drafts_of
from puzzles_gui.app.session import Session
from puzzles_gui.checker.languages.table import LANGUAGES, CodeLanguage
from puzzles_gui.formatting import format_message, tr_format, tr_format_count
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.menus import add_action, add_menu, menu_text

_LONGEST_NAME = 40


def fill_starts(session: Session, open_file: Callable[[], None], menu: QMenu) -> None:
    def take(document: CodeDocument) -> None:
        session.code.replace_with(document, tr("Start from"))

    def offer(language: CodeLanguage, starters: Sequence[Starter], menu: QMenu) -> None:
        for label, read, languages in starters:
            if language in languages:
                add_action(menu, label, partial(start_from, read, language))

    def start_from(read: Callable[[CodeLanguage], str], language: CodeLanguage) -> None:
        take(starter_document(read(language)))

    if isinstance(activity := session.board.activity, YourCode):
        starters, in_use = activity.replay.starters, session.code.document.language
        offer(in_use, starters, menu)
        menu.addSeparator()
        for other in (each for each in LANGUAGES if each is not in_use):
            offer(other, starters, add_menu(menu, tr_format("In {language}", language=other.name)))
    menu.addSeparator()
    own = add_menu(menu, tr("My own code"))
    for label, document in _own_code(session):
        add_action(own, menu_text(label), partial(take, document))
    own.setEnabled(not own.isEmpty())
    add_action(menu, tr("Open a file…"), open_file)


def _own_code(session: Session) -> list[tuple[str, CodeDocument]]:
    found, before = [], session.code.put_aside
    if before and (before.edited or before.file):
        found.append((tr_format("Before this lesson: {code}", code=_summary(before)), before))
    for document, kept_at, verdict in drafts_of(session.code.problem_id):
        if document.code not in (session.code.document.code, before and before.code):
            when = QLocale().toString(QDateTime(kept_at), "d MMM yyyy, HH:mm")
            outcome = verdict.label if verdict else tr("not run")
            words = format_message(
                "{date}: {code}, {language}, {verdict}",
                date=when,
                code=_summary(document),
                language=document.language.name,
                verdict=outcome,
            )
            found.append((words, document))
    return found


def _summary(document: CodeDocument) -> str:
    """Its file, or else its first line that no ready-made code has, and its length."""
    lines = [line.strip() for line in document.code.splitlines() if line.strip()]
    given = set(map(str.strip, (document.original or "").splitlines()))
    name = next((line for line in lines if line not in given), "".join(lines[:1]))
    name = document.file.stored.path.name if document.file else name
    name = name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
    return tr_format_count("{name} ({count} line)", "{name} ({count} lines)", len(lines), name=name)
