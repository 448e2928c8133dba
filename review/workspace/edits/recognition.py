"""Recognise our sections in their pages, whatever became of the anchors and headings."""

from bisect import bisect_right
from itertools import accumulate, pairwise
from statistics import median_low

from review.workspace.edits.blocks import gist
from review.workspace.edits.pages import Page, Section, Sections

_TELLING = 25  # characters: shorter lines recur too often to show where a section is


def edited_sections(pages: dict[str, Page], base: Sections, new: Sections) -> Sections:
    """Find each known section by its anchor, else by its heading, else by what it says."""
    known = base | {name: section for name, section in new.items() if name not in base}
    anchored: dict[str, tuple[str, int]] = {}
    for page in pages.values():
        for at, name in page.anchors.items():
            if name in known:
                anchored.setdefault(name, (page.name, at))

    sections: Sections = {}
    for page in pages.values():
        starts = {at: name for name, (where, at) in anchored.items() if where == page.name}
        lost = [s for s in known.values() if s.name not in anchored and s.page == page.name]
        lost = [section for section in lost if section.name != page.name]
        _prefer_headings(page, starts, known, lost)
        for section in lost:
            if section.name in base and section.name not in starts.values():
                _find_by_content(page, starts, section, base)
        _part_their_own(page, starts, known)
        sections |= {section.name: section for section in page.cut(starts)}
    return sections


def _prefer_headings(
    page: Page, starts: dict[int, str], known: Sections, lost: list[Section]
) -> None:
    """People who cut and paste a section take it from its heading, leaving the anchor behind."""
    free = dict(page.headings)
    adrift = []
    for first, after in pairwise([*sorted({0, *starts}), len(page.blocks)]):
        if section := known.get(starts.get(first, page.name)):
            # Headings such as "Open problems" recur, so each section first claims those it has.
            claimed = {free[at]: at for at in reversed(range(first, after)) if at in free}
            for heading in claimed.keys() & section.headings:
                del free[claimed[heading]]
            if first in starts and section.title not in claimed:
                adrift.append(section)
    for section in adrift + lost:
        matches = [at for at, title in free.items() if title == section.title]
        if len(matches) == 1:
            for at in [at for at, name in starts.items() if name == section.name]:
                del starts[at]
            starts[matches[0]] = section.name
            del free[matches[0]]


def _find_by_content(page: Page, starts: dict[int, str], section: Section, base: Sections) -> None:
    """With its anchor and heading both gone, a section is where most of its lines are."""
    elsewhere = {line for s in base.values() if s is not section for line in s.text.split("\n")}
    lines = [x for x in section.text.split("\n") if len(x) >= _TELLING and x not in elsewhere]
    whole, ends = "".join(page.gists), list(accumulate(map(len, page.gists)))
    offsets = [whole.find(gist("row" if x[0] == "|" else "prose", x.lstrip("-> "))) for x in lines]
    found = [bisect_right(ends, offset) for offset in offsets if offset >= 0]
    if len(found) * 2 <= len(lines):
        return
    host = max((at for at in starts if at <= median_low(found)), default=0)
    first = min((at for at in found if at > host), default=None)
    if first is None or page.blocks[first].kind == "row":
        return
    # Take in the renamed heading, if the section still has one.
    above = [at for at in page.headings if host <= at < first][1:]
    titles = [at for at in above if section.title and page.level(at) == section.level]
    while not titles and first - 1 in above:
        first -= 1
    starts[max(titles, default=first)] = section.name


def _part_their_own(page: Page, starts: dict[int, str], known: Sections) -> None:
    """A section that they wrote after one of ours is not part of ours."""
    for first, after in pairwise([*sorted(starts), len(page.blocks)]):
        ours = known[starts[first]]
        headings = [at for at in range(first, after) if at in page.headings]
        others = headings[1:] if ours.title else headings
        peers = [at for at in others if at > first + 1 and page.level(at) <= ours.level]
        if not peers:
            continue
        said = [gist("prose", line) for line in ours.text.split("\n") if len(line) >= _TELLING]
        said += Page(ours.page, ours.text).gists
        for at in peers:
            rest = " ".join(map(page.gist, page.blocks[at:after]))
            telling = (line for line in said if len(line) >= _TELLING or line.startswith("#"))
            if not any(line in rest for line in telling):
                at -= page.blocks[at - 1].kind == "anchor"
                starts[at] = f"{page.name} {at}"
                break
