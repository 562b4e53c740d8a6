"""A learner's code, to and from the records that keep it between runs."""

from pathlib import Path
from typing import Any

from puzzles_gui.activities.code_document import CodeDocument, CodeFile
from puzzles_gui.files.stored import StoredFile
from puzzles_gui.files.text import TextStyle


def code_record(document: CodeDocument) -> dict[str, object]:
    file = document.file
    return {
        "code": document.code,
        "from_file": document.from_file,
        "of_lesson": document.of_lesson,
        "original": document.original,
        "code_file": file and [str(file.stored.path), file.stored.checksum, *file.style],
    }


def code_from(record: dict[str, Any]) -> CodeDocument | None:
    if "code" not in record:
        return None
    file = None
    if record.get("code_file"):
        path, checksum, encoding, line_end = record["code_file"]
        file = CodeFile(StoredFile(Path(path), checksum), TextStyle(encoding, line_end))
    from_file, of_lesson = bool(record["from_file"]), bool(record["of_lesson"])
    return CodeDocument(str(record["code"]), record.get("original"), from_file, of_lesson, file)
