"""The web page as a student uses it: by touch on a phone, and by keys on a laptop."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from puzzles_gui.assets import asset
from puzzles_gui.cli import main
from tests import oracle
from tests.needs import need
from tests.render.test_exports import pages

PHONE, ON_ITS_SIDE, LAPTOP = (390, 844), (844, 390), (1366, 768)
BUILT_IN = sorted(asset("lessons").glob("*.toml"))
LESSON = """format = 2
title = "Mine"
[[case]]
puzzle = "stones"
stones = [1, 2, 3]
ask_first = true
question = "Who wins?"
answer = "The 3 passes."
[[case]]
puzzle = "slide"
title = "Code"
code = '''{code}'''
question = "What does it print?"
answer = "Twenty-six lines."
""".format(code="\n".join(f"print({line})" for line in range(26)))
GAME = """format = 2
[[case]]
puzzle = "stones"
mode = "play"
stones = {stones}
computer = "{computer}"
"""
SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll("section:not([hidden]) text")]
  .filter((each) => each.getBoundingClientRect().width)
  .map((each) => parseFloat(getComputedStyle(each).fontSize) * Math.hypot(
    each.getScreenCTM().a, each.getScreenCTM().b)), 99)"""


class Student:
    def __init__(self, page, by_touch):
        self.page, self.by_touch = page, by_touch
        self.screen = page.locator("section:visible")
        self.feedback = self.screen.locator(".feedback")

    def use(self, name, role="button"):
        control = self.page.get_by_role(role, name=name, exact=role == "button")
        control.tap() if self.by_touch else control.press("Enter")

    def move_on(self):
        if not self.by_touch:
            self.page.keyboard.press("PageDown")
            return
        device = self.page.context.new_cdp_session(self.page)
        for kind, xs in ("Start", [300]), ("Move", [200]), ("Move", [100]), ("End", []):
            points = [{"x": x, "y": 100} for x in xs]
            device.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def type(self, answer):
        self.page.get_by_role("textbox").fill(str(answer))
        self.use("Check")


@pytest.fixture(scope="module")
def browser():
    need("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(qapp, browser, tmp_path):
    errors = []

    def open_page(size, *arguments):
        assert main([*map(str, arguments), "--export", str(tmp_path / "a.html")]) == 0
        viewport = {"width": size[0], "height": size[1]}
        page = browser.new_context(viewport=viewport, has_touch=size == PHONE).new_page()
        page.on("pageerror", errors.append)
        page.goto((tmp_path / "a.html").as_uri())
        return Student(page, size == PHONE)

    yield open_page
    for context in browser.contexts:
        context.close()
    assert not errors


@pytest.fixture(params=[PHONE, LAPTOP], ids=["phone", "laptop"])
def size(request):
    return request.param


@pytest.fixture
def student(visit, size, tmp_path):
    (tmp_path / "a.toml").write_text(LESSON)
    return visit(size, tmp_path / "a.toml")


@pytest.mark.parametrize(("vote", "reply"), [("Bob", "Right!"), ("Alice", "Not this time")])
def test_a_question_waits_for_a_vote_which_a_reload_keeps(student, vote, reply):
    student.move_on()
    expect(student.screen).to_contain_text("Who wins?")
    student.use(vote)
    student.page.reload()
    expect(student.feedback).to_contain_text(reply)
    student.move_on()
    expect(student.screen).to_contain_text("Move 0 of 3")
    student.page.reload()
    expect(student.screen).to_contain_text("Move 0 of 3")
    student.page.go_back()
    expect(student.screen).to_contain_text("Who wins?")


def test_a_case_is_two_presses_away_and_its_code_is_whole(student):
    student.use("Cases")
    student.use("Code", "link")
    expect(student.screen.locator("code")).to_have_count(26)
    expect(student.screen).not_to_contain_text("Twenty-six")
    student.use("Show the answer")
    expect(student.screen).to_contain_text("Twenty-six")


def test_skip_passes_the_answer_too(student):
    student.use("Skip")
    expect(student.screen).to_contain_text("What does it print?")


def test_a_second_tap_on_next_gives_nothing_away(student):
    student.use("Bob")
    place = student.page.locator("#next").bounding_box()
    for _ in range(12):
        student.page.mouse.click(place["x"] + 9, place["y"] + 9)
    expect(student.screen).to_contain_text("What does it print?")
    expect(student.screen).not_to_contain_text("Twenty-six")


@pytest.mark.parametrize("way", [["Skip"], ["Cases", "Code"]], ids=["skip", "jump"])
def test_back_goes_to_a_question_that_was_passed_and_not_to_its_answer(student, way):
    for name, role in zip(way, ["button", "link"], strict=False):
        student.use(name, role)
    student.use("Back")
    expect(student.screen).to_contain_text("Who wins?")
    expect(student.screen).not_to_contain_text("The 3 passes.")


def test_a_vote_can_be_taken_again(student):
    student.use("Alice")
    student.use("Try again")
    student.use("Bob")
    expect(student.feedback).to_contain_text("Right!")


def test_a_second_tab_keeps_the_first_ones_answers(student):
    other = Student(student.page.context.new_page(), student.by_touch)
    other.page.goto(student.page.url)
    student.use("Bob")
    expect(other.feedback).to_contain_text("Right!")
    other.move_on()
    student.page.reload()
    expect(student.feedback).to_contain_text("Right!")


def test_a_game_is_played_and_keeps_the_focus(visit, size, tmp_path):
    (tmp_path / "a.toml").write_text(GAME.format(stones=[4, 1, 2, 5], computer="bob"))
    student = visit(size, tmp_path / "a.toml")
    student.use("Take stone 4")
    expect(student.screen).to_contain_text("Bob takes 1, and the sum is 5.")
    expect(student.screen.locator(":focus")).to_have_text("2")
    student.use("Take stone 5")
    expect(student.feedback).to_contain_text("Alice has won.")
    student.use("Play again")
    expect(student.screen.locator(".stone")).to_have_count(4)
    student.move_on()
    expect(student.screen).to_contain_text("how the computer would play it")


def test_in_win_it_the_answer_names_a_winning_stone(visit):
    student = visit(LAPTOP, "--practice", "stones", "--level", 1, "--round", 7)
    student.use("Skip")
    stones = [*map(int, student.screen.locator(".stone").all_inner_texts())]
    student.use("Show the answer")
    named = int(re.search(r"Take stone (\d+)\.", student.feedback.inner_text())[1])
    assert oracle.results(oracle.counts_of(stones))[named % 3][0] == "Alice"


def test_a_held_key_takes_one_step(student):
    student.use("Bob")
    for _ in range(9):
        student.page.keyboard.down("PageDown")
    expect(student.screen).to_contain_text("Move 0 of 3")


def test_printing_gives_the_whole_lesson(student, tmp_path):
    student.page.pdf(path=tmp_path / "a.pdf")
    text = " ".join(pages(tmp_path / "a.pdf"))
    order = ["Who wins?", "Alice takes 2", "The 3 passes.", "print(25)", "Twenty-six"]
    assert sorted(order, key=text.index) == order


def test_a_typed_answer_gets_a_hint_or_a_point_that_the_device_keeps(visit, size):
    student = visit(size, "--practice", "guess", "--level", 2, "--round", 7)
    student.use("Skip")
    student.use("Skip")
    for is_right in False, True:
        n = int(re.search(r"1 to (\d+)", student.screen.locator("h2").inner_text())[1])
        student.type(len(oracle.guesses(n, n)) + (not is_right))
        expect(student.feedback).to_contain_text("Right!" if is_right else "Not this time")
        if not is_right:
            student.use("Show the answer")
            student.move_on()
    student.page.reload()
    expect(student.page.locator("#place")).to_have_text("1 right")


def test_a_pile_is_answered_by_its_buttons(visit, size):
    student = visit(size, "--practice", "stones", "--level", 3, "--round", 7)
    for _ in range(3):
        student.use("Skip")
    stones = map(int, student.screen.locator(".stone").all_inner_texts())
    student.use(oracle.solve(oracle.counts_of(list(stones)))[0])
    expect(student.feedback).to_contain_text("Right!")


@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
@pytest.mark.parametrize("phone", [PHONE, ON_ITS_SIDE], ids=["upright", "on its side"])
def test_on_a_phone_no_text_is_under_12_px_and_the_page_is_never_wider(visit, path, phone):
    page = visit(phone, path).page
    measure = f"""screens.map((screen) => (goTo(screen),
      [{SMALLEST_TEXT}, document.documentElement.scrollWidth]))"""
    sizes, widths = zip(*page.evaluate(measure), strict=True)
    assert (11.95 < min(sizes) < 99, set(widths)) == (True, {phone[0]})
