"""Set homework: asks for the problem and the place, and writes the zip."""

from PySide6.QtWidgets import QWidget

from puzzles_gui.app.preferences import Preferences
from puzzles_gui.files.saving import save_bytes
from puzzles_gui.files.stored import check_kind
from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.puzzles.registry import problem_with_id, problems
from puzzles_gui.render.homework.statement import make_homework_zip
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.dialogs import ask, ask_where_to_save


def set_homework(parent: QWidget, preferences: Preferences, banner: Banner) -> None:
    question = tr(
        "Which problem will you set? The zip will hold a statement for the students, "
        "and a starter in Python, Java, C++ and C."
    )
    labels = {each.id: each.title for each in problems()} | {"": tr("Cancel")}
    if not (id := ask(parent, tr("Set homework"), question, labels)):
        return
    problem = problem_with_id(id)
    suggested = preferences.recent_folder() / f"{problem.title}.zip"
    if path := ask_where_to_save(parent, tr("Set homework"), suggested, tr("Zips") + " (*.zip)"):
        try:
            check_kind(path, [".zip"])
            save_bytes(path, make_homework_zip(problem, preferences.settings.paper))
        except InputError as error:
            banner.warn(tr_format("Nothing was written. {problem}", problem=error))
        else:
            banner.tell(tr_format("Saved {path}.", path=path))
