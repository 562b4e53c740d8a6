import json
import subprocess
import time


def wait_for(condition, explain):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, explain()
        time.sleep(0.02)


class Desktop:
    """The app in its own process, used through xdotool."""

    def __init__(self, process, report, env):
        self.process, self._report, self._env = process, report, env
        wait_for(report.exists, lambda: "the window did not open")

    @property
    def screen(self):
        return json.loads(self._report.read_text())

    def until(self, condition):
        wait_for(lambda: condition(self.screen), lambda: self.screen)

    def expect(self, name, text):
        self.until(lambda screen: text in screen["texts"].get(name, ""))

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self._env, check=True)

    def place(self, name):
        self.until(lambda screen: name in screen["places"])
        place = None
        while place != (place := self.screen["places"][name]):
            time.sleep(0.07)  # A new layout takes a few passes to settle.
        return place

    def click(self, name):
        self.xdotool("mousemove", *self.place(name), "click", 1)

    def type(self, name, text):
        self.click(name)
        self.xdotool("key", "ctrl+a")
        self.xdotool("type", text)
        self.xdotool("key", "Return")

    def tab_to(self, name):
        for _ in range(40):
            if (focus := self.screen["focus"]) == name:
                return
            self.xdotool("key", "Tab")
            self.until(lambda screen: screen["focus"] != focus)
        raise AssertionError(f"Tab never reaches {name}")

    def hold(self, key):
        """Long enough for the X server to repeat it many times."""
        self.xdotool("keydown", key, "sleep", 1.1, "keyup", key)

    def until_blank(self, blank=True):
        self.until(
            lambda screen: screen["class"] and ("Slide" in screen["class"]["places"]) != blank
        )

    def drag(self, name, target):
        (x0, y0), (x1, y1) = self.place(name), self.place(target)
        self.xdotool("mousemove", x0, y0, "mousedown", 1)
        for i in range(1, 6):
            self.xdotool("mousemove", x0 + (x1 - x0) * i // 5, y0 + (y1 - y0) * i // 5)
        self.xdotool("mouseup", 1)
