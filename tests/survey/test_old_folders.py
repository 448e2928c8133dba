"""A folder of each released format must open for ever, so these samples are never rebuilt.

format-1 has scripted prose, a typed line, a deleted line, a correction and an excluded paper.
"""

import shutil
from pathlib import Path

import pytest

import review
from tests.helpers import NEWCOMER, add_record, page
from tests.scripted_models import Competent
from tests.scripted_server import ScriptedServer


@pytest.fixture(params=["format-1"])
def _old_project(request, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name(request.param), tmp_path / "old"))


@pytest.mark.usefixtures("_old_project")
def test_an_old_folder_opens_whole():
    survey = review.load()
    assert len(survey.papers) == 4 and [len(t.all_papers) for t in survey.themes] == [2, 1]
    assert survey.values("okonde2021tactigrip")["datasets"][0].corrected
    judged = [c for c in survey.sections["low-resource-languages"].claims if c.basis == "judged"]
    assert len(judged) == 2 and "4.1 BLEU" in survey.quotation(judged[0].evidence[0])
    assert [finding for finding in review.check() if finding.severity == "error"] == []


@pytest.mark.usefixtures("_old_project")
def test_an_old_folder_rebuilds_for_free_and_can_be_revised():
    before = page()
    with ScriptedServer(Competent()) as server:
        review.build(base_url=server.url)
        assert server.requests == [] and page() == before
        add_record(NEWCOMER)
        review.build()

    assert all(
        kept in page() for kept in ("A line typed by hand.", "GlassShelf", "Off the subject")
    )
    assert "Gripwell" in page() and "The findings below" not in page()
