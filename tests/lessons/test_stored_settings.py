import shutil
from pathlib import Path

from puzzles_gui.app.preferences import Preferences


def test_released_settings_open_whole(qapp, home):
    home.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).with_name("settings-1.ini"), home / "settings.ini")
    preferences = Preferences()
    stored = {
        "theme": "dark",
        "speed": 2.0,
        "reduced_motion": True,
        "side_panel": False,
        "lessons_panel": True,
        "ask_first": True,
        "text_size": 1.25,
        "paper": "letter",
    }
    assert {name: getattr(preferences.settings, name) for name in stored} == stored
    assert [path.name for path in preferences.recent_files()] == ["Größe, 石.toml", "week 1.toml"]
