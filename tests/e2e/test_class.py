import pytest

from puzzles_gui.assets import asset
from puzzles_gui.lessons.reader import load_lesson
from tests.e2e.desktop import wait_for

LESSON = """
format = 2
[[case]]
puzzle = "guess"
n = 100
pick = 73
question = "How many?"
answer = "Revealed last"
notes = "Whispered"
"""


def test_a_whole_lesson_runs_from_the_remote(start):
    path = asset("lessons", "4-stone-mistakes.toml")
    entries = load_lesson(path).lesson.entries
    wanted = [text for e in entries for text in (e.question, e.title, e.answer) if text]
    app = start(path)
    app.xdotool("key", "F5")
    app.until(lambda screen: screen["full_screen"] and wanted[0] in screen["drawn"])
    for _ in range(40):
        drawn = app.screen["drawn"]
        while wanted and wanted[0] in " ".join(drawn):
            wanted.pop(0)
        if not wanted:
            break
        app.xdotool("key", "Page_Down")
        app.until(lambda screen: screen["drawn"] != drawn)
    assert wanted == []
    app.xdotool("key", "Escape")
    app.until(lambda screen: not screen["full_screen"])


@pytest.mark.usefixtures("two_screens")
def test_the_console_draws_takes_a_detour_and_keeps_its_secrets(start, tmp_path):
    def class_sees(text):
        app.until(lambda screen: screen["class"] and text in " ".join(screen["class"]["drawn"]))
        everything = str([app.screen["class"][part] for part in ("drawn", "texts", "readable")])
        assert not any(secret in everything for secret in secrets)

    secrets = ["Whispered", "Revealed", "737"]
    (tmp_path / "a.toml").write_text(LESSON)
    app = start(tmp_path / "a.toml", "--size", "1280x800", "--present")
    class_sees("How many?")
    app.click("Notes")
    for key, blank in (("b", True), ("period", False)):
        app.xdotool("key", key)
        app.until_blank(blank)
    app.xdotool("key", *["Page_Down"] * 5)
    class_sees("75 is too high")

    app.click("Pen")
    app.drag("Slide", "Erase")
    app.until(lambda screen: screen["class"]["ink"] == 1)
    app.xdotool("key", "Page_Down")
    class_sees("is 62")
    assert app.screen["class"]["ink"] == 0

    before = app.screen["class"]["drawn"]
    app.click("What if…")
    app.type("n", "1000")
    app.type("Hidden pick", "737")
    app.xdotool("key", "Page_Down")
    class_sees("is 500")
    app.click("Back to the lesson")
    app.until(lambda screen: screen["class"]["drawn"] == before)

    app.xdotool("key", "End")
    class_sees("Found in 6 guesses")
    secrets.remove("Revealed")
    app.xdotool("key", "Page_Down")
    class_sees("Revealed last")


@pytest.mark.usefixtures("two_screens")
def test_the_class_keeps_a_full_screen_when_the_screens_swap(start):
    app = start("--size", "1000x700", "--present")
    app.until(lambda screen: screen["class"] and screen["class"]["full_screen"])
    app.click("Swap screens")
    app.until(lambda screen: screen["places"]["Swap screens"][0] > 1440)  # It must be active too.
    app.type("n", "90")
    app.expect("caption", "1 to 90")
    app.click("Peek")
    app.expect("peek", "73")  # By now the window manager has had its say.
    assert app.screen["class"]["full_screen"]


def test_work_is_restored_after_a_kill(start, home):
    app = start("--n", "1000", "--pick", "737", "--size", "1280x800")
    app.click("Lessons")
    app.click("New lesson")
    app.type("Lesson title", "Rehearsal")
    app.xdotool("key", "ctrl+1")
    app.click("Show")
    app.click("Next")
    app.expect("progress", "Guess 1")
    kept = home / "work-1.json"
    wait_for(lambda: kept.exists() and "Rehearsal" in kept.read_text(), lambda: "nothing was kept")
    app.process.kill()
    app.process.wait()

    app = start()
    app.expect("Lesson title", "Rehearsal")
    app.xdotool("key", "ctrl+1")
    app.expect("n", "1000")
    texts = app.screen["texts"]
    assert (texts["n"], texts["Hidden pick"], texts["progress"]) == (
        "1000",
        "•••",
        "Guess 0 of at most 10",
    )
    app.click("Show")
    app.expect("Hidden pick", "737")
