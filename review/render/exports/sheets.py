"""A row for each paper, as CSV or an Excel workbook."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from review.records import Paper, Value
from review.render.exports.article import Article
from review.render.exports.support import paper_rows
from review.render.exports.tree import web_address
from review.render.markdown import paper_label
from review.survey import Corrections

Cell = str | int | float
Row = list[tuple[str, Cell]]  # (heading, content); a field may share its heading with a column

# Only what Excel gives back digit for digit: "007" and "1.10" stay text.
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,8})(?:\.[0-9]{0,5}[1-9])?")
_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]|[\t\r]")
_NARROWEST, _WIDEST = 8, 56  # characters
_LINE_HEIGHT, _MOST_LINES = 15, 5


def sheet_rows(article: Article, corrections: Corrections) -> list[Row]:
    """An edited table cell wins over a correction, and that over the extracted value."""
    built = article.survey
    survey = built.with_(corrections=corrections)
    # Where people have added tables of their own, the paper's fullest row counts.
    fullest_last = sorted(paper_rows(article), key=lambda row: len(row.values))
    shown = {row.citation.target: row for row in fullest_last}
    added = list(dict.fromkeys(heading for row in shown.values() for heading in row.added))
    rows = []
    for theme in survey.themes:
        for part in (theme, *theme.subthemes):
            for key in part.papers:
                paper, table_row, values = survey.papers[key], shown.get(key), survey.values(key)
                row: Row = [
                    ("Paper", table_row.label if table_row else paper_label(survey, key)),
                    ("Key", key),
                    ("Theme", article.title_of(theme)),
                ]
                if any(each.subthemes for each in survey.themes):
                    row.append(("Sub-theme", "" if part is theme else article.title_of(part)))
                row += _metadata(paper)
                if table_row:
                    before = built.values(key)
                    values |= {n: v for n, v in table_row.values.items() if v != before[n]}
                for field in survey.fields:
                    row += _answer(field.label, values[field.name], paper, field.type == "number")
                for heading in added:
                    typed = table_row.added.get(heading, ()) if table_row else ()
                    row.append((heading, "; ".join(value.text for value in typed)))
                reference = article.references.get(key)
                row.append(("Reference", reference.content.plain() if reference else ""))
                rows.append([*row, ("Abstract", paper.abstract)])
    return rows


def to_csv(rows: Sequence[Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in line]
        for line in _grid(rows)
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark Excel guesses a legacy encoding


def to_xlsx(rows: Sequence[Row]) -> bytes:
    import xlsxwriter

    grid, file = _grid(rows), io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # the same survey, the same bytes
        sheet = book.add_worksheet("Papers")
        body = book.add_format({"text_wrap": True, "valign": "top"})
        head = book.add_format({"bold": True, "bottom": 1, "bg_color": "#E8EDF3"})
        for x, column in enumerate(zip(*grid, strict=True)):
            lengths = sorted(len(str(cell)) for cell in column)
            usual = max(lengths[len(lengths) * 9 // 10], len(str(column[0])) + 2, _NARROWEST)
            sheet.set_column(x, x, min(usual + 2, _WIDEST if x else _WIDEST // 2))
        for y, line in enumerate(grid):
            sheet.set_row(y, _LINE_HEIGHT * (_MOST_LINES if y else 1))
            for x, cell in enumerate(line):
                if not isinstance(cell, str):
                    sheet.write_number(y, x, cell, body)
                elif cell.startswith("<r>") and cell.endswith("</r>"):
                    # XlsxWriter would take this for its own markup, and write it unescaped.
                    sheet.write_rich_string(y, x, cell[:1], body, cell[1:], body)
                elif cell:
                    sheet.write_string(y, x, cell, body if y else head)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(grid) - 1, len(grid[0]) - 1)
    return file.getvalue()


def _grid(rows: Sequence[Row]) -> list[list[Cell]]:
    headings: list[Cell] = [heading for heading, _ in rows[0]] if rows else ["Paper"]
    return [headings, *([cell for _, cell in row] for row in rows)]


def _metadata(paper: Paper) -> Row:
    names = (", ".join(filter(None, (author.family, author.given))) for author in paper.authors)
    arxiv = paper.arxiv and f"https://arxiv.org/abs/{paper.arxiv}"
    return [
        ("Title", paper.title or ""),
        ("Authors", "; ".join(names)),
        ("Year", paper.year or ""),
        ("Venue", paper.venue or ""),
        ("DOI", paper.doi or ""),
        ("Link", str(web_address(paper.url or arxiv) or "")),
    ]


def _answer(
    label: str, values: Sequence[Value], paper: Paper, numeric: bool
) -> Iterator[tuple[str, Cell]]:
    text = "; ".join(value.text for value in values)
    if numeric and _NUMBER.fullmatch(text):
        yield label, float(text) if "." in text else int(text)
    else:
        yield label, text
    spans = dict.fromkeys(span for value in values for span in value.evidence)
    yield f"{label}: quotation", " ".join(f"“{span.of(paper.abstract)}”" for span in spans)
