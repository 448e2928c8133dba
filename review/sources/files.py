"""Find and load the files that the user named, without parsing them."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from review.errors import InputError

MAX_FILE_BYTES = 500_000_000
TOO_LARGE = f"is larger than {MAX_FILE_BYTES // 1_000_000} MB. Export it in parts."


@dataclass(frozen=True)
class SourceFile:
    name: str  # never an absolute path, since it is printed in the survey
    content: bytes = field(repr=False)
    required: bool  # the user named this very file, so failing to read it stops the run


def gather(paths: Sequence[Path], *, skip: Path | None = None) -> list[SourceFile]:
    """Load each file once. Folders are searched, apart from `skip` and other survey folders."""
    found: dict[Path, Path] = {}  # the real file -> the path by which it was reached
    required = set()
    try:
        for path in paths:
            if not path.exists():
                raise InputError(f"{path} does not exist. Check the path.")
            if path.is_dir():
                files = list(_files_under(path, skip.resolve() if skip else None))
                if not files:
                    raise InputError(f"{path} holds no source files. Put your exports in it.")
            else:
                files = [path]
                required.add(path.resolve())
            for file in files:
                found.setdefault(file.resolve(), file.parent.resolve() / file.name)
        names = _short_names(list(found.values()))
        return [
            SourceFile(name, _load(path, name), real in required)
            for (real, path), name in zip(found.items(), names, strict=True)
        ]
    except OSError as error:
        raise InputError(
            f"{error.filename} cannot be opened ({error.strerror}). Check its path and permissions."
        ) from None


def _files_under(folder: Path, skip: Path | None) -> Iterator[Path]:
    if folder.resolve() == skip or (folder / "review.toml").exists():
        return
    for path in sorted(folder.iterdir(), key=lambda path: path.name):
        if path.name.startswith((".", "~$")):  # hidden, or Office's lock on an open file
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink():
            yield from _files_under(path, skip)


def _short_names(paths: Sequence[Path]) -> list[str]:
    """Base names, with just enough parent folders to tell them apart."""
    names = [path.name for path in paths]
    for depth in range(2, max((len(path.parts) for path in paths), default=0)):
        uses = Counter(names)
        names = [
            "/".join(path.parts[1:][-depth:]) if uses[name] > 1 else name
            for path, name in zip(paths, names, strict=True)
        ]
    return [os.fsencode(name).decode(errors="replace") for name in names]


def _load(path: Path, name: str) -> bytes:
    if path.stat().st_size <= MAX_FILE_BYTES:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)  # a pipe has no size until it is read
        if len(content) <= MAX_FILE_BYTES:
            return content
    raise InputError(f"{name} {TOO_LARGE}")
