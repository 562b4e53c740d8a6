"""Grouping, and checking many at once."""

from dataclasses import replace
from pathlib import Path
from threading import Event

import pytest

from puzzles_gui.checker import process
from puzzles_gui.checker.languages.table import CPP, JAVA, LANGUAGES, PYTHON
from puzzles_gui.checker.results import Result
from puzzles_gui.marking import judging
from puzzles_gui.marking.class_folder import ClassFolder
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.contents import HandIn
from puzzles_gui.marking.gradebook import Gradebook
from puzzles_gui.marking.marks import Award, MarkBook, read_mark
from puzzles_gui.marking.students import HandIns, Student
from puzzles_gui.parsing import InputError
from tests.boards import starters
from tests.checker.judge import check, solution
from tests.coder import NO_ZEROS, SEARCH, STONES, STOPS_EARLY


def class_of(*codes, puzzle="guess"):
    students = [
        Student(f"Student {id}", [HandIn("a", solution(code))], str(id))
        for id, code in enumerate(codes, 101)
    ]
    return ClassWork(puzzle, "Task", (), HandIns(students, []))


def checked(*codes, puzzle="guess"):
    work = class_of(*codes, puzzle=puzzle)
    verdicts = judging.judged(work.to_check, Event())
    return replace(work, verdicts={each.work.solution: each for _, each in verdicts})


def test_groups_are_by_mistake_then_by_failing_cases_and_errors_by_kind():
    def wrong_for(n, answer):
        return SEARCH.replace("return m", f"return {answer} if n == {n} else m")

    work = checked(
        *[SEARCH + "#" * count for count in range(5)],
        *(starters("guess")[2].read(language) for language in LANGUAGES),
        *(wrong_for(5, 0), wrong_for(5, -7), wrong_for(5, 99), wrong_for(6, 0)),
        *(wrong_for(2, "middle"), wrong_for(3, "answr")),
        *(wrong_for(2, "[][0]"), wrong_for(1000, 0), "def guessNumber(n)"),
    )
    titles = [(group.heading.title, len(group.members)) for group in work.groups]
    assert titles[:3] == [
        ("Stops too early", 4),
        ("Fails 5 small cases", 3),
        ("A name is not defined", 2),
    ]
    assert {title for title, _ in titles[3:-1]} == {
        *("Fails 6 small cases", "Index out of range"),
        *("Wrong only on larger cases", "Does not compile or start"),
    }
    assert titles[-1] == ("Passed", 5)
    assert work.groups[0].sample[1].work.solution.language is PYTHON


def test_java_is_compiled_together_and_judged_as_if_alone(monkeypatch):
    right = starters("guess")[1].read(JAVA)
    helper = "class Helper { static int one() { return 1; } }"
    codes = [
        right.replace("low = 1", "low = Helper.one()") + helper,
        right.replace("low = 1", "low = Helper.one()") + helper.replace("1", "2"),
        right + "// Together",
        right.replace("low = 1", "low = Helper.one()"),
        right.replace("return mid;", "return mid"),
    ]
    compilers, started = [], process.started

    def counting(command, folder):
        compilers.extend([Path(command.arguments[0]).stem] * command.is_compiler)
        return started(command, folder)

    monkeypatch.setattr(process, "started", counting)
    reports = [row.verdicts[0].report for row in checked(*codes).rows]
    assert sorted(compilers) == ["java"] + ["javac"] * 4  # Only those that fail are tried alone.
    assert [each.result.value for each in reports] == [
        *("passed", "wrong answer", "passed", "error", "error")
    ]
    assert [check(code + " ") for code in codes[:4]] == reports[:4]


def test_a_file_that_breaks_the_checker_stops_no_other(monkeypatch):
    usual = judging.check
    monkeypatch.setattr(
        judging, "check", lambda s, *rest: usual(s, *rest) if "<=" in s.code else 1 / 0
    )
    rows = checked(STOPS_EARLY, SEARCH).rows
    assert [(row.verdicts[0].report.result, row.mark) for row in rows] == [
        (Result.NOT_CHECKED, None),
        (Result.PASSED, 10),
    ]


@pytest.mark.parametrize(
    ("puzzle", "codes"),
    [
        ("guess", [SEARCH, STOPS_EARLY, "x(", starters("guess")[2].read(CPP)]),
        ("stones", [STONES, NO_ZEROS]),
    ],
)
def test_a_class_comes_back_from_its_folder_whole(tmp_path, puzzle, codes):
    work, folder = checked(*codes, puzzle=puzzle), ClassFolder(tmp_path / "kept")
    mends = judging.mended([*work.verdicts.values()], Event())
    book = MarkBook(20, {"id 101": Award(7.5, "<b> \udc80", "x")})
    work = replace(work, verdicts={v.work.solution: v for _, v in mends}, book=book, sources=[])
    folder.keep_hand_ins(work)
    folder.keep_book(book)
    for verdict in work.verdicts.values():
        folder.keep_verdict(verdict)
    assert folder.with_all_kept(folder.hand_ins()) == work


def test_a_class_of_format_1_opens_whole():
    folder = ClassFolder(Path(__file__).with_name("class-1"))
    work = folder.with_all_kept(folder.hand_ins())
    verdicts = {each.work.solution: each for _, each in judging.judged(work.to_check, Event())}
    rows = replace(work, verdicts=verdicts).rows
    assert [(row.student.label, row.student.late, row.mark, row.comment) for row in rows] == [
        ("Student One (101)", False, 20, ""),
        ("Student Two (102)", True, 7.5, "Look at the loop's test."),
        ("Student Three (103)", False, 6, "Look at the loop's test."),
        ("Student Four (104)", False, 0, "Hand in your code."),
    ]
    assert not any(row.changed_since for row in rows)


@pytest.mark.parametrize(
    ("text", "mark"), [("7", 7), (" 7,5", 7.5), (".25", 0.25), ("７", 7), ("", None), ("0", 0)]
)
def test_a_mark_as_people_type_it(text, mark):
    assert read_mark(text, 10) == mark


@pytest.mark.parametrize("text", ["11", "-1", "seven", "1,000", "nan", "1e1"])
def test_what_is_no_mark_is_refused(text):
    with pytest.raises(InputError, match="from 0 to 10"):
        read_mark(text, 10)


def test_a_gradebook_takes_comments_and_keeps_to_its_decimal_comma():
    book = MarkBook(10, {"id 101": Award(7.5, 'Say "why";\nagain'), "id 102": Award(comment="Ω")})
    rows = replace(class_of(SEARCH, STOPS_EARLY), book=book).rows
    head = "Identifier;Grade;Maximum Grade;Feedback comments\nParticipant 101;"
    gradebook = Gradebook(f"{head};10,00;\nParticipant 102;3,00;10,00;\n".encode())
    data, notes = gradebook.filled(rows, gradebook.column_for_marks())
    assert data.decode() == f'{head}7,5;10,00;"Say ""why"";\nagain"\nParticipant 102;3,00;10,00;Ω\n'
    assert notes == ["Student 102 (102) has no mark yet, so that cell is as it was."]
