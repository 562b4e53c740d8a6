"""A class's download through --check. Every name here is made up."""

import csv
import html
import io
import re
from zipfile import ZipFile, ZipInfo

import pytest
from pypdf import PdfReader

from puzzles_gui.cli import main
from puzzles_gui.marking import download
from tests.coder import SEARCH, STONES, STOPS_EARLY

NAMES = ["Student One", "Étudiant Deux", "学生 三", "Ученик Четыре", "Student Five", "Student One"]
VERDICTS = ["passed", "wrong answer", "passed", "not a solution", "not a solution", "passed"]


def zipped(files):
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


HANDED_IN = [
    {"a.py": SEARCH, "test_a.py": "from a import *\nassert guessNumber(1)", "notes.pdf": b"%PDF"},
    {"a.py.txt": STOPS_EARLY},
    {"work.zip": zipped({"src/answer": SEARCH, "__MACOSX/src/._answer": "x"})},
    {"a.py": ""},
    {"a.py": STONES},
    {"a.py": SEARCH.encode("utf-16")},
]
LAYOUTS = {
    "moodle": "{name}_{id}_assignsubmission_file/{file}",
    "old moodle": "{name}_{id}_assignsubmission_file_/{file}",
    "flat moodle": "{name}_{id}_assignsubmission_file_{file}",
    "canvas": "{squeezed}_{id}_9001_{file}",
    "blackboard": "Task_1_u{id}_attempt_2026-01-31-14-05-09_{file}",
    "brightspace": "{id}-9001 - {name} - Sep 24, 2026 926 PM/{file}",
    "teams": "Student Work/Submitted files/{name} {id}/Task/Version 2/{file}",
    "by hand": "task-submissions/{name} {id}/src/{file}",
}


def download_in(layout):
    files = {}
    for id, (name, own) in enumerate(zip(NAMES, HANDED_IN, strict=True), 101):
        fields = {"name": name, "id": id, "squeezed": name.replace(" ", "").lower()}
        files |= {LAYOUTS[layout].format(file=file, **fields): own[file] for file in own}
        if layout == "blackboard":
            files[f"Task_1_u{id}_attempt_2026-01-31-14-05-09.txt"] = f"Name: {name} (u{id})\n"
    return files


@pytest.fixture
def check(tmp_path, capsys):
    def run(files, *options):
        (path := tmp_path / "class.zip").write_bytes(zipped(files))
        main(["--check", str(path), "--puzzle", "guess", *map(str, options)])
        said = capsys.readouterr()
        return [
            re.sub(r"(: \w[\w ]*?)( for |, |: ).*", r"\1", each) for each in said.out.splitlines()
        ], said.err

    return run


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_student_appears_once_with_the_right_verdict(check, layout):
    lines, notes = check(download_in(layout))
    assert len(lines) == len(NAMES)
    for id, (name, verdict) in enumerate(zip(NAMES, VERDICTS, strict=True), 101):
        (line,) = (line for line in lines if str(id) in line)
        assert line.startswith(name.replace(" ", "").lower() if layout == "canvas" else name)
        assert line.endswith(f": {verdict}")
    *others, counts = notes.splitlines()
    assert [re.search(r"(test_a.py|notes.pdf)$", line)[1] for line in others] == [
        "test_a.py",
        "notes.pdf",
    ]
    assert counts == "passed: 3, not a solution: 2, wrong answer: 1"


def test_an_unpacked_download_is_read_like_its_zip(check, tmp_path, capsys):
    check(download_in("moodle"))
    ZipFile(io.BytesIO(zipped(download_in("moodle")))).extractall(tmp_path / "class")
    outputs = []
    for name in ("class", "class.zip"):
        main(["--check", str(tmp_path / name)])
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1]
    assert "Student One (101): passed, 2,218 cases\n" in outputs[0]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("one_101_9001_a.py", "one_LATE_101_10002_a-1.py"),
        ("T_one_attempt_2026-01-31-14-05-09_b.py", "T_one_attempt_2026-02-01-09-00-00_a.py"),
        ("101-9 - One - Sep 24, 2026 926 PM/a.py", "101-9 - One - Sep 24, 2026 1015 PM/a.py"),
        ("Submitted files/One/T/Version 9/a.py", "Submitted files/One/T/Version 10/a.py"),
    ],
)
def test_the_latest_attempt_counts(check, earlier, later):
    (line, note), _ = check({later: STOPS_EARLY, earlier: SEARCH})
    assert (line.endswith("wrong answer"), note) == (True, "  the latest of 2 attempts")


def test_typed_in_code_keeps_its_indents(check):
    lines = (html.escape(line).replace("    ", "&nbsp;" * 4) for line in SEARCH.splitlines())
    page = "<html><head><title>T</title></head><h1>Task</h1>\n<p>" + "<br>\n".join(lines) + "</p>"
    files = {"One_101_assignsubmission_onlinetext_/onlinetext.html": page}
    files["two_102_text.html"] = f"<pre>{html.escape(SEARCH)}</pre>"
    assert check(files)[0] == ["One (101): passed", "two (102): passed"]


def test_nobody_is_left_out_and_one_bad_zip_stops_nobody(tmp_path, capsys):
    files = {"a/": "", "b/photo.png": b"\x89PNG", "c/work.zip": b"PK", "d/a.py": SEARCH}
    (path := tmp_path / "class.zip").write_bytes(zipped(files))
    assert main(["--check", str(path)]) == 1
    assert capsys.readouterr().out.splitlines() == [
        "a: not a solution: no file was handed in",
        "b: not a solution: there is no code that can be read in photo.png",
        "c: not a solution: there is no code that can be read in work.zip",
        "d: passed, 2,218 cases",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "cp866"])
def test_names_in_a_zip_with_no_mark_of_their_encoding(tmp_path, capsys, encoding):
    names = ["Ученик Первый", "Ученица Вторая", "Ученик Третий"]
    raw = {f"{index}" * len(name.encode(encoding)): name for index, name in enumerate(names)}
    data = zipped({f"{key}/a.py": "" for key in raw})
    for key, name in raw.items():
        data = data.replace(key.encode(), name.encode(encoding))
    (path := tmp_path / "class.zip").write_bytes(data)
    main(["--check", str(path)])
    assert {line.split(":")[0] for line in capsys.readouterr().out.splitlines()} == set(names)


def locked():
    data = bytearray(zipped({"a/a.py": SEARCH}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (zipped({"a/a.py": SEARCH})[:-30], "cut short"),
        (locked(), "password"),
        (zipped({ZipInfo("../a.py"): SEARCH}), "leads out of it"),
        (zipped({"a/b.zip": zipped({"big": "x" * 600, "more": "x" * 600})}), "holds more than"),
        (zipped(dict.fromkeys(map(str, range(6)), "")), "more than 5 files"),
    ],
    ids=range(5),
)
def test_a_bad_zip_is_refused_and_nothing_is_written(tmp_path, capsys, monkeypatch, data, says):
    monkeypatch.setattr(download, "MOST_BYTES", 2000)
    monkeypatch.setattr(download, "MOST_FILES", 5)
    (path := tmp_path / "class.zip").write_bytes(data)
    with pytest.raises(SystemExit, match="2"):
        main(["--check", str(path), "--grades", str(tmp_path / "marks.csv")])
    assert (says in capsys.readouterr().err, list(tmp_path.iterdir())) == (True, [path])


def test_a_terminal_is_told_how_far_the_check_is(check, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert "\rChecked 1 of 6 " in check(download_in("moodle"))[1]


def test_the_sheet(check, tmp_path):
    files = {
        "one_LATE_101_9001_a.py": STOPS_EARLY,
        "=SUM(A1)_102_assignsubmission_file/a.py": SEARCH,
    }
    files |= {"two_103_9001_a.py": SEARCH, "two_103_9002_b.py": STOPS_EARLY}
    lines, _ = check(files, "--grades", path := tmp_path / "marks.csv", "--out-of", 10)
    assert lines[-2:] == ["two (103), a.py: passed", "two (103), b.py: wrong answer"]
    assert path.read_bytes().startswith(b"\xef\xbb\xbfStudent,ID,File,Language,Verdict,Mistake,")
    _, formula, late, doubled = csv.reader(io.StringIO(path.read_text("utf-8-sig")))
    assert formula == ["'=SUM(A1)", "102", "a.py", "Python", "passed", "", "", "", "10", ""]
    assert late[4:9] == ["wrong answer", "stops too early", "n = 1, pick = 1", "yes", "0"]
    assert (doubled[2], doubled[4], doubled[8]) == ("a.py; b.py", "passed; wrong answer", "")


GRADEBOOKS = {
    "moodle": (
        "utf-8-sig",
        'Identifier,"Full name",Status,Grade,"Maximum Grade"\n"Participant 102","Étudiant Deux",'
        '"Late, and ""long""",<0>,10.00\n"Participant 106","Student One",,<10>,10.00\n'
        '"Participant 999","Student Five",,,10.00\n',
    ),
    "canvas": (
        "utf-8",
        "Student,ID,SIS User ID,Section,Task (77),Current Score\r\n    Points Possible,,,,10.00,"
        '(read only)\r\n"One, Student",101,0042,A,<10>,1\r\n"Deux, Étudiant",102,0043,A,<0>,2',
    ),
    "blackboard": (
        "utf-16",
        '"Last Name"\t"First Name"\t"Username"\t"Task [Total Pts: 10] |12345"\r\n'
        '"三"\t"学生"\t"u103"\t"<10>"\r\n"Четыре"\t"Ученик"\t"u104"\t"<0>"\r\n',
    ),
    "brightspace": (
        "utf-8",
        "OrgDefinedId;Last Name;First Name;Task Points Grade <Numeric MaxPoints:10>;End\n"
        "#101;Deux;Étudiant;<0>;#\n#102;三;学生;<10>;#\n#103;One;Student;;#\n",
    ),
}


@pytest.mark.parametrize("system", GRADEBOOKS)
def test_a_gradebook_comes_back_with_only_its_marks_changed(check, tmp_path, system):
    encoding, text = GRADEBOOKS[system]
    source, filled = tmp_path / "downloaded.xls", tmp_path / "filled.xls"
    source.write_bytes(re.sub(r"<\d+>", "", text).encode(encoding))
    _, notes = check(download_in(system), "--gradebook", source, "--grades", filled, "--out-of", 10)
    assert filled.read_bytes() == re.sub(r"<(\d+)>", r"\1", text).encode(encoding)
    assert re.search(r"No one row of the gradebook is for .* \(u?105\)", notes)
    assert ("No one hand-in" in notes) == (system in ("moodle", "brightspace"))


def test_a_column_in_another_language_must_be_named(check, tmp_path, capsys):
    source, filled = tmp_path / "a.csv", tmp_path / "b.csv"
    source.write_text("ID-Nummer,Bewertung\nTeilnehmer/in101,\n")
    options = "--gradebook", source, "--grades", filled
    with pytest.raises(SystemExit):
        check(download_in("moodle"), *options)
    assert "“ID-Nummer”, “Bewertung”" in capsys.readouterr().err
    check(download_in("moodle"), *options, "--column", "Bewertung")
    assert filled.read_text() == "ID-Nummer,Bewertung\nTeilnehmer/in101,1\n"


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--gradebook a.csv --grades a.csv", "one of the inputs"),
        ("--feedback b.pdf", "must end in .zip"),
        ("--grades a.py", "must end in .csv"),
        ("--gradebook a.csv", "needs --grades"),
        ("--grades b.csv", "need --puzzle"),
    ],
)
def test_a_mistaken_request_for_marks_changes_nothing(tmp_path, monkeypatch, capsys, options, says):
    monkeypatch.chdir(tmp_path)
    files = {"a.csv": "Name,Grade\n", "a.py": SEARCH, "b.py": STONES}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(SystemExit, match="2"):
        main(["--check", ".", *options.split()])
    assert says in capsys.readouterr().err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_a_note_beside_the_class_does_not_make_it_one_student(check):
    files = {
        "README.md": "",
        "all/": "",
        "all/a/": "",
        "all/a/x.py": SEARCH,
        "all/b/x.py": STOPS_EARLY,
    }
    lines, notes = check(files)
    assert (lines, "README.md" in notes) == (["a: passed", "b: wrong answer"], True)


def test_a_gradebook_may_have_a_title_and_its_columns_in_any_order_and_case(check, tmp_path):
    source, filled = tmp_path / "a.csv", tmp_path / "b.csv"
    source.write_text(
        text := "sep=;\nAutumn;;\nGRADE;FULL NAME;IDENTIFIER\n;Another;Participant 101\n"
    )
    check(download_in("moodle"), "--gradebook", source, "--grades", filled)
    assert filled.read_text() == text.replace(";Another", "1;Another")


def pdfs_in(path):
    with ZipFile(path) as archive:
        pages = {
            name: PdfReader(io.BytesIO(archive.read(name))).pages for name in archive.namelist()
        }
    return {
        name: " ".join(" ".join(p.extract_text() for p in pages[name]).split()) for name in pages
    }


def test_each_student_gets_feedback_with_nothing_of_anyone_elses(qapp, check, tmp_path):
    codes = {"One": SEARCH, "Second": STOPS_EARLY, "Last": STONES}
    files = {
        f"{name}_10{id}_assignsubmission_file/a.py": f"{code}# <b>{name}</b> wrote this"
        for id, (name, code) in enumerate(codes.items())
    }
    check(files, "--feedback", tmp_path / "back.zip")
    texts = pdfs_in(tmp_path / "back.zip")
    assert set(texts) == {name.replace("a.py", "feedback.pdf") for name in files}
    for path, text in texts.items():
        own = path.partition("_")[0]
        assert re.findall(r"<b>(\w+)</b>", text) == re.findall(r"Feedback for (\w+)", text) == [own]
    wrong = texts["Second_101_assignsubmission_file/feedback.pdf"]
    for words in ("stops too early", "1 was still possible", "change to line 4", "allow only 1"):
        assert words in wrong
    assert "left <= right" not in wrong


def test_feedback_has_a_safe_name_of_its_own_for_each_student(qapp, check, tmp_path):
    check({"a:b/x.py": "", "A?b/x.py": "", "c/x.py": STONES}, "--feedback", tmp_path / "back.zip")
    assert {name.lower() for name in pdfs_in(tmp_path / "back.zip")} == {
        "a_b.pdf",
        "a_b (2).pdf",
        "c.pdf",
    }


def test_feedback_never_replaces_a_hand_in(tmp_path, capsys):
    (path := tmp_path / "one.zip").write_bytes(data := zipped({"a.py": SEARCH}))
    for checked in (path, tmp_path):
        with pytest.raises(SystemExit, match="2"):
            main(["--check", str(checked), "--feedback", str(path)])
        assert ("one of the inputs" in capsys.readouterr().err, path.read_bytes()) == (True, data)
