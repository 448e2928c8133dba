"""Read files into a library in which every record is accounted for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from review.errors import InputError
from review.progress import Progress
from review.records import Author, Frozen, LeftOut, Library, Origin, Paper
from review.sources.drafts import MAX_FIELD_CHARS, Draft, Unreadable
from review.sources.entries import Entry, clean, first_link
from review.sources.files import SourceFile

_MAX_WARNINGS = 10  # for each file; the rest are counted
_FIND_ABSTRACTS = "Export it again with abstracts, or name their field with --column abstract=NAME."


class Record(Frozen):
    """One record with its own values, as `review read` shows it."""

    file: str
    key: str
    status: Literal["paper", "duplicate", "no-abstract"]
    title: str | None
    authors: tuple[Author, ...]
    year: int | None
    doi: str | None
    abstract: str | None


@dataclass(frozen=True)
class Reading:
    library: Library
    records: tuple[Record, ...]


def read(
    files: Sequence[SourceFile],
    *,
    known: Sequence[Paper] = (),
    columns: Mapping[str, str] | None = None,
    progress: Progress,
) -> Reading:
    """Papers that match one in `known` keep its key. `columns` maps our fields to headers."""
    # Imported here, so that a rebuild that only gathers files loads no parser.
    from review.sources.duplicates import group_duplicates, merge
    from review.sources.keys import assign_keys

    origins, entries, left_out = _read_files(files, columns or {}, progress)
    groups = group_duplicates(entries)
    members = [[entries[index] for index in group] for group in groups]
    works = [(merge(group), *group) for group in members]
    papers = []
    records = {}
    for group, (merged, *_), key in zip(groups, works, assign_keys(works, known), strict=True):
        first = next((index for index in group if entries[index].abstract), None)
        for index in group:
            records[index] = _record(origins[index], entries[index], key, index, first)
        if merged.abstract:
            papers.append(_paper(key, merged, merged.abstract, [origins[i] for i in group]))
        else:
            left_out += [_left_out(origins[i], entries[i].title, "no abstract") for i in group]
    order = {file.name: index for index, file in enumerate(files)}
    left_out.sort(key=lambda item: (order[item.file], item.position or 0))
    return Reading(
        library=Library(papers=tuple(papers), left_out=tuple(left_out)),
        records=tuple(records[index] for index in range(len(entries))),
    )


def _read_files(
    files: Sequence[SourceFile], columns: Mapping[str, str], progress: Progress
) -> tuple[list[Origin], list[Entry], list[LeftOut]]:
    from review.sources.formats import parse
    from review.sources.formats.columns import check_columns

    check_columns(columns)
    origins, entries, left_out = [], [], []
    skipped: list[str] = []
    warnings: list[str] = []
    assigned: set[str] = set()
    for file in files:
        try:
            drafts = parse(file.content, file.name, columns)
            cleaned = [_usable(draft) for draft in drafts]
            _require_a_record(drafts, cleaned)
        except Unreadable as error:
            if file.required:
                raise InputError(f"{file.name} {error}") from None
            skipped.append(f"{file.name} {error}")
            left_out.append(LeftOut(file=file.name, reason=f"the file {error}".split(". ")[0]))
            continue
        warnings += _warnings(file.name, drafts)
        assigned.update(field for draft in drafts for field in draft.assigned)
        if not any(entry and entry.abstract for entry in cleaned):
            warnings.append(f"No record in {file.name} has an abstract. {_FIND_ABSTRACTS}")
        for position, (draft, entry) in enumerate(zip(drafts, cleaned, strict=True), start=1):
            origin = Origin(file=file.name, position=position)
            if entry:
                origins.append(origin)
                entries.append(entry)
            else:
                left_out.append(_left_out(origin, None, f"damaged: {draft.damage}"))
    if not entries:
        cause = skipped[0] if skipped else "name a file or folder of abstracts."
        raise InputError(f"Nothing could be read: {cause}")
    warnings += [
        f"No file has a column named {name!r}. Check --column {field}={name}."
        for field, name in columns.items()
        if field not in assigned
    ]
    for warning in [f"Skipped: {message}" for message in skipped] + warnings:
        progress.warn(warning)
    return origins, entries, left_out


def _usable(draft: Draft) -> Entry | None:
    """The draft's entry, or None with its damage noted."""
    if any(len(value) > MAX_FIELD_CHARS for values in draft.values.values() for value in values):
        draft.damage = f"a field is longer than {MAX_FIELD_CHARS:,} characters"
    return None if draft.damage else clean(draft)


def _require_a_record(drafts: Sequence[Draft], entries: Sequence[Entry | None]) -> None:
    if any(entry and not entry.is_blank for entry in entries):
        return
    if damaged := next((draft for draft in drafts if draft.damage), None):
        raise Unreadable(
            f"holds no readable record (line {damaged.line}: {damaged.damage}). "
            "Fix it or export it again."
        )
    raise Unreadable(f"holds no titles or abstracts. {_FIND_ABSTRACTS}")


def _warnings(name: str, drafts: Sequence[Draft]) -> Iterator[str]:
    faulty = [(at, draft) for at, draft in enumerate(drafts, 1) if draft.damage or draft.repair]
    for position, draft in faulty[:_MAX_WARNINGS]:
        outcome = "is left out" if draft.damage else "was read, but check it"
        yield f"{name}:{draft.line}: record {position} {outcome}: {draft.damage or draft.repair}."
    if len(faulty) > _MAX_WARNINGS:
        yield f"{name}: {len(faulty) - _MAX_WARNINGS} more records are damaged."


def _left_out(origin: Origin, title: str | None, reason: str) -> LeftOut:
    return LeftOut(file=origin.file, position=origin.position, title=title, reason=reason)


def _record(origin: Origin, entry: Entry, key: str, index: int, first: int | None) -> Record:
    """`first` is the first record of the same work that has an abstract."""
    return Record(
        file=origin.file,
        key=key,
        status="no-abstract" if first is None else "paper" if index == first else "duplicate",
        title=entry.title,
        authors=entry.authors,
        year=entry.year,
        doi=entry.doi,
        abstract=entry.abstract,
    )


def _paper(key: str, entry: Entry, abstract: str, origins: Sequence[Origin]) -> Paper:
    return Paper(
        key=key,
        abstract=abstract,
        title=entry.title,
        authors=entry.authors,
        year=entry.year,
        venue=entry.venue,
        doi=entry.doi,
        arxiv=entry.arxiv,
        url=entry.url or first_link(abstract),
        origins=tuple(origins),
    )
