import csv
import zipfile

import pytest
from python_calamine import CalamineWorkbook

import review
from review.commands.exporting import export
from tests.exports.samples import LIVE_LOOKING, TACTIGRIP, TRAINING, add_to_overview
from tests.helpers import replace_in


def rows(path):
    if path.suffix == ".csv":
        with path.open(encoding="utf-8-sig", newline="") as file:
            headings, *lines = csv.reader(file)
    else:
        headings, *lines = CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()
    return {row["Key"]: row for row in (dict(zip(headings, v, strict=True)) for v in lines)}


@pytest.mark.parametrize(("ending", "year"), [(".csv", "2021"), (".xlsx", 2021)])
def test_each_paper_has_a_row_with_theme_fields_and_quotations(built, exported, ending, year):
    survey, content = review.load(built), exported(ending).read_bytes()
    found = rows(exported(ending))
    assert exported(ending).read_bytes() == content
    assert {key: row["Theme"] for key, row in found.items()} == {
        key: theme.title for key, theme in survey.outline.theme_of.items()
    }
    row = found[TACTIGRIP]
    assert (row["Year"], row["Datasets"], row["Method"]) == (year, "ClutterBin", TRAINING)
    assert row["Datasets: quotation"].startswith("“On the ClutterBin benchmark")


def test_excel_is_told_that_the_csv_is_utf8(exported):
    assert exported(".csv").read_bytes().startswith(b"\xef\xbb\xbfPaper,")


def test_edits_and_corrections_win(built, exported):
    title = review.load(built).outline.theme_of[TACTIGRIP].title
    replace_in(built / "survey.md", f"## {title}\n", "## Hands\n")
    replace_in(built / "survey.md", f"| “{TRAINING}” |", "| trained by *imitation* |")
    (built / "corrections.toml").write_text(f'[{TACTIGRIP}]\nmethod = "no"\nmetrics = ["grams"]\n')
    add_to_overview(built, f"| Paper | Method |\n| - | - |\n| Mine[^{TACTIGRIP}] | aside |")
    row = rows(exported(".csv"))[TACTIGRIP]
    assert (row["Theme"], row["Method"]) == ("Hands", "trained by imitation")
    assert row["Method: quotation"] == f"“{TRAINING}”"
    assert (row["Metrics"], row["Metrics: quotation"]) == ("grams", "")


def test_a_column_of_ones_own_is_kept(built, exported):
    page = built / "survey.md"
    page.write_text(page.read_text("utf-8").replace("| Datasets |", "| Data |"), "utf-8")
    assert rows(exported(".csv"))[TACTIGRIP]["Data"] == "ClutterBin"


def test_no_cell_is_a_formula(odd_survey, tmp_path):
    export(odd_survey, tmp_path / "x.csv")
    export(odd_survey, tmp_path / "x.xlsx")
    cells = [cell for row in rows(tmp_path / "x.csv").values() for cell in row.values()]
    assert f"'{LIVE_LOOKING}" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    titles = {row["Title"] for row in rows(tmp_path / "x.xlsx").values()}
    assert {LIVE_LOOKING, "<r><t>x</t></r>"} <= titles
    sheet = zipfile.ZipFile(tmp_path / "x.xlsx").read("xl/worksheets/sheet1.xml")
    assert b"<f>" not in sheet and b"hyperlink" not in sheet
