"""The merge from start to end: pages, sections, pages again, references."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from review.workspace.edits.marks import Marks
from review.workspace.edits.moves import follow_moves
from review.workspace.edits.pages import Page, Sections, arrange, gaps, generated_sections
from review.workspace.edits.recognition import edited_sections
from review.workspace.edits.references import References, apply, shifted
from review.workspace.edits.section import Note, merge_section
from review.workspace.edits.versions import Versions

_BOM = "\ufeff"


@dataclass(frozen=True, order=True)
class Conflict:
    """A place where their version won over a change of ours."""

    page: str
    line: int  # in the merged page; the first is 1
    message: str


@dataclass(frozen=True)
class Merged:
    pages: dict[str, str]
    conflicts: tuple[Conflict, ...]
    struck: tuple[str, ...]  # to store, and pass to the next merge
    discarded: bool  # whether `force` threw an edit away


def merge(
    base: Mapping[str, str],
    theirs: Mapping[str, str],
    new: Mapping[str, str],
    *,
    struck: Collection[str],
    reference: Callable[[str], str | None],
    force: Collection[str] = (),
) -> Merged:
    """Merge the pages as last generated, as they are on disk, and as generated now.

    `reference` gives the definition line for a citation key. `force` names the sections whose
    edits are discarded. A page that is missing from `theirs` is generated again.
    """
    if not struck and all(text == base.get(name) for name, text in theirs.items()):
        return Merged(dict(new), (), (), discarded=False)

    marks = Marks(struck)
    base_pages, their_pages, new_pages = _read(base, theirs, new)
    for name in base_pages.keys() - their_pages.keys():
        for section in generated_sections({name: base_pages.pop(name)}):
            marks.clear(section)
    old, fresh = generated_sections(base_pages), generated_sections(new_pages)
    edited = edited_sections(their_pages, old, fresh)

    merged, discarded = _merge_sections(old, edited, fresh, marks, force)

    spacing = gaps(fresh) | gaps(edited)
    order = arrange(old, edited, fresh)
    pages: dict[str, str] = {}
    found: list[Conflict] = []
    for name in {**new, **theirs}:
        body, conflicts = _join(name, order.get(name, []), merged, spacing)
        if body or name in new or name not in base:
            pages[name] = body + _foot(name, body, base_pages, their_pages, new_pages)
            found += conflicts

    references = References(base_pages, their_pages, new_pages, reference, marks)
    splices = references.follow(pages)
    conflicts = [
        Conflict(c.page, shifted(c.line, pages[c.page], splices.get(c.page, [])), c.message)
        for c in found
    ]
    pages = {name: apply(text, splices.get(name, [])) for name, text in pages.items()}
    conflicts += [
        Conflict(name, text.count("\n", 0, text.index(raw)) + 1, message)
        for raw, message in references.conflicts().items()
        for name, text in pages.items()
        if raw in text
    ]

    pages = {name: _encoded_like(theirs.get(name, ""), text) for name, text in pages.items()}
    return Merged(pages, tuple(sorted(conflicts)), marks.stored(), discarded)


def _read(*versions: Mapping[str, str]) -> list[dict[str, Page]]:
    """Scan each page once, however many of the versions share it."""
    texts = [{name: _decoded(text) for name, text in version.items()} for version in versions]
    scanned = {item: Page(*item) for item in {item for each in texts for item in each.items()}}
    return [{name: scanned[name, text] for name, text in each.items()} for each in texts]


def _merge_sections(
    base: Sections, theirs: Sections, new: Sections, marks: Marks, force: Collection[str]
) -> tuple[dict[str, tuple[str, list[Note]]], bool]:
    def text(side: Sections, name: str) -> str:
        return side[name].text if name in side else ""

    sections = [
        Versions(name, text(base, name), text(theirs, name), text(new, name))
        for name in base | theirs | new
    ]
    # Moves come first, so that forcing one section spares a row on its way out of it.
    follow_moves(sections, marks)
    merged = {}
    discarded = False
    for section in sections:
        if section.name in force:
            discarded |= section.edited or bool(section.rows_in)
            marks.clear(section.name)
            merged[section.name] = (section.new_text, list[Note]())
        else:
            merged[section.name] = merge_section(section, marks)
    return merged, discarded


def _join(
    page: str,
    names: list[str],
    merged: dict[str, tuple[str, list[Note]]],
    spacing: dict[tuple[str | None, str], str],
) -> tuple[str, list[Conflict]]:
    parts = []
    conflicts = []
    above, line = None, 1
    for name in names:
        text, notes = merged[name]
        gap = spacing.get((above, name), "\n\n" if above else "") if text else ""
        line += gap.count("\n")
        conflicts += [Conflict(page, line + breaks, message) for breaks, message in notes]
        line += text.count("\n")
        parts += [gap, text]
        above = name if text else above
    return "".join(parts), conflicts


def _foot(
    name: str, body: str, base: dict[str, Page], theirs: dict[str, Page], new: dict[str, Page]
) -> str:
    """The definitions that end a page, before they are brought into line with its text."""
    untouched = name not in theirs or (name in base and base[name].foot == theirs[name].foot)
    foot = (new if untouched and name in new else theirs)[name].foot
    return "\n\n" + foot if body and foot.startswith("[") else foot


def _decoded(text: str) -> str:
    return text.removeprefix(_BOM).replace("\r\n", "\n")


def _encoded_like(original: str, text: str) -> str:
    """Give a page the byte order mark and the usual line ending of the one on disk."""
    if text == _decoded(original):
        return original
    if original.count("\r\n") * 2 > original.count("\n"):
        text = text.replace("\n", "\r\n")
    return _BOM + text if original.startswith(_BOM) else text
