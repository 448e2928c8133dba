"""Save a survey: merge people's edits into its new pages, and write everything in one go."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from review.errors import InputError
from review.progress import Progress
from review.render.escaping import one_line
from review.render.paging import ANCHOR, INDEX, owner
from review.survey import CLOSING, OVERVIEW, Survey
from review.workspace import data, edits, outline_file
from review.workspace.folder import Folder, backup_name
from review.workspace.parsing import refuse_conflict_markers

# GitHub folds these in a pull request, which leaves the reviewer with what people read.
_ATTRIBUTES = "data/** linguist-generated\nevidence/** linguist-generated\n"

Files = dict[str, str | bytes | None]


@dataclass(frozen=True)
class Rendered:
    pages: Mapping[str, str]
    companions: Mapping[str, str]
    reference: Callable[[str], str | None]


def read_pages(folder: Folder, names: Collection[str]) -> dict[str, str]:
    pages = {name: text for name in names if (text := folder.read(name)) is not None}
    for name, text in pages.items():
        refuse_conflict_markers(name, text)
    return pages


def page_files(
    folder: Folder,
    previous: Survey | None,
    survey: Survey,
    rendered: Rendered,
    progress: Progress,
    force: Collection[str] = (),
) -> Files:
    """The files that people read. `force` names the themes whose edits are discarded."""
    base, struck = data.load_generated(folder.read)
    # Read as late as possible: people go on editing while a long build runs.
    theirs = read_pages(folder, {INDEX, *base, *rendered.pages})
    if INDEX in theirs and not base:
        raise InputError(
            "data/generated.jsonl is missing, so edits cannot be told. Restore it from git."
        )
    anchors = [
        a for page in (*base.values(), *rendered.pages.values()) for a in ANCHOR.findall(page)
    ]
    merged = edits.merge(
        base,
        theirs,
        rendered.pages,
        struck=struck,
        reference=rendered.reference,
        force={
            anchor
            for anchor in anchors
            if force and (owner(anchor, survey.outline) or anchor) in force
        },
    )
    for conflict in merged.conflicts:
        progress.warn(f"{folder.path / conflict.page}:{conflict.line}: {conflict.message}")

    files: Files = dict.fromkeys((*theirs, *_evidence_pages(folder, previous)))
    files |= {**merged.pages, **rendered.companions}
    files |= data.dump_generated(rendered.pages, merged.struck)
    for name, text in theirs.items():
        if merged.discarded and merged.pages.get(name) != text:
            files[backup := backup_name(name, text.encode())] = text
            progress.note(
                f"Your edits were discarded. A copy with them is in {folder.path / backup}."
            )
    if previous is None and folder.read(".gitattributes") is None:
        files[".gitattributes"] = _ATTRIBUTES
    return files


def outline_files(
    folder: Folder, survey: Survey, loaded: str | None, previous: Survey | None
) -> Files:
    """themes.toml for the survey's outline, given its text when the command began."""
    name = outline_file.NAME
    if loaded is not None and outline_file.load_outline(loaded) == survey.outline:
        return {}
    if folder.read(name) != loaded:
        raise InputError(f"{name} changed during the command. Run it again: replies are cached.")

    from review.workspace.outline_writer import dump_outline

    papers = (previous.papers if previous else {}) | survey.papers

    def label(key: str) -> str:
        return one_line(papers[key].title or papers[key].opening()) if key in papers else ""

    return {name: dump_outline(survey.outline, loaded, label)}


def _evidence_pages(folder: Folder, previous: Survey | None) -> list[str]:
    slugs = {OVERVIEW, CLOSING, *(theme.slug for theme in previous.themes)} if previous else set()
    names = folder.names("evidence/*.md")
    return [name for name in names if name.removeprefix("evidence/").split(".")[0] in slugs]
