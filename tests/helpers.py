"""Small things that the tests of whole surveys share."""

import difflib
import json
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
SOURCES = ["abstracts.jsonl", "notes.txt"]
BUILD = ["build", *SOURCES, "--embedder", "none"]

NEWCOMER = {
    "title": "Gripwell: sorting parcels with a robot arm",
    "authors": ["Ostrander, Lio"],
    "year": 2024,
    "abstract": "Robot arms drop soft parcels. We present Gripwell, a grasping policy for robot "
    "manipulation of soft parcels. The policy is trained on 900 robot demonstrations. On the "
    "ClutterBin benchmark, Gripwell raises the grasp success rate from 52% to 77%.",
}


def snapshot(folder):
    """Every file that would be committed."""
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in files
        if ".cache" not in path.relative_to(folder).parts
    }


def page(folder="survey"):
    return (Path(folder) / "survey.md").read_text(encoding="utf-8")


def replace_in(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new, 1), encoding="utf-8")


def add_record(record, path="abstracts.jsonl", *, first=False):
    old, line = Path(path).read_text(encoding="utf-8"), json.dumps(record) + "\n"
    Path(path).write_text(line + old if first else old + line, encoding="utf-8")


def drop_record(word, path="abstracts.jsonl"):
    lines = Path(path).read_text(encoding="utf-8").splitlines(keepends=True)
    Path(path).write_text("".join(line for line in lines if word not in line), encoding="utf-8")


def changed_lines(before, after):
    """Lines removed and lines added, as git counts them."""
    lines = difflib.unified_diff(before.splitlines(), after.splitlines(), n=0)
    return [line for line in list(lines)[2:] if line[0] in "+-"]


def section(text, slug):
    """From a theme's anchor to the next heading of its rank."""
    return re.search(
        rf'<a name="{slug}"></a>\n\n## .*?(?=<a name="[^"]*"></a>\n\n## )', text, re.S
    )[0]
