"""Find and run pandoc."""

import importlib.util
import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from review.errors import InputError

Json = Any

_OLDEST_API = [1, 22]  # pandoc 2.11, the first with citations built in
_INSTALL = 'Run `pip install ".[pandoc]"` in your clone of review, or see pandoc.org/installing.'


def convert(blocks: list[Json], meta: dict[str, Json], *options: str) -> bytes:
    """pandoc is given its own syntax tree, never markup, so it has no text to interpret."""
    version = json.loads(_run(b"", "--from=markdown", "--to=json"))["pandoc-api-version"]
    if version < _OLDEST_API:
        raise InputError(f"{program()} is older than pandoc 2.11. Install a newer one.")
    document = {"pandoc-api-version": version, "meta": meta, "blocks": blocks}
    return _run(json.dumps(document).encode(), "--from=json", *options)


def program() -> str:
    """The pandoc on PATH, or else the one inside the pypandoc-binary package."""
    package = importlib.util.find_spec("pypandoc")
    bundled = package and package.origin and str(Path(package.origin).parent / "files")
    found = shutil.which("pandoc") or (bundled and shutil.which("pandoc", path=bundled))
    if not found:
        raise InputError(f"Word and LaTeX need pandoc, which is not installed. {_INSTALL}")
    return found


def _run(given: bytes, *options: str) -> bytes:
    try:
        done = subprocess.run(
            [program(), *options, "--output=-"],
            input=given,
            capture_output=True,
            env=os.environ | {"SOURCE_DATE_EPOCH": "946684800"},  # the same survey, the same bytes
        )
    except OSError as error:
        raise InputError(f"Cannot run {program()}: {error.strerror}. {_INSTALL}") from None
    if done.returncode:
        said = " ".join(done.stderr.decode(errors="replace").split())[:300]
        raise InputError(f"pandoc failed: {said or f'exit status {done.returncode}'}")
    return done.stdout
