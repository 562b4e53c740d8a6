"""The random user's own code: typing it, saving it, opening it and changing it on disk."""

import json
from itertools import count

from PySide6.QtTest import QTest

MOST_DRAFTS = 20


class RandomWriter:
    def __init__(self, rng, folder, home):
        self.rng, self.folder, self.home = rng, folder, home
        self.typed, self.numbers = set(), count()
        folder.mkdir()
        (folder / "first.py").write_text("def guessNumber(n):\n\treturn 1\n")

    def any_file(self):
        return self.rng.choice(sorted(self.folder.glob("*.py")))

    def new_name(self):
        return self.folder / f"{next(self.numbers)}.py"

    def act(self, app):
        if app.window.presentation.running:
            return
        choice = self.rng.choice(["type"] * 4 + ["save", "open", "edit on disk"])
        if choice == "open":
            app.window.open_file(self.any_file())
        elif choice == "edit on disk":
            with self.any_file().open("a") as file:
                file.write("\n# from elsewhere")
        elif app.has("Code editor"):
            editor = app.find("Code editor")
            editor.setFocus()
            if choice == "save":
                app.press(self.rng.choice(["Ctrl+S", "Ctrl+S", "Ctrl+Shift+S"]))
            else:
                app.press("Ctrl+End", "Return")
                QTest.keyClicks(editor, text := f"#typed{next(self.numbers)}.")
                self.typed.add(text)
            app.window.setFocus()

    def forget_what_is_in(self, code):
        """The user's own keys may now delete it."""
        self.typed = {text for text in self.typed if text not in code}

    def check(self, app):
        """Every text is in an editor, in a file or under My own code."""
        texts = [path.read_text() for path in self.folder.glob("*.py")]
        is_full = False
        for session in app.window.workspace.sessions.values():
            files = self.home.glob(f"code/{session.puzzle.id}-*.json")
            drafts = [json.loads(path.read_bytes())["code"] for path in files]
            texts += [session.code.document.code, *drafts]
            is_full |= len(drafts) >= MOST_DRAFTS - 2
        everything = "".join(texts)
        assert [text for text in self.typed if text not in everything] == []
        if is_full:  # The oldest would soon go, as they should.
            self.typed.clear()
            for path in [*self.home.glob("code/*"), *sorted(self.folder.glob("*.py"))[:-1]]:
                path.unlink()
