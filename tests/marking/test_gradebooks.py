"""Gradebooks through --check, also as spreadsheets save them. Every name here is made up."""

import csv
import io
from itertools import product
from random import Random

import pytest

from puzzles_gui.checker.results import Report, Result
from puzzles_gui.marking import assessment
from tests.coder import SEARCH, STOPS_EARLY
from tests.marking.zips import column_of

PATHS = {
    "moodle": "{name}_{id}_assignsubmission_file/{file}",
    "canvas": "{squeezed}_{id}_{upload}_{file}",
    "blackboard": "Task_1_{user}_attempt_2026-01-31-14-05-09_{file}",
    "brightspace": "{id}-9001 - {user} {name} - Sep 24, 2026 926 PM/{file}",
    "teams": "Submitted files/{name}/Task/Version 2/{file}",
    "folders": "week 4/{name}/{file}",
    "sections": "Period {section}/{name}/{file}",
    "files": "{name}{ending}",
}
SHEETS = {
    "moodle": (
        ["Identifier", "Full name", "Grade", "Maximum Grade", "Online text"],
        ["Participant {id}", "{name}", "", "{most}", 'a; b; c; d; e; f,\n"x"\r\n\ty'],
    ),
    "german moodle": (
        ["ID", "Vollständiger Name", "Bewertung", "Bestwertung", "Zuletzt geändert"],
        ["Teilnehmer/in{id}", "{name}", "", "{most}", "-"],
    ),
    "canvas": (
        ["Student", "ID", "Task (77)", "SIS User ID", "Current Score"],
        ["{last}, {first}", "{id}", "", "00{other}", "1"],
    ),
    "blackboard": (
        [
            "Last Name",
            "First Name",
            "Task [Total Pts: {most} Score] |123",
            "Username",
            "Student ID",
        ],
        ["{last}", "{first}", "Needs Grading", "{user}", "{other}"],
    ),
    "brightspace": (
        ["OrgDefinedId", "Username", "Task Points Grade <Numeric MaxPoints:{most}>", "End"],
        ["#{other}", "#{user}", "", "#"],
    ),
    "own": (["ID", "Name", "Grade"], ["{other}", "{name}", ""]),
}
FIRST = "Ann", "Bo", "Chloé", "Mary Jane", "राहुल", "สมชาย", "三", "Иван", "Jo-Ann", "D'Arcy", "Late"
LAST = "Lee", "Kim", "O'Neil", "de la Cruz", "शर्मा", "Smith-Jones", "Müller", "Jr.", "Anon", "李"
FILES = (
    *("a", "lab_3_2026_guess", "1_2_3", "my solution (1)", "Lösung", "作业", "x_attempt_1"),
    *("Ann_7_assignsubmission_file", "12-34 - a - b", "Version 9", "a.b", "LATE_anon_abcde_1_a"),
)
EXTRAS = "notes.pdf", "hw_1_2026.docx", "a.tar.gz", "data.csv", "photo (2).JPG"


@pytest.fixture(autouse=True)
def quick_verdicts(monkeypatch):
    """These tests are about whose each verdict is, and check far too much code to run it."""

    def check(solution, *_):
        return Report(Result.PASSED if "<=" in solution.code else Result.ERROR)

    monkeypatch.setattr(assessment, "check", check)


def person(first, last, id, other):
    name = f"{first} {last}"
    squeezed = "".join(sign for sign in last + first if sign not in " '.").lower()
    user = f"u{id}_lee" if id % 2 else f"x.{id}"
    fields = {"first": first, "last": last, "name": name, "squeezed": squeezed, "user": user}
    return fields | {"id": id, "other": other, "section": id % 2}


def upload(layout, fields, file, number=9001):
    files = {}
    if layout == "blackboard":
        receipt = "Task_1_{user}_attempt_2026-01-31-14-05-09.txt".format(**fields)
        files[receipt] = "Name: {name} ({user})\n".format(**fields)
    ending = file[file.rindex(".") :]
    return PATHS[layout].format(**fields, file=file, upload=number, ending=ending), files


def sheet_for(system, people, most):
    headings, cells = SHEETS[system]
    rows = [[each.format(most=most) for each in headings]]
    rows += [["    Points Possible", "", most, "", "(read only)"]] * (system == "canvas")
    return rows + [[each.format(**fields, most=most) for each in cells] for fields in people]


def saved(rows, separator=",", encoding="utf-8", line_end="\r\n"):
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=line_end).writerows(rows)
    return text.getvalue().encode(encoding)


@pytest.fixture
def fill(check, tmp_path):
    def run(files, data, *options):
        (source := tmp_path / "in.csv").write_bytes(data)
        lines, notes = check(files, "--gradebook", source, "--grades", run.out, *options)
        return lines, notes

    run.out = tmp_path / "out.csv"
    return run


@pytest.mark.parametrize("layout", PATHS)
def test_every_student_file_and_cell_of_a_random_class(layout, fill, check, tmp_path):
    for seed in range(25):
        chance = Random(f"{layout} {seed}")
        names = chance.sample([*product(FIRST, LAST)], chance.randint(3, 9))
        ids = chance.sample(range(1, 40), len(names))
        people = [person(*n, id, chance.choice(ids)) for n, id in zip(names, ids, strict=True)]
        files, shares, solutions = {}, {}, set()
        for number, fields in enumerate(people):
            code = (
                [SEARCH, STOPS_EARLY][number]
                if number < 2
                else chance.choice([SEARCH, STOPS_EARLY, None])
            )
            own = {f"{chance.choice(FILES)}.py": code} if code else {"scan.pdf": "%PDF"}
            own |= dict.fromkeys(
                chance.sample(EXTRAS, chance.randint(0, 2) * (layout != "files")), "x"
            )
            for file, content in own.items():
                path, receipt = upload(layout, fields, file, chance.randint(1, 10**7))
                files |= {path: content} | receipt
                solutions |= {path} if content is code else set()
            is_in_doubt = code is STOPS_EARLY and "a.tar.gz" in own
            shares[fields["id"]] = None if is_in_doubt else code and int(code is SEARCH)
        files = dict(chance.sample([*files.items()], len(files)))
        options = ["--layout", layout] * (layout == "sections")

        _, notes = check(files, "--grades", sheet := tmp_path / "sheet.csv", *options)
        assert len(column_of(sheet, "Student")) == len(people), seed
        assert {path for path in files if path not in notes} == solutions, seed

        system, most = layout if layout in SHEETS else "own", chance.choice([7, 20, 100])
        chance.shuffle(people)
        rows = sheet_for(system, people, str(most))
        fill(files, saved(rows), *options, *["--out-of", most] * (system == "own"))
        before = rows[-1][2]
        right = [before if (s := shares[each["id"]]) is None else str(s * most) for each in people]
        assert column_of(fill.out, rows[0][2])[-len(people) :] == right, seed


PEOPLE = [person("Chloé", "Müller", 101, 102), person("Bo", "Kim", 102, 101)]


def download(layout="moodle"):
    files = {}
    for fields, code in zip(PEOPLE, (SEARCH, STOPS_EARLY), strict=True):
        path, receipt = upload(layout, fields, "a.py")
        files |= {path: code} | receipt
    return files


@pytest.mark.parametrize("system", [each for each in SHEETS if each != "own"])
def test_a_gradebook_as_a_spreadsheet_saves_it(system, fill):
    titles = [], [["Week 4, period 2; autumn"], []], [["Marks", "2026", "", "", ""], [""] * 5]
    encodings = "utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman"
    for separator, encoding, title in product(",;\t", encodings, titles):
        most = "7,5" if separator == ";" else "7.50"
        rows = title + sheet_for(system, PEOPLE, most)
        fill(download(system.split()[-1]), saved(rows, separator, encoding))
        rows[-2][2], rows[-1][2] = most.rstrip("0"), "0"
        assert fill.out.read_bytes() == saved(rows, separator, encoding), (
            separator,
            encoding,
            title,
        )


def test_only_numbers_are_overwritten_and_only_when_that_is_asked(fill):
    rows = sheet_for("canvas", PEOPLE, "20")
    rows[2][2], rows[3][2] = "15.00", "EX"
    _, notes = fill(download("canvas"), saved(rows))
    assert "has 15.00 in the gradebook, which stays. Yours is 20." in notes
    assert ("“EX”" in notes, fill.out.read_bytes()) == (True, saved(rows))
    fill(download("canvas"), saved(rows), "--overwrite")
    assert column_of(fill.out, "Task (77)") == ["20", "20", "EX"]


@pytest.mark.parametrize(
    ("layout", "text", "marks"),
    [
        ("moodle", "Identifier,Full name,Grade\nParticipant 101,Bo Kim,\n", [""]),
        ("moodle", "Identifier,Full name,Grade\nParticipant 7,Bo Kim,\n", [""]),
        ("moodle", "Identifier,Status,Grade\nParticipant 102,Submitted,\n", ["0"]),
        ("moodle", "ID,Grade\n101,\n102,\n", ["", ""]),
        ("moodle", "Code,Grade\nSTU101,\nSTU102,\n", ["", ""]),
        ("moodle", "Name,Grade\nBo Kim,\nKim Bo,\nchloé müller,\n", ["", "", "10"]),
        ("moodle", 'Student,ID,Grade,SIS User ID\n"Kim, Bo",101,,\n', ["0"]),
        ("moodle", "sep=;\nGRADE;FULL NAME;IDENTIFIER\n;Bo Kim;Participant 102\n", ["0"]),
        ("canvas", "Identifier,Status,Grade\nParticipant 101,Submitted,\n", [""]),
        ("blackboard", "Username,Name,Grade\nx.102,Chloé Müller,\n", [""]),
    ],
)
def test_a_row_gets_its_own_students_mark_or_none(fill, layout, text, marks):
    fill(download(layout), text.encode(), "--out-of", 10)
    heading, separator = ("GRADE", ";") if ";" in text else ("Grade", ",")
    assert column_of(fill.out, heading, separator=separator) == marks


def test_groups_with_the_same_words_or_with_no_id(fill):
    files = {
        "Lab 1 Team 2_7_assignsubmission_file/a.py": SEARCH,
        "Default group_assignsubmission_file/a.py": STOPS_EARLY,
    }
    groups = enumerate(("Lab 1 Team 2", "Lab 2 Team 1", "Default group"))
    rows = "".join(f"Participant {number},{group},,10\n" for number, group in groups)
    fill(files, f"Identifier,Group,Grade,Maximum Grade\n{rows}".encode())
    assert column_of(fill.out, "Grade") == ["10", "", "0"]


def test_a_second_copy_of_a_loose_file_leaves_its_row_empty(fill):
    files = {"Ann Lee.py": STOPS_EARLY, "Ann Lee (1).py": SEARCH, "Bo Ng.py.txt": SEARCH}
    fill(files, b"Name,Mark\nAnn Lee,\nBo Ng,\n", "--out-of", 10)
    assert column_of(fill.out, "Mark") == ["", "10"]


def test_moodle_groups_in_another_language(fill):
    files = {
        "Rot_7_assignsubmission_file/a.py": SEARCH,
        "Blau_8_assignsubmission_file/a.py": STOPS_EARLY,
    }
    text = "ID,Status,Gruppe,Bewertung,Bestwertung\n"
    fill(
        files,
        f"{text}Teilnehmer/in7,Ab,Blau,,10\nTeilnehmer/in8,Ab,Rot,,10\nTeilnehmer/in9,Ab,,,10".encode(),
    )
    assert column_of(fill.out, "Bewertung") == ["0", "10", ""]


@pytest.mark.parametrize(
    ("text", "options", "says"),
    [
        ("ID-Nummer,Bewertung\nTeilnehmer/in101,\n", [], "“ID-Nummer”, “Bewertung”"),
        ("Student,ID,A (1),B (2)\nBo Kim,102,,\n", [], "--column"),
        ('ID,Name,Note,Skala\nTeilnehmer/in101,A,,"Nein\nJa"\n', ["--column", "Note"], "scale"),
        ("Username,T [Total Pts: 10 Letter] |1\nbo,\n", [], "scale"),
        ("Username,T [Total Pts: 10 Percentage] |1\nbo,\n", [], "Give --out-of"),
        ('Identifier,Grade,Maximum Grade\nParticipant 1,,"1,000"\n', [], "Give --out-of"),
        ('Name,Grade\n"Bo Kim,\nAnn,\n', ["--out-of", 1], "quotation mark"),
        ("PK\x03\x04", [], "workbook"),
        ("", [], "no headings"),
    ],
)
def test_what_could_be_misread_is_refused(fill, capsys, text, options, says):
    with pytest.raises(SystemExit, match="2"):
        fill(download(), text.encode(), *options)
    assert (says in capsys.readouterr().err, fill.out.exists()) == (True, False)
