"""Read sources, or open a survey, without changing anything."""

import sys
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from review.progress import Progress
from review.sources import Record, SourceFile, gather
from review.sources import read as read_files
from review.survey import Survey
from review.workspace.folder import Folder
from review.workspace.inputs import open_survey

Place = str | PathLike[str]
Sources = Place | Iterable[Place]


def read(
    sources: Sources, *, columns: Mapping[str, str] | None = None, progress: Progress | None = None
) -> tuple[Record, ...]:
    """Every record of these files and folders, in file order. Duplicates share a key."""
    paths, piped = resolve(sources)
    files = gather(paths)
    if piped is not None:
        files.append(SourceFile("stdin", piped, required=True))
    return read_files(files, columns=columns, progress=progress or Progress()).records


def load(folder: Place = "survey") -> Survey:
    """The survey in a folder, as last built."""
    return open_survey(Folder(Path(folder)))[1]


def resolve(sources: Sources) -> tuple[list[Path], bytes | None]:
    """The paths among the sources, and standard input if one of them is "-"."""
    given = [sources] if isinstance(sources, str | PathLike) else list(sources)
    piped = sys.stdin.buffer.read() if "-" in given else None
    return [Path(source) for source in given if source != "-"], piped
