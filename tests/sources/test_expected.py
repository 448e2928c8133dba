"""Files with known contents: invented quirks, and real exports when REVIEW_DATA is set."""

import json
import os
from pathlib import Path

import pytest

from review.render.bibtex import to_bibtex

QUIRKS = Path(__file__).parent / "quirks"
DATA = Path(os.environ.get("REVIEW_DATA", "missing"))
FOLDERS = [folder for folder in (QUIRKS, DATA / "exports") if folder.is_dir()]
CASES = [
    pytest.param(folder / name, expected, id=name)
    for folder in FOLDERS
    for name, expected in json.loads((folder / "expected.json").read_bytes()).items()
]


@pytest.mark.parametrize(("path", "expected"), CASES)
def test_file_is_read_as_expected_and_survives_bibtex(reading, path, expected):
    result = reading(path.read_bytes())
    first = result.records[0]
    assert len(result.records) == expected["records"]
    assert sum(bool(record.abstract) for record in result.records) == expected["with_abstract"]
    assert first.title == expected["first_title"]
    assert first.year == expected["first_year"]
    assert first.doi == expected["first_doi"]
    assert (first.authors[0].family if first.authors else None) == expected["first_author_family"]
    assert expected.get("first_abstract_contains", "") in (first.abstract or "")
    assert first.abstract == expected.get("first_abstract", first.abstract)

    papers = result.library.papers
    again = reading(to_bibtex(papers)).library.papers
    assert {paper.key: paper.model_dump(exclude={"origins"}) for paper in again} == {
        paper.key: paper.model_dump(exclude={"origins"}) for paper in papers
    }


@pytest.mark.skipif(not (DATA / "corpus").is_dir(), reason="needs REVIEW_DATA")
def test_corpus(reading):
    result = reading(*(path.read_bytes() for path in sorted((DATA / "corpus").glob("*.txt"))))
    assert (len(result.records), len(result.library.papers)) == (360, 319)
    assert not any(record.title for record in result.records)
