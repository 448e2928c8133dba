"""CSV, TSV and Markdown tables, including those whose quotes are not escaped."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence

from review.sources.drafts import Draft
from review.sources.formats import tables
from review.sources.formats.tables import HEADER_WITHIN, Row

_DELIMITERS = ",\t;|"
_MAX_LINES_IN_ROW = 1000


def parse(text: str, name: str, columns: Mapping[str, str]) -> list[Draft] | None:
    """The records, or None if the text is not a table."""
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    lines = text.split("\n")
    named_as_table = name.lower().removesuffix(".gz").endswith((".csv", ".tsv"))
    if re.search(r'^"?TITLE"?[,;\t]', text[:5000], re.M):
        for delimiter in _DELIMITERS:
            rows = [Row(at, _loose(line, delimiter)) for at, line in enumerate(lines, start=1)]
            if tables.has_a_field_in_each_row(rows):
                return list(tables.parse_fields_in_rows(rows, columns))
    if header := _find_header(lines, columns, named_as_table):
        return list(tables.parse(list(_rows(lines, *header)), columns))
    for delimiter in _DELIMITERS:
        if cells := _unknown_header(lines, delimiter, named_as_table):
            raise tables.no_abstract_column(cells)
    return None


def _find_header(
    lines: Sequence[str], columns: Mapping[str, str], named_as_table: bool
) -> tuple[int, str] | None:
    """The header's line and the delimiter: whichever pair names most of our fields."""
    best, found = (0, 0), None
    for at, line in enumerate(lines[:HEADER_WITHIN]):
        following = next(filter(str.strip, lines[at + 1 : at + 5]), "")
        for delimiter in _DELIMITERS:
            cells = _loose(line[:20_000], delimiter)
            score = tables.header_score(cells, columns)
            # One word such as "Abstract" heads prose too, and "summary," occurs in it.
            if score == 1 and not named_as_table:
                beside_others = (
                    len(cells) > 1 and _reads_as_header(cells) and delimiter in following
                )
                score = beside_others or (at == 0 and following.startswith('"'))
            if score and (score, len(cells)) > best:
                best, found = (score, len(cells)), (at, delimiter)
    return found


def _reads_as_header(cells: Sequence[str]) -> bool:
    return all(len(cell) <= 40 and not re.search(r"^ [a-z]|\.$", cell) for cell in cells)


def _unknown_header(lines: Sequence[str], delimiter: str, named_as_table: bool) -> Sequence[str]:
    """The first row of what is plainly a table, though it names none of our fields."""
    rows = [_loose(line, delimiter) for line in lines[:6] if line.strip()]
    if len(rows) < 2 or len(rows[0]) < 2:
        return ()
    regular = len({len(row) for row in rows}) == 1
    unspaced = not any(cell.startswith(" ") for cell in rows[0])  # prose has a space after a comma
    evidence = regular + _reads_as_header(rows[0]) + (named_as_table or delimiter == "\t")
    return rows[0] if unspaced and evidence >= 2 else ()


def _rows(lines: Sequence[str], at: int, delimiter: str) -> Iterator[Row]:
    header, used = _strict(lines, at, delimiter) or (_loose(lines[at], delimiter), 1)
    yield Row(at + 1, header)
    at += used
    while at < len(lines):
        row, used = _row(lines, at, delimiter, len(header))
        yield row
        at += used


def _row(lines: Sequence[str], at: int, delimiter: str, width: int) -> tuple[Row, int]:
    """The row that starts at a line, and how many lines it takes."""

    def is_whole(line: str) -> bool:
        extra = line.endswith(delimiter)  # Web of Science ends each row with one more
        return width > 2 and line.count(delimiter) in (width - 1, width - 1 + extra)

    cells, used = _strict(lines, at, delimiter) or ([], 0)
    # A stray quote pairs up with one in a later row, and swallows all between.
    if not used or (used > 1 and all(map(is_whole, lines[at : at + used]))):
        cells, used = _with_stray_quotes(lines[at], delimiter), 1
        if len(cells) != width and is_whole(lines[at]):
            cells = lines[at].split(delimiter)
        cut_short = cells[-1].startswith('"') and cells[-1].count('"') % 2
        if len(cells) < width or (cut_short and at + 1 == len(lines)):
            return Row(at + 1, cells, damage="a quoted cell is not closed"), used
    elif used == 1 and delimiter == "\t" and len(cells) < width and is_whole(lines[at]):
        cells = lines[at].split(delimiter)  # the quotes were text, in two different cells
    if not any(cell.strip() for cell in cells[width:]):
        return Row(at + 1, cells), used
    # Unquoted prose falls apart at its commas, each of which a space follows.
    mended = re.split(rf"{re.escape(delimiter)}(?! )", lines[at]) if width > 1 else [lines[at]]
    if len(mended) == width and not any(cell.startswith('"') for cell in mended):
        return Row(at + 1, mended), used
    return Row(at + 1, cells, repair=f"it has {len(cells)} cells under {width} headers"), used


def _strict(lines: Sequence[str], at: int, delimiter: str) -> tuple[list[str], int] | None:
    last = min(len(lines), at + _MAX_LINES_IN_ROW)
    source = (lines[index] + "\n" for index in range(at, last))
    padded = f'{delimiter} "' in lines[at] and f'{delimiter}"' not in lines[at].replace('""', "")
    padded = padded and lines[at].count(f"{delimiter} ") == lines[at].count(delimiter)
    reader = csv.reader(source, delimiter=delimiter, strict=True, skipinitialspace=padded)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None


def _loose(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter))


def _with_stray_quotes(line: str, delimiter: str) -> list[str]:
    """A cell counts as quoted only if a quote also stands just before a delimiter."""
    end = re.escape(delimiter)
    cells = re.findall(rf'"((?:""|[^"]|"(?!{end}))*+)"{end}|([^{end}]*){end}', line + delimiter)
    return [re.sub(r'["\\]"', '"', quoted) or bare for quoted, bare in cells]
