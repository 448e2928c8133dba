import shutil
from pathlib import Path

import pytest

import review
from review.commands.exporting import export
from review.errors import InputError
from review.render import paging
from tests.exports.samples import TACTIGRIP, add_to_overview
from tests.helpers import ROOT, replace_in, snapshot


def test_the_command_writes_one_file_and_leaves_the_survey_alone(cli, built):
    before = snapshot(built)
    assert cli("export", "-o", "new/Papers.CSV").status == 0
    assert [path.name for path in Path("new").iterdir()] == ["Papers.CSV"]
    assert snapshot(built) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "x.pdf"], ".html, .docx, .tex, .csv and .xlsx"),
        (["-o", "x.html", "--csl", "x.csl"], "only .docx and .tex"),
        (["-o", "x.docx", "--csl", "x.csl"], "Cannot read x.csl"),
        (["-o", "x.docx", "--csl", "notes.txt"], "not a CSL style"),
        (["-o", "x.csv", "-d", "nowhere"], "There is no survey"),
        (["-o", "notes.txt/x.csv"], "Cannot write"),
        (["-o", "survey/data/x.csv"], "survey's own files"),
    ],
)
def test_bad_usage_is_explained(cli, built, arguments, message):
    ran = cli("export", *arguments)
    assert ran.status == 2
    assert message in " ".join(ran.err.split())


@pytest.mark.parametrize("source", ["in/mine.csv", "in"])
def test_a_source_is_never_overwritten(project, source):
    Path("in").mkdir()
    text = f"title,abstract\nGrips,{'We train a robot to grasp wet cups by touch. ' * 4}\n"
    Path("in/mine.csv").write_text(text)
    review.build(source, model="none", embedder="none")
    with pytest.raises(InputError, match="survey's own files"):
        export(Path("survey"), Path("in/../in/mine.csv"))
    assert Path("in/mine.csv").read_text() == text


def test_a_failed_write_keeps_the_old_file(exported, monkeypatch):
    path = exported(".csv")
    path.write_text("old")

    def disk_full(self, content):
        self.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", disk_full)
    with pytest.raises(InputError, match="No space left"):
        exported(".csv")
    assert snapshot(path.parent) == {path.name: b"old"}


def test_an_unfinished_merge_is_refused(built, exported):
    add_to_overview(built, "<<<<<<< HEAD\nOurs.\n=======\nTheirs.\n>>>>>>> main")
    with pytest.raises(InputError, match=r"survey.md:\d+: leftover conflict markers"):
        exported(".html")


def test_a_surveys_python_is_not_run(built, exported):
    (built / "fields.py").write_text("raise SystemExit('ran')")
    with (built / "review.toml").open("w") as settings:
        settings.write('format = 1\nschema = "fields.py"\n')
    assert TACTIGRIP in exported(".csv").read_text("utf-8")


def test_a_split_survey_exports_as_the_whole_one_does(built, exported, monkeypatch):
    replace_in(built / "survey.md", "## Overview", "## In short")
    whole = exported(".html").read_text("utf-8")
    shutil.rmtree(built)
    monkeypatch.setattr(paging, "PAGE_LIMIT", 4000)
    review.build(["abstracts.jsonl", "notes.txt"], model="none", embedder="none")
    replace_in(built / "survey.md", "## Overview", "## In short")
    assert list(built.glob("themes/*.2.md"))
    assert exported(".html").read_text("utf-8") == whole


def test_a_table_in_parts_becomes_one(project):
    template = (ROOT / "templates" / "table.md.jinja").read_text("utf-8")
    template = template.replace("(200)", "(2)").replace("> 10", "> 2")
    Path("survey/templates").mkdir(parents=True)
    Path("survey/templates/table.md.jinja").write_text(template, "utf-8")
    review.build("abstracts.jsonl", model="none", embedder="none", themes=1)
    assert "More papers" in Path("survey/survey.md").read_text("utf-8")
    export(Path("survey"), Path("x.html"))
    page = Path("x.html").read_text("utf-8")
    assert "More papers" not in page
    assert page.count('data-label="Findings"') == len(review.load().papers)
