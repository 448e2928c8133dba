import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

import review
from review.cli import main
from tests.helpers import ROOT, SOURCES

# Tests work on small matrices, where extra threads only get in each other's way.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def _no_ambient_service(monkeypatch):
    for name in [name for name in os.environ if name.startswith("OPENAI_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs the command line in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["review", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main()
        return Ran(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A working directory that holds the example sources."""
    for name in SOURCES:
        shutil.copy(ROOT / "examples" / name, tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def _built_once(tmp_path_factory):
    place = tmp_path_factory.mktemp("built")
    sources = [shutil.copy(ROOT / "examples" / name, place) for name in SOURCES]
    review.build(sources, folder=place / "survey", model="none", embedder="none")
    return place / "survey"


@pytest.fixture
def built(project, _built_once):
    """The project's survey folder, built with the built-in engine."""
    return Path(shutil.copytree(_built_once, project / "survey"))
