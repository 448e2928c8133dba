"""`review build` with the built-in engine, from the command line."""

import io
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import review
from review.render.parsing import parser, structural_faults
from tests.helpers import BUILD, SOURCES, page, section, snapshot


def test_every_record_is_cited_merged_or_listed(cli, project):
    ran = cli(*BUILD)

    assert ran.status == 0
    assert ran.out.startswith("Engine: built-in")
    records = json.loads(cli("read", *SOURCES, "--json").out)
    keys = {record["key"] for record in records if record["status"] == "paper"}
    assert set(re.findall(r"^\| .*?\[\^(.*?)\]", page(), re.M)) == keys
    assert set(re.findall(r"^\[\^(.*?)\]:", page(), re.M)) == keys
    assert (
        f"{len(records)} records read: {len(keys)} cited, 2 merged as duplicates, 1 left" in page()
    )
    assert next(r["title"] for r in records if r["status"] == "no-abstract") in page()
    placed = [key for theme in json.loads(cli("themes", "--json").out) for key in theme["papers"]]
    assert sorted(placed) == sorted(keys)
    assert cli("check").out == "0 errors, 0 warnings.\n"


def test_another_process_and_folder_give_the_same_bytes(built):
    subprocess.run([sys.executable, "-m", "review", *BUILD, "-d", "other"], check=True)
    assert snapshot("other") == snapshot(built)


def test_an_unchanged_rebuild_changes_nothing(built):
    assert review.build().changed == ()


def test_the_planted_disagreement_is_shown_from_both_sides(built):
    shown = page().split("### Where results appear to disagree")
    assert len(shown) == 2
    assert "back-translation improves" in shown[1] and "does not improve" in shown[1]


def test_the_overview_is_short(built):
    assert (
        80
        < len(re.sub(r"\[\^.*?\]|<a .*|\(#.*?\)", "", section(page(), "overview")).split())
        <= 300
    )


def test_the_figure_names_every_theme(built):
    figure = " ".join(
        " ".join(ElementTree.parse(built / "themes.svg").getroot().itertext()).split()
    )
    assert all(theme.title in figure for theme in review.load().themes)


def test_length_changes_the_prose_but_never_the_tables(built):
    sentences, rows = [], []
    for length in ("brief", "standard", "full"):
        survey = review.build(length=length).survey
        sentences.append(sum(len(each.claims) for each in survey.sections.values()))
        rows.append(sorted(re.findall(r"^\| .*\[\^.*", page(), re.M)))
        assert review.check() == []
    assert sentences == sorted(set(sentences))
    assert rows[0] == rows[1] == rows[2]


def test_a_question_steers_which_finding_is_quoted(built):
    assert "glassware" not in page()
    review.build(question="Are gains larger for glassware?")
    assert "Gains are largest for glassware" in page()


@pytest.mark.parametrize("count", [1, 2, 5])
def test_a_few_abstracts_give_a_small_survey(project, count):
    lines = Path("abstracts.jsonl").read_text().splitlines()
    Path("few.jsonl").write_text("\n".join(lines[:count]))
    survey = review.build("few.jsonl", embedder="none").survey
    assert len(survey.outline.theme_of) == count
    assert all(survey.sections[theme.slug].claims for theme in survey.themes)
    assert review.check() == []


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.txt", b"", "empty"),
        ("photo.txt", bytes(range(256)) * 9, "not a text file"),
        ("missing.txt", None, "does not exist"),
        ("folder", "a folder", "no source files"),
    ],
)
def test_bad_input_gives_one_line_and_touches_nothing(cli, built, name, content, cause):
    if content == "a folder":
        Path(name).mkdir()
    elif content is not None:
        Path(name).write_bytes(content)
    before = snapshot(built)

    ran = cli("build", name)

    assert ran.status == 2
    assert name in ran.err and cause in ran.err and ran.err.count("\n") == 1
    assert snapshot(built) == before
    assert cli("build", name, "-d", "new").status == 2
    assert not Path("new").exists()


def test_a_page_that_is_not_ours_is_never_overwritten(cli, project):
    Path("survey").mkdir()
    Path("survey/survey.md").write_text("My own notes")
    assert cli(*BUILD).status == 2
    assert page() == "My own notes"


def test_standard_input_is_kept_in_the_folder(cli, project, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(Path("notes.txt").read_bytes())))
    assert cli("build", "-", "--embedder", "none").status == 0
    assert len(review.load().papers) == 3
    assert review.build().changed == ()


def test_a_clone_without_its_sources_keeps_its_papers(cli, built):
    before = snapshot(built)
    shutil.rmtree(built / ".cache")
    Path("notes.txt").unlink()

    ran = cli("build")

    assert ran.status == 0 and "notes.txt is missing" in ran.err
    assert snapshot(built) == before


def test_markup_in_records_stays_text(project):
    nasty = "![x](http://127.0.0.1/x.png) [^fake] | `a` *b* $c$ www.example.org # --> \\"
    records = [
        {
            "title": f"{nasty} {number}",
            "authors": ["Under_score*, [A]"],
            "abstract": f"We propose Tool{number}, a {nasty}. We show that {nasty} wins {number}!",
        }
        for number in (1, 2)
    ]
    Path("nasty.json").write_text(json.dumps(records))
    review.build("nasty.json", embedder="none", title=f"<script> {nasty}", question=nasty)

    for path in [*Path("survey").rglob("*.md")]:
        text = path.read_text()
        inline = [child for token in parser().parse(text) for child in token.children or ()]
        assert structural_faults(text) == []
        assert not [t for t in inline if "127.0.0.1/x.png" in str(t.attrs.get("src", ""))]
        assert {t.content.split()[0] for t in inline if t.type == "html_inline"} <= {
            "<a", "</a>", "<span>", "</span>"
        }  # fmt: skip
    assert review.check() == []


def test_help_loads_nothing_heavy():
    code = "import sys, review.cli; print(*(m for m in sys.modules if '.' not in m))"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"pydantic", "openai", "numpy", "jinja2"} & set(loaded.stdout.split())
