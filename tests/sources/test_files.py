import subprocess
import sys
from pathlib import Path

import pytest

from review.errors import InputError
from review.sources import files, gather


def make(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(name)


def test_folders_are_expanded_without_hidden_files_or_surveys(tmp_path):
    make(tmp_path, "b.ris", "a/x.bib", ".git/c", "~$d.xlsx", "new/e", "old/review.toml", "old/f")
    found = gather([tmp_path, tmp_path / "a/../b.ris"], skip=tmp_path / "new")
    assert [(file.name, file.content, file.required) for file in found] == [
        ("x.bib", b"a/x.bib", False),
        ("b.ris", b"b.ris", True),
    ]


def test_names_tell_files_apart_wherever_they_are_read_from(tmp_path, monkeypatch):
    make(tmp_path, "a/in/x", "b/in/x", "c/x", "c/y")
    names = ["a/in/x", "b/in/x", "c/x", "y"]
    assert [file.name for file in gather([tmp_path])] == names
    monkeypatch.chdir(tmp_path / "c")
    assert [file.name for file in gather([Path("../a"), Path("../b"), Path()])] == names


def test_missing_empty_and_oversized(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="does not exist"):
        gather([tmp_path / "gone"])
    with pytest.raises(InputError, match="holds no source files"):
        gather([tmp_path])
    make(tmp_path, "large")
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 3)
    with pytest.raises(InputError, match="large is larger than"):
        gather([tmp_path])


def test_gathering_loads_no_parser():
    code = "import sys, review.sources, review.render.bibtex; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"review.sources.formats", "rapidfuzz", "pylatexenc"} & set(loaded)
