"""Files made in memory."""

import io
import zipfile

import openpyxl

from league.formats.input_file import InputFile
from league.formats.reading import Reading
from league.remedies import NextStep


def file(text, name="file.csv"):
    return InputFile(name, text.encode())


def xlsx(*sheets, prepare=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Sheet{number}")
        for row in rows:
            sheet.append(row)
    prepare(book)
    data = io.BytesIO()
    book.save(data)
    return InputFile("book.xlsx", data.getvalue())


def zipped(parts, name="book.xlsx"):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in parts.items():
            archive.writestr(path, content)
    return InputFile(name, data.getvalue())


def parts_of(source):
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def ods(rows_xml):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "manifest")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="One">{rows_xml}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": f"<manifest:manifest {spaces}/>",
        "content.xml": content,
    }
    return zipped(parts, "book.ods")


def options_in(hint):
    """The parameters that a hint tells its reader to give."""
    steps = (part for part in hint.parts if isinstance(part, NextStep))
    return {name: value for step in steps for name, value in step.parameters.items()}


def read_by(reader, source, *more, **options):
    """What a reader makes of a file, and the faults that it finds."""
    reading = Reading(source)
    return reader(reading, *more, **options), reading.problems.found
