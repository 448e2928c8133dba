import json
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from review.progress import Progress
from review.records import Author, Paper
from review.render.bibtex import to_bibtex
from review.sources import SourceFile, read

AWKWARD = r"50% of $5 & #1: \input{x} a_b^c ~ -- `q` it's 3'' @misc{y,} <mask> é"
PAPERS = (
    Paper(
        key="Berg:2021",
        title=AWKWARD,
        abstract=AWKWARD,
        authors=(
            Author(family="van der Berg", given="Ada B."),
            Author(family="Food and Drug Group, Oslo"),
        ),
        year=2021,
        venue="Roofs & Walls",
        doi="10.5555/a_b<1>",
        arxiv="2101.00001",
        url="https://x.org/a_b?c=%20&d#e",
    ),
    Paper(key="owls-hunt-1a2b", abstract="Owls hunt at dusk."),
)


def read_back(text):
    papers = read([SourceFile("a", text.encode(), True)], progress=Progress()).library.papers
    return tuple(paper.model_copy(update={"origins": ()}) for paper in papers)


def test_reads_back_sorted_and_unchanged():
    assert read_back(to_bibtex(PAPERS[::-1])) == PAPERS


def test_no_live_tex_and_no_invented_title():
    assert r"\input" not in to_bibtex(PAPERS)
    assert "title =" not in to_bibtex(PAPERS[1:])


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(alphabet="\\{}$%&#_^~`'\"-<>@=,; ab1é\n", max_size=30))
def test_whatever_was_read_reads_back(text):
    papers = read_back(json.dumps({"title": f"On {text}", "abstract": f"We saw {text}"}))
    assert read_back(to_bibtex(papers)) == papers


@pytest.mark.skipif(not shutil.which("pandoc"), reason="needs pandoc")
def test_pandoc_reads_it():
    command = ["pandoc", "-f", "biblatex", "-t", "csljson"]
    first, second = json.loads(subprocess.check_output(command, input=to_bibtex(PAPERS).encode()))
    assert (first["id"], second["id"]) == ("Berg:2021", "owls-hunt-1a2b")
    assert first["title"].replace("’", "'") == AWKWARD
    assert (first["DOI"], first["URL"]) == (PAPERS[0].doi, PAPERS[0].url)
    assert first["author"][1] == {"literal": "Food and Drug Group, Oslo"}
