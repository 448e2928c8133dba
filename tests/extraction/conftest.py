import json
from pathlib import Path

import pytest

from review.records import Paper

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="session")
def example_papers():
    lines = (EXAMPLES / "abstracts.jsonl").read_text(encoding="utf-8").splitlines()
    abstracts = [row["abstract"] for row in map(json.loads, lines) if "abstract" in row]
    return [Paper(key=f"p{n:02}", abstract=text) for n, text in enumerate(abstracts)]
