"""Rows of cells to records, whichever kind of spreadsheet they came from."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from review.sources.drafts import Draft, Unreadable
from review.sources.formats.columns import aliases_with, draft_from, normal
from review.text.words import FUNCTION_WORDS, words

HEADER_WITHIN = 40  # rows; exports put their query and notes above the header
_FILLER = re.compile(r"(?i)(?:totals?|sum)?[\W\d]*")  # the cells of a rule, or of a row of totals


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    damage: str | None = None
    repair: str | None = None


def header_score(cells: Sequence[str], columns: Mapping[str, str]) -> int:
    """How many of our fields a row names, or 0 if it names neither titles nor abstracts."""
    aliases = aliases_with(columns, [normal(cell) for cell in cells if len(cell) < 200])
    return sum(map(bool, aliases.values())) if aliases["title"] or aliases["abstract"] else 0


def has_abstracts(header: Sequence[str], columns: Mapping[str, str]) -> bool:
    return bool(aliases_with(columns, [normal(cell) for cell in header])["abstract"])


def find_header(rows: Sequence[Row], columns: Mapping[str, str]) -> int | None:
    scores = [header_score(row.cells, columns) for row in rows[:HEADER_WITHIN]]
    return scores.index(max(scores)) if any(scores) else None


def parse(rows: Sequence[Row], columns: Mapping[str, str]) -> Iterator[Draft]:
    """Read a table whose first row is its header."""
    header = [normal(cell) for cell in rows[0].cells]
    aliases = aliases_with(columns, header)
    if not aliases["abstract"] and any(_is_prose(c) for row in rows[1:20] for c in row.cells):
        raise no_abstract_column(rows[0].cells)
    places = {name: header.index(name) for names in aliases.values() for name in names}
    for line, cells, damage, repair in rows[1:]:
        is_filler = all(map(_FILLER.fullmatch, cells))
        if damage:
            yield Draft(line=line, damage=damage)
        elif not is_filler and cells != rows[0].cells:  # joined files repeat the header
            named = {name: cells[at] if at < len(cells) else "" for name, at in places.items()}
            draft = draft_from(named, columns, line)
            draft.repair = repair
            yield draft


def has_a_field_in_each_row(rows: Sequence[Row]) -> bool:
    """Embase can export each record as rows of a field's name and its values."""
    names = [row.cells[0] for row in rows[: HEADER_WITHIN * 3] if len(row.cells) > 1]
    return "TITLE" in names and bool({"AUTHOR NAMES", "ABSTRACT"} & set(names))


def parse_fields_in_rows(rows: Sequence[Row], columns: Mapping[str, str]) -> Iterator[Draft]:
    records: list[tuple[int, dict[str, str]]] = []
    for row in rows:
        name = normal(row.cells[0]) if row.cells else ""
        if name == "title":
            records.append((row.line, {}))
        if records:
            records[-1][1][name] = "; ".join(filter(None, row.cells[1:]))
    for line, cells in records:
        yield draft_from(cells, columns, line)


def no_abstract_column(header: Sequence[str]) -> Unreadable:
    names = [repr(" ".join(cell.split())[:30]) for cell in header if cell.strip()]
    listed = ", ".join(names[:12]) + (", …" if len(names) > 12 else "")
    return Unreadable(
        f"has no column that is known to hold abstracts. Its first row is {listed}: "
        "name the column with --column abstract=HEADER."
    )


def _is_prose(cell: str) -> bool:
    """Unlike titles, addresses and lists of references, abstracts are sentences."""
    found = words(cell)
    sentences = len(re.findall(r"[a-z]{2}\.(?: [A-Z]|$)", cell))
    common = sum(word in FUNCTION_WORDS for word in found)
    return (sentences > 1 or len(found) > 50) and common > len(found) / 5
