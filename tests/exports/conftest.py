import json
import shutil

import pytest

import review
from review.commands.exporting import export
from tests.exports.browser import CHROMIUM, chromium
from tests.exports.samples import LIVE_LOOKING
from tests.helpers import ROOT


@pytest.fixture
def exported(built):
    """Exports the example survey as it now stands."""

    def run(ending, **options):
        export(built, output := built.parent / "out" / f"survey{ending}", **options)
        return output

    return run


@pytest.fixture(scope="session")
def odd_survey(tmp_path_factory):
    """A survey in which records and typed Markdown both look like markup."""
    place = tmp_path_factory.mktemp("odd")
    lines = (ROOT / "examples" / "abstracts.jsonl").read_text(encoding="utf-8").splitlines()[:3]
    (place / "in.jsonl").write_text("\n".join(lines), encoding="utf-8")
    folder = place / "survey"
    review.build(place / "in.jsonl", folder=folder, model="none", embedder="none", themes=1)
    # Readers clean markup away, so the text goes straight into the data.
    data = folder / "data" / "papers.jsonl"
    papers = [json.loads(line) for line in data.read_text(encoding="utf-8").splitlines()]
    papers[0] |= {
        "title": LIVE_LOOKING,
        "venue": LIVE_LOOKING,
        "authors": [{"family": "@SUM(A1) <b>x</b>", "given": r"\relax"}],
        "abstract": f"{papers[0]['abstract']} {LIVE_LOOKING}",
        "doi": None,
        "url": "javascript:document.title='ran'",
    }
    papers[1] |= {"title": "<r><t>x</t></r>", "doi": r"10.5555/a}\relax{%#<b>"}
    data.write_text("".join(json.dumps(paper) + "\n" for paper in papers), encoding="utf-8")
    review.build(folder=folder)
    with (folder / "survey.md").open("a", encoding="utf-8") as page:
        page.write(
            "\n## Typed\n\n<script>document.title='ran'</script>\n\n"
            "An <img src=photo.png onerror=\"document.title='ran'\"> and ![a plot](plot.png), "
            "[a file](file:///notes.txt), \\newpage and $x^2$. <!-- a private remark -->\n\n"
            "```\n\\end{verbatim}\\newpage\n```\n\n<details><summary>Left <b>open</b></summary>\n"
        )
    (folder / "themes.svg").write_text("<svg onload=\"document.title='ran'\"/>")
    return folder


@pytest.fixture(scope="session")
def tab():
    if not CHROMIUM:
        pytest.skip("Chromium is not on PATH")
    with chromium() as tab:
        yield tab


@pytest.fixture
def pandoc():
    if not shutil.which("pandoc"):
        pytest.skip("pandoc is not on PATH")
