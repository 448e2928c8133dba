"""Excel and OpenDocument workbooks."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping

from python_calamine import CalamineWorkbook

from review.sources.drafts import Draft, Unreadable
from review.sources.files import MAX_FILE_BYTES, TOO_LARGE
from review.sources.formats import tables
from review.sources.formats.decoding import EXPORT_INSTEAD
from review.sources.formats.tables import Row

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAX_CELLS = 50_000_000
_WORD = f"is a Word document. {EXPORT_INSTEAD}"
_DAMAGED = "is a damaged or protected workbook. Save it again, or as CSV."


def recognises(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OFFICE))


def parse(content: bytes, columns: Mapping[str, str]) -> Iterator[Draft]:
    """Records from the sheets that have abstracts; failing those, from those that have titles."""
    sheets = [rows for rows in _sheets(content) if rows]
    if sheets and tables.has_a_field_in_each_row(sheets[0]):
        yield from tables.parse_fields_in_rows(sheets[0], columns)
        return
    found = [rows[at:] for rows in sheets if (at := tables.find_header(rows, columns)) is not None]
    if sheets and not found:
        raise tables.no_abstract_column(max(sheets, key=len)[0].cells)
    with_abstracts = [rows for rows in found if tables.has_abstracts(rows[0].cells, columns)]
    for rows in with_abstracts or found:
        yield from tables.parse(rows, columns)


def _sheets(content: bytes) -> list[list[Row]]:
    if content.startswith(_OLD_OFFICE) and "WordDocument".encode("utf-16-le") in content:
        raise Unreadable(_WORD)
    try:
        if content.startswith(_ZIP):
            _check_archive(zipfile.ZipFile(io.BytesIO(content)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [
            book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            for name in book.sheet_names
        ]
    except (Unreadable, KeyboardInterrupt):
        raise
    except BaseException:  # a panic in calamine's Rust is not an Exception
        raise Unreadable(_DAMAGED) from None
    return [
        [Row(at, [_text(cell) for cell in row]) for at, row in enumerate(sheet, 1) if any(row)]
        for sheet in sheets
    ]


def _check_archive(archive: zipfile.ZipFile) -> None:
    names = archive.namelist()
    if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
        raise Unreadable(TOO_LARGE)
    kind = archive.read("mimetype") if "mimetype" in names else b""
    if "word/document.xml" in names or kind.endswith(b".text"):
        raise Unreadable(_WORD)
    if not kind.endswith(b".spreadsheet") and not any(name.startswith("xl/") for name in names):
        raise Unreadable("is a zip archive. Unpack it and name the files inside.")
    # A sheet is loaded as a full grid, so one far-off cell could take all the memory there is.
    for name in names:
        if name.startswith("xl/worksheets/"):
            cells = re.findall(rb'<(?:\w+:)?c [^>]*?r="([A-Z]+)(\d+)"[^>/]*>', archive.read(name))
            width = max((int(column, 36) - 9 for column, _ in cells), default=0)
            if width * max((int(row) for _, row in cells), default=0) > _MAX_CELLS:
                raise Unreadable(f"spans more than {_MAX_CELLS:,} cells. Save its records as CSV.")


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell).replace("_x000D_", "")
