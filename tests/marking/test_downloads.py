"""A class's download through --check. Every name here is made up."""

import csv
import html
import io
import re
import struct
import tomllib
import tracemalloc
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_LZMA, ZipFile, ZipInfo
from zlib import crc32

import pytest

from puzzles_gui.cli import main
from puzzles_gui.marking import download
from tests.coder import SEARCH, STONES, STOPS_EARLY
from tests.marking.zips import column_of, pdfs_in, zipped

DOWNLOADS = tomllib.loads(Path(__file__).with_name("downloads.toml").read_text("utf-8"))["download"]
NAMES = ["Student One", "Étudiant Deux", "学生 三", "Ученик Четыре", "Student Five", "Student One"]
VERDICTS = ["passed", "wrong answer", "passed", "not a solution", "not a solution", "passed"]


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


@pytest.mark.parametrize("case", DOWNLOADS, ids=lambda case: case["name"])
def test_a_download_gets_the_right_marks(case, check, tmp_path, capsys):
    codes = {"right": SEARCH, "wrong": STOPS_EARLY}
    files = {name: codes.get(text, text) for name, text in case["files"].items()}
    options = ["--grades", out := tmp_path / "out.csv", *case.get("arguments", ())]
    if "gradebook" in case:
        (tmp_path / "in.csv").write_text(case["gradebook"], "utf-8")
        options += "--gradebook", tmp_path / "in.csv"
    if "refused" in case:
        with pytest.raises(SystemExit, match="2"):
            check(files, *options)
        assert (case["refused"] in capsys.readouterr().err, out.exists()) == (True, False)
        return
    check(files, *options)
    if "filled" in case:
        assert [each.removesuffix(".00") for each in column_of(out, case["column"])] == case[
            "filled"
        ]
        return
    headings = {"marks": "Mark", "students": "Student", "ids": "ID"}
    keys = [key for key in headings if key in case]
    written = zip(*(column_of(out, headings[key]) for key in keys), strict=True)
    assert sorted(written) == sorted(zip(*(case[key] for key in keys), strict=True))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_student_appears_once_with_the_right_verdict(check, layout):
    lines, notes = check(download_in(layout))
    assert len(lines) == len(NAMES)
    for id, (name, verdict) in enumerate(zip(NAMES, VERDICTS, strict=True), 101):
        (line,) = (line for line in lines if str(id) in line)
        assert line.startswith(name.replace(" ", "").lower() if layout == "canvas" else name)
        assert line.endswith(f": {verdict}")
    *others, counts = notes.splitlines()
    listed = [re.search(r"(test_a.py|notes.pdf|09.txt)$", line)[1] for line in others]
    assert [each for each in listed if each != "09.txt"] == ["test_a.py", "notes.pdf"]
    assert counts == "passed: 3, not a solution: 2, wrong answer: 1"


def test_an_unpacked_download_is_read_like_its_zip(check, tmp_path, capsys):
    check(download_in("moodle"))
    ZipFile(io.BytesIO(zipped(download_in("moodle")))).extractall(tmp_path / "class")
    outputs = []
    for name in ("class", "class.zip"):
        main(["--check", str(tmp_path / name)])
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1]
    assert "Student One (101): passed, 2,518 cases\n" in outputs[0]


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
    files = {later: STOPS_EARLY, earlier: SEARCH}
    (line, note), notes = check(files, *["--layout", "canvas"] * ("LATE" in later))
    assert (line.endswith("wrong answer"), note) == (True, "  the latest of 2 attempts")
    assert f"This file was replaced by {later}: {earlier}" in notes


def test_a_later_upload_that_may_be_the_solution_is_for_the_teacher_to_judge(check, tmp_path):
    def upload(name, hour, file):
        return f"{len(name)}-9 - {name} - Sep 24, 2026 {hour}00 PM/{file}"

    files = {upload(name, 1, "a.py"): STOPS_EARLY for name in ("A", "Bb", "Ccc")}
    files[upload("A", 2, "b.py")] = SEARCH.replace("guessNumber", "search")
    files[upload("Bb", 2, "test_a.py")] = "assert guessNumber(1) == 1"
    files[upload("Ccc", 2, "b.py")] = STONES
    check(files, "--grades", out := tmp_path / "out.csv")
    assert column_of(out, "Mark") == ["", "0", "0"]


def test_failing_code_beside_a_file_that_may_be_the_solution_gets_no_zero(check, tmp_path):
    beside = {"A": "mine.rar", "B": "mine.py", "C": "report.pdf"}
    files = {f"{name}/starter.py": STOPS_EARLY for name in beside}
    files |= {f"{name}/{file}": SEARCH.replace("guessNumber", "f") for name, file in beside.items()}
    _, notes = check(files, "--grades", out := tmp_path / "out.csv")
    assert (column_of(out, "Mark"), "A/mine.rar" in notes) == (["", "", "0"], True)


def test_canvas_numbers_that_go_down_are_the_students_own(check, tmp_path):
    files = {"ann_1_901_v-2.py": SEARCH, "ann_1_902_v-1.py": STOPS_EARLY}
    files |= {"bo_2_903_v-1.py": STOPS_EARLY, "bo_2_904_v-2.py": SEARCH}
    check(files, "--grades", out := tmp_path / "out.csv")
    assert column_of(out, "Mark") == ["", "1"]


def test_one_zip_among_loose_files_costs_nobody_their_row(check, tmp_path):
    files = {"Ann.py": SEARCH, "Bo.pdf": "%PDF", "Cy.zip": zipped({"a.py": SEARCH})}
    check(files, "--grades", out := tmp_path / "out.csv")
    assert column_of(out, "Student") == ["Ann.py", "Bo.pdf", "Cy"]


def test_dates_are_read_without_the_desktops_locale(check, monkeypatch):
    monkeypatch.setattr("_strptime._strptime", None)
    dates = "Oct 1, 2026 1205 AM", "Sep 30, 2026 1159 PM", "Dec 1, 2025 100 PM"
    codes = SEARCH, STOPS_EARLY, STOPS_EARLY
    files = {f"1-9 - One - {date}/a.py": code for date, code in zip(dates, codes, strict=True)}
    assert check(files)[0] == ["One (1): passed", "  the latest of 3 attempts"]


def test_code_that_was_typed_into_a_blackboard_receipt(check):
    def receipt(name, field, comments="None"):
        head = f"Name: {name} ({name.lower()}_x)\nAssignment: T_1\n\nSubmission Field:\n"
        text = f"{head}{field}\n\nComments:\n{comments}\n\nFiles:\nNone"
        return {f"T_1_{name.lower()}_x_attempt_2026-01-31-14-05-09.txt": text}

    files = receipt("Ann", SEARCH) | receipt("Bo", f"<pre>{html.escape(STOPS_EARLY)}</pre>")
    assert check(files | receipt("Cy", "There is no text.", SEARCH))[0] == [
        *("Ann (ann_x): passed", "Bo (bo_x): wrong answer", "Cy (cy_x): not a solution")
    ]


def test_typed_in_code_keeps_its_indents(check):
    lines = (html.escape(line).replace("    ", "&nbsp;" * 4) for line in SEARCH.splitlines())
    page = "<html><head><title>T</title></head><h1>Task</h1>\n<p>" + "<br>\n".join(lines) + "</p>"
    files = {"One_101_assignsubmission_onlinetext_/onlinetext.html": page}
    assert check(files)[0] == ["One (101): passed"]
    files = {"one_101_text.html": page, "two_102_text.html": f"<pre>{html.escape(SEARCH)}</pre>"}
    assert check(files)[0] == ["one (101): passed", "two (102): passed"]


@pytest.mark.parametrize(
    "names",
    [
        ["lab_3_2026_ann.py", "lab_3_2026_bo.py", "lab_4_2026_cy.py"],
        ["ann_1_2026_a.py", "bo_1_2026_a.py", "cy_1_2026_a.py"],
        ["ann_1_2026_a.py", "bo_2_2026_a.py", "cy.py", "di.py"],
        ["Ann/a.py", "Bo/Cy_7_assignsubmission_file/a.py", "Di/a.py"],
    ],
)
def test_names_that_only_look_like_a_systems_have_a_row_each(check, names):
    lines, _ = check(dict.fromkeys(names, ""))
    assert [line.partition(":")[0] for line in lines] == [name.split("/")[0] for name in names]


def test_a_layout_that_does_not_fit_is_refused(check, capsys):
    with pytest.raises(SystemExit, match="2"):
        check({"Ann/a.py": SEARCH, "Bo/a.py": SEARCH}, "--layout", "moodle")
    assert "laid out as Moodle" in capsys.readouterr().err


def test_folders_that_may_be_sections_are_pointed_out(check):
    files = {"P1/Ann/a.py": SEARCH, "P1/Bo/a.py": SEARCH, "P2/Ann/a.py": STOPS_EARLY}
    assert "--layout sections" in check(files)[1]
    assert check(files, "--layout", "sections")[0] == [
        *("P1/Ann: passed", "P2/Ann: wrong answer", "Bo: passed")
    ]


def test_two_downloads_can_each_have_an_ann(tmp_path, capsys):
    for name, code in ("p1", SEARCH), ("p2", STOPS_EARLY):
        (tmp_path / f"{name}.zip").write_bytes(zipped({"Ann/a.py": code, f"{name}/a.py": code}))
    main(["--check", str(tmp_path / "p1.zip"), str(tmp_path / "p2.zip")])
    assert len(capsys.readouterr().out.splitlines()) == 4


def test_a_loose_document_has_a_row_with_no_mark(check, tmp_path):
    lines, notes = check(
        {"Ann.py": SEARCH, "Bo.pdf": "%PDF"}, "--grades", out := tmp_path / "a.csv"
    )
    assert (lines, column_of(out, "Mark")) == (["Ann.py: passed"], ["1", ""])
    assert "read this file yourself: Bo.pdf" in notes
    assert "Bo.pdf has no mark yet." in notes


def test_nobody_is_left_out_and_one_bad_zip_stops_nobody(tmp_path, capsys):
    files = {"a/": "", "b/photo.png": b"\x89PNG", "c/work.zip": b"PK", "d/a.py": SEARCH}
    (path := tmp_path / "class.zip").write_bytes(zipped(files))
    assert main(["--check", str(path)]) == 1
    assert capsys.readouterr().out.splitlines() == [
        "a: not a solution: no file was submitted",
        "b: not a solution: there is no code that can be read in photo.png",
        "c: not a solution: there is no code that can be read in work.zip",
        "d: passed, 2,518 cases",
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


def winrar(files):
    """Each name is in a code page, and again in the Unicode Path field."""
    members = {}
    for index, (name, content) in enumerate(files.items()):
        raw = name.encode("cp866")
        member = ZipInfo(chr(ord("A") + index) * len(raw))
        field = struct.pack("<BI", 1, crc32(raw)) + name.encode()
        member.extra = struct.pack("<HH", 0x7075, len(field)) + field
        members[member] = content, raw
    data = zipped({member: content for member, (content, _) in members.items()})
    for member, (_, raw) in members.items():
        data = data.replace(member.filename.encode(), raw)
    return data


def test_a_winrar_zip(check):
    files = {"Ученик Первый/решение.py": SEARCH, "Ученица Вторая/решение.py": STOPS_EARLY}
    assert check(winrar(files))[0] == ["Ученик Первый: passed", "Ученица Вторая: wrong answer"]
    own = winrar({"решение задачи.py": SEARCH})
    assert check({"Ann/a.zip": own, "Bo/a.py": SEARCH})[0] == ["Ann: passed", "Bo: passed"]


def test_libraries_count_toward_no_limit_and_are_listed(check, monkeypatch):
    monkeypatch.setattr(download, "MOST_FILES", 50)
    files = {}
    for name, venv in ("Ann", "venv/"), ("Bo", "env/"), ("Cy", ""):
        files |= {f"{name}/a.py": SEARCH, f"{name}/{venv}pyvenv.cfg": ""}
        files |= {f"{name}/{venv}Lib/{n}.py": STOPS_EARLY for n in range(2500)}
    lines, notes = check(files)
    assert lines == ["Ann: passed", "Bo: passed", "Cy: passed"]
    assert re.findall(r"\S+/$", notes, re.MULTILINE) == ["Ann/venv/", "Bo/env/Lib/", "Cy/Lib/"]


def test_one_student_with_too_many_files_is_named(check):
    many = {f"data/{n}.txt": "" for n in range(2001)} | {"a.py": SEARCH}
    files = {f"Ann/{name}": text for name, text in many.items()}
    lines, _ = check(files | {"Bo/a.zip": zipped(many), "Cy/a.py": SEARCH})
    assert lines == ["Ann: not a solution", "Bo: not a solution", "Cy: passed"]


@pytest.mark.parametrize("compression", [ZIP_BZIP2, ZIP_LZMA])
def test_a_member_is_read_only_up_to_its_limit_whatever_size_it_claims(check, compression):
    with ZipFile(data := io.BytesIO(), "w", compression) as archive:
        with archive.open("a.py", "w") as file:
            file.writelines([bytes(10**6)] * (300 if compression == ZIP_BZIP2 else 60))
        archive.filelist[0].file_size = 100
    files = {"Ann/a.zip": data.getvalue(), "Bo/a.zip": zipped({"a.py": SEARCH}, compression)}
    tracemalloc.start()
    lines, _ = check(files)
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert lines == ["Ann: not a solution", "Bo: passed"]
    assert most < (200 if compression == ZIP_BZIP2 else 50) * 10**6


def test_what_cannot_be_opened_is_to_read_and_has_no_mark(check, tmp_path):
    deflate64 = bytearray(zipped({"a.py": SEARCH}))
    deflate64[8] = deflate64[deflate64.index(b"PK\x01\x02") + 10] = 9
    deep = zipped({"b.zip": zipped({"a.py": SEARCH})})
    files = {"A/a.zip": bytes(deflate64), "B/a.zip": deep, "C/a.tar.gz": "", "D/a.zip": locked()}
    _, notes = check(files, "--grades", out := tmp_path / "out.csv")
    assert (column_of(out, "Mark"), notes.count("read this file yourself")) == ([""] * 4, 4)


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
        (zipped(dict.fromkeys(map(str, range(6)), "")), "more than 5 files"),
    ],
    ids=range(4),
)
def test_a_bad_zip_is_refused_and_nothing_is_written(tmp_path, capsys, monkeypatch, data, says):
    monkeypatch.setattr(download, "MOST_FILES", 5)
    (path := tmp_path / "class.zip").write_bytes(data)
    with pytest.raises(SystemExit, match="2"):
        main(["--check", str(path), "--grades", str(tmp_path / "marks.csv")])
    assert (says in capsys.readouterr().err, list(tmp_path.iterdir())) == (True, [path])


def test_a_terminal_is_told_how_far_the_check_is(check, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert "\rChecked 1 of 6 " in check(download_in("moodle"))[1]


def test_the_sheet(check, tmp_path):
    files = {"one_LATE_101_9001_a.py": STOPS_EARLY, "=SUM(A1)_102_9001_a.py": SEARCH}
    files |= {"two_103_9001_a.py": SEARCH, "two_103_9002_b.py": STOPS_EARLY}
    lines, _ = check(files, "--grades", path := tmp_path / "marks.csv", "--out-of", 10)
    assert lines[-2:] == ["two (103), a.py: passed", "two (103), b.py: wrong answer"]
    assert path.read_bytes().startswith(b"\xef\xbb\xbfStudent,ID,File,Language,Verdict,Mistake,")
    _, formula, late, doubled = csv.reader(io.StringIO(path.read_text("utf-8-sig")))
    assert formula == ["'=SUM(A1)", "102", "a.py", "Python", "passed", "", "", "", "10", ""]
    assert late[4:9] == ["wrong answer", "stops too early", "n = 1, pick = 1", "yes", "0"]
    assert (doubled[2], doubled[4], doubled[8]) == ("a.py; b.py", "passed; wrong answer", "")


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--gradebook a.csv --grades a.csv", "one of the inputs"),
        ("--feedback b.pdf", "must end in .zip"),
        ("--grades a.py", "must end in .csv"),
        ("--gradebook a.csv", "needs --grades"),
        ("--grades b.csv", "need --puzzle"),
        ("--puzzle guess --grades b.csv --gradebook a.csv", "Give --out-of"),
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
    for words in ("class", "Mark: 0 of 1", "stops too early", "Look at line 4"):
        assert words in wrong
    for words in ("fails: n = 4, pick = 4", "4 was still possible", "allow only 4"):
        assert words in wrong
    assert "Mark:" not in texts["Last_102_assignsubmission_file/feedback.pdf"]
    assert "left <= right" not in wrong


def test_feedback_for_canvas_has_each_submissions_prefix_and_hints_on_the_case_drawn(
    qapp, check, tmp_path
):
    swapped = SEARCH.replace("answer < 0", "answer > 0")
    files = {"leeann_101_9001_a.py": swapped, "kimbo_LATE_102_9002_a.py": SEARCH}
    check(files, "--feedback", tmp_path / "back.zip", "--out-of", 20)
    texts = pdfs_in(tmp_path / "back.zip")
    assert "Mark: 20 of 20" in texts.pop("kimbo_LATE_102_9002_feedback.pdf")
    for words in "fails: n = 3, pick = 1", "After “2 is too high” it went higher still, to 3":
        assert words in texts["leeann_101_9001_feedback.pdf"]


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
