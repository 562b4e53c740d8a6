"""Makes downloads, and reads what comes back."""

import csv
import io
from zipfile import ZIP_STORED, ZipFile

from pypdf import PdfReader


def zipped(files, compression=ZIP_STORED):
    data = io.BytesIO()
    with ZipFile(data, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def column_of(path, heading, encoding="utf-8-sig", separator=","):
    text = io.StringIO(path.read_bytes().decode(encoding), newline="")
    rows = [*csv.reader(text, delimiter=separator)]
    top = next(index for index, row in enumerate(rows) if heading in row)
    return [row[rows[top].index(heading)] for row in rows[top + 1 :]]


def pdfs_in(path):
    with ZipFile(path) as archive:
        pages = {
            name: PdfReader(io.BytesIO(archive.read(name))).pages for name in archive.namelist()
        }
    return {
        name: " ".join(" ".join(p.extract_text() for p in pages[name]).split()) for name in pages
    }
