from puzzles_gui.assets import asset
from puzzles_gui.lessons.reader import load_lesson
from tests.e2e.desktop import wait_for


def test_a_whole_lesson_runs_from_the_remote(start):
    path = asset("lessons", "3-stone-rule.toml")
    titles = [entry.title for entry in load_lesson(path).lesson.entries]
    app = start(path)
    app.xdotool("key", "F5")
    app.until(lambda screen: screen["full_screen"] and titles[0] in screen["drawn"])
    seen = []
    while (
        "When divisibility decides, count remainders" not in (drawn := app.screen["drawn"])
        or titles[-1] not in drawn
    ):
        seen += [title for title in titles if title in drawn and title not in seen]
        app.xdotool("key", "Page_Down")
        app.until(lambda screen: screen["drawn"] != drawn)
    assert seen == titles
    app.xdotool("key", "Escape")
    app.expect("progress", "Step 19 of 19")
    assert not app.screen["full_screen"]


def test_work_is_restored_after_a_kill(start, home):
    app = start("--n", "1000", "--pick", "737", "--size", "1280x800")
    app.click("Lessons")
    app.click("New lesson")
    app.click("Add")
    app.type("Lesson title", "Rehearsal")
    app.click("Show")
    app.click("Next")
    app.expect("progress", "Guess 1")
    kept = home / "work-1.json"
    wait_for(lambda: kept.exists() and "Rehearsal" in kept.read_text(), lambda: "nothing was kept")
    app.process.kill()
    app.process.wait()

    app = start()
    app.expect("Lesson title", "Rehearsal")
    texts = app.screen["texts"]
    assert (texts["n"], texts["Hidden pick"], texts["progress"]) == (
        "1000",
        "•••",
        "Guess 0 of at most 10",
    )
    app.click("Show")
    app.expect("Hidden pick", "737")
