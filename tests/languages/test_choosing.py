"""Which language a run has, and what never changes with it."""

import sys

import pytest
from PySide6.QtCore import QSettings

from puzzles_gui.render import language_fonts
from tests.author import begin_lesson, write
from tests.coder import STOPS_EARLY, Coder
from tests.test_cli import run

ONLY_WHERE_VARIABLES_RULE = pytest.mark.skipif(
    sys.platform != "linux", reason="The system has its own setting."
)
FIRST_SCREEN = """
import sys
from PySide6.QtWidgets import QApplication
from puzzles_gui.cli import main
def look():
    (window,) = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    print(ascii([window.menuBar().actions()[0].text(), "polib" in sys.modules]))
    return 0
QApplication.exec = look
main(sys.argv[1:])
"""


def first_menu(*arguments, system):
    """And whether a catalogue was loaded."""
    result = run("-c", FIRST_SCREEN, *arguments, QT_QPA_PLATFORM="offscreen", LANGUAGE=system)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


@ONLY_WHERE_VARIABLES_RULE
@pytest.mark.parametrize(
    ("system", "arguments", "expected"),
    [
        ("en_GB", [], ["&File", False]),
        ("fr_FR", [], ["&File", False]),
        ("es_MX", [], ["&Archivo", True]),
        ("fr:zh_CN:en", [], ["文件(&F)", True]),
        ("es_ES", ["--lang", "en"], ["&File", False]),
        ("en_US", ["--lang", "zh"], ["文件(&F)", True]),
    ],
)
def test_a_run_follows_the_system_unless_it_is_told(system, arguments, expected):
    assert first_menu(*arguments, system=system) == ascii(expected)


def test_qt_s_own_words_follow():
    program = (
        "from puzzles_gui.cli.language import choose_language; choose_language(['--lang', 'es'])\n"
        "from puzzles_gui.cli.startup import start_qt; start_qt(needs_display=False)\n"
        "from PySide6.QtWidgets import QMessageBox; box = QMessageBox()\n"
        "print(box.addButton(QMessageBox.StandardButton.Cancel).text())"
    )
    assert run("-c", program).stdout.replace("&", "") == "Cancelar\n"


def test_what_check_writes_changes_only_with_lang(tmp_path, home):
    def check(*more):
        options = "--check", "a.py", "--grades", "a.csv", *more
        line = run("-m", "puzzles_gui", *options, cwd=tmp_path, LANGUAGE="es").stdout
        return line.split(" n = ")[0], (tmp_path / "a.csv").read_text("utf-8-sig").split(",")[0]

    (tmp_path / "a.py").write_text(STOPS_EARLY)
    QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat).setValue("language", "zh")
    assert check() == ("a.py: wrong answer for", "Student")
    assert check("--lang", "es") == ("a.py: respuesta incorrecta con", "Estudiante")


def test_view_language_starts_again_in_it_with_all_the_work(launch, qtbot):
    app = launch()
    Coder(app, qtbot).paste(STOPS_EARLY)
    begin_lesson(app)
    write(app, "Notes", "Not saved yet")
    app.menu("Español")
    assert (app.window.restarts, app.window.isVisible()) == (True, False)
    assert first_menu(system="en") == ascii(["&Archivo", True])
    again = launch()
    assert again.window.workspace.open_lesson.entry.notes == "Not saved yet"
    assert again.code == STOPS_EARLY


def test_a_language_with_no_font_is_refused_in_english(app, monkeypatch):
    monkeypatch.setattr(language_fonts, "is_missing", lambda sign: ord(sign) > 0x2000)
    app.menu("zh")
    assert app.text("banner").startswith("No installed font can draw Chinese.")
    assert (app.window.restarts, app.window.preferences.settings.language) == (False, "")
