"""Gather what a build starts from: the last survey, and the one that the folder now asks for."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pydantic

from review import __version__, sources
from review.errors import InputError
from review.extraction import load_schema
from review.llm import DEFAULT_MODEL
from review.progress import Progress
from review.records import Library, Outline
from review.resources import digest, files_in_use
from review.survey import BUILT_IN, Recipe, Settings, Survey
from review.workspace import outline_file
from review.workspace.corrections import load_corrections
from review.workspace.data import load_survey
from review.workspace.folder import Folder
from review.workspace.parsing import first_problem
from review.workspace.settings_file import load_settings


@dataclass(frozen=True)
class Inputs:
    settings: Settings
    previous: Survey | None
    wanted: Survey  # the new papers, fields and outline, with the old extractions and prose
    outline_text: str | None
    piped: Mapping[str, bytes] = field(default_factory=dict)  # to keep in the folder, by name


def open_survey(folder: Folder) -> tuple[Settings, Survey]:
    settings, survey = load_settings(folder.read), load_survey(folder.read)
    if settings is None or survey is None:
        raise InputError(
            f"There is no survey in {folder.path}. Run `review build` first, or use -d."
        )
    return settings, survey


def choose_settings(
    folder: Folder, paths: Sequence[Path], options: Mapping[str, object]
) -> Settings:
    """The remembered settings, with the options and sources that are given now."""
    remembered = load_settings(folder.read)
    values = (remembered or Settings()).model_dump(by_alias=True)
    if not remembered or "model" not in remembered.model_fields_set:
        values["model"] = DEFAULT_MODEL if os.environ.get("OPENAI_API_KEY") else BUILT_IN
    values |= {name: value for name, value in options.items() if value is not None}
    if options.get("base_url") and not options.get("model") and values["model"] == BUILT_IN:
        raise InputError("--base-url needs a model. Add --model with a name that the server knows.")
    if options.get("schema") and Path(schema := str(options["schema"])).suffix:
        values["schema"] = _relative(Path(schema), folder)
    added = [_relative(path, folder) for path in paths]
    values["sources"] = tuple(dict.fromkeys((*values["sources"], *added)))
    try:
        return Settings.model_validate(values)
    except pydantic.ValidationError as error:
        raise InputError(f"--{first_problem(error)[1]}") from None


def gather_inputs(
    folder: Folder,
    settings: Settings,
    progress: Progress,
    *,
    piped: bytes | None = None,
    refresh: bool = False,
) -> Inputs:
    previous = load_survey(folder.read)
    if previous is None and (folder.path / "survey.md").exists():
        raise InputError(
            f"{folder.path} has a survey.md without its data folder, and a build would overwrite "
            "it. Restore data/ from git, or choose another folder with -d."
        )
    kept = {f"sources/stdin-{digest(piped)[:8]}.txt": piped} if piped is not None else {}
    kept = {name: content for name, content in kept.items() if name not in settings.sources}
    library, digests = _read_sources(folder, settings, kept, previous, progress, refresh=refresh)
    settings = settings.model_copy(update={"sources": (*settings.sources, *kept)})

    papers = {paper.key: paper for paper in library.papers}
    fields = load_schema(settings.schema_name, folder.path.resolve())
    as_shipped = previous and previous.recipe.settings.schema_name == settings.schema_name
    if previous and as_shipped and not Path(settings.schema_name).suffix and not refresh:
        fields = previous.fields  # an upgrade may have reworded a built-in schema
    text = folder.read(outline_file.NAME)
    if text is None:
        outline = previous.outline if previous else Outline()
    else:
        outline = outline_file.load_outline(text, {*papers, *(previous.papers if previous else ())})
    files, own_files = files_in_use(folder.path)
    wanted = Survey(
        recipe=Recipe(
            settings=settings.lasting,
            version=__version__,
            sources=digests,
            files=files,
            own_files=own_files,
            grouped_by=previous.recipe.grouped_by if previous else None,
        ),
        library=library,
        outline=outline.without({*outline.theme_of, *outline.excluded} - papers.keys()),
        fields=fields,
        corrections=load_corrections(
            folder.read, papers, fields, previous.corrections if previous else ()
        ),
        extractions=previous.extractions if previous else {},
        sections=previous.sections if previous else {},
        rejections=previous.rejections if previous else (),
    )
    return Inputs(settings, previous, wanted, text, kept)


def _read_sources(
    folder: Folder,
    settings: Settings,
    piped: Mapping[str, bytes],
    previous: Survey | None,
    progress: Progress,
    *,
    refresh: bool,
) -> tuple[Library, dict[str, str]]:
    """Sources that have not changed are not read again, nor needed: the folder holds the papers."""
    if not settings.sources and not piped:
        raise InputError("There is nothing to read. Name files or folders: review build SOURCE...")
    paths = [Path(os.path.relpath(folder.path.resolve() / name)) for name in settings.sources]
    remembered = (load_settings(folder.read) or Settings()).sources if previous else ()
    away = [
        path
        for name, path in zip(settings.sources, paths, strict=True)
        if name in remembered and not path.exists()
    ]
    present = [path for path in paths if path not in away]
    files = sources.gather(present, skip=folder.path) if present else []
    files += [
        sources.SourceFile(name=Path(n).name, content=c, required=True) for n, c in piped.items()
    ]
    digests = {file.name: digest(file.content) for file in files}

    if previous and not refresh and settings.columns == previous.recipe.settings.columns:
        before = previous.recipe.sources
        absent = [Path(name).name for name in before if before[name] not in digests.values()]
        # Any of the absent files may have been in a missing folder.
        explained = all(any(p.name == name or not p.suffix for p in away) for name in absent)
        if digests == before or (
            away and explained and set(digests.values()) <= set(before.values())
        ):
            for path in away:
                progress.warn(
                    f"{path} is missing, so its papers are kept as they were. "
                    "To drop them, remove it from review.toml."
                )
            return previous.library, before
    if away:
        raise InputError(
            f"The source {away[0]} is missing. Restore it, or remove it from review.toml."
        )
    known = previous.library.papers if previous else ()
    library = sources.read(files, known=known, columns=settings.columns, progress=progress).library
    if not library.papers:
        raise InputError(
            "No record has an abstract. Export the records again with their abstracts."
        )
    return _as_first_read(
        library, previous.library if previous and not refresh else Library()
    ), digests


def _as_first_read(library: Library, before: Library) -> Library:
    """Keep old positions, or an abstract added atop a file would change every reference."""
    origins = {paper.key: paper.origins for paper in before.papers}
    papers = []
    for paper in sorted(library.papers, key=lambda paper: paper.key):
        old = origins.get(paper.key, ())
        # A file's name gains its folder when a namesake arrives, which is no change either.
        same_files = [Path(o.file).name for o in old] == [Path(o.file).name for o in paper.origins]
        papers.append(paper.model_copy(update={"origins": old}) if same_files else paper)
    same_records = [(r.file, r.title, r.reason) for r in before.left_out] == [
        (r.file, r.title, r.reason) for r in library.left_out
    ]
    return Library(papers=tuple(papers), left_out=(before if same_records else library).left_out)


def _relative(path: Path, folder: Folder) -> str:
    return Path(os.path.relpath(path.resolve(), folder.path.resolve())).as_posix()
