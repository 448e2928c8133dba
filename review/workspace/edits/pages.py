"""Cut pages into named sections, and put merged sections back in order."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from statistics import median_low

from review.workspace.edits.blocks import Block, anchor_of, blocks, gist
from review.workspace.edits.pairing import common_order

_TELLING = 25  # characters: shorter lines recur too often to show where a section is


@dataclass(frozen=True)
class Section:
    name: str  # its anchor; the page's name before the first anchor
    page: str
    gap: str  # the white space before it
    text: str
    title: str | None  # the gist of its first heading


class Page:
    """A page's text, with the reference definitions that end it set apart as its `foot`."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        found = list(blocks(text))
        self.definitions = [block for block in found if block.kind == "reference"]
        while found and found[-1].kind == "reference":
            found.pop()
        self.blocks = found
        self.foot = text[found[-1].end if found else 0 :]
        self.headings = {i: self.gist(b) for i, b in enumerate(found) if b.kind == "heading"}
        self.anchors = {i: anchor for i, b in enumerate(found) if (anchor := anchor_of(text, b))}

    def gist(self, block: Block) -> str:
        return gist(block.kind, self.text[block.start : block.end])

    @cached_property
    def gists(self) -> list[str]:
        return [self.gist(block) for block in self.blocks]

    def cut(self, starts: dict[int, str]) -> list[Section]:
        """The sections that start at these blocks."""
        starts = {0: self.name} | starts if self.blocks else {}
        sections = []
        for first, after in pairwise([*sorted(starts), len(self.blocks)]):
            start = self.blocks[first].start - len(self.blocks[first].marker)
            gap = self.text[self.blocks[first - 1].end if first else 0 : start]
            text = self.text[start : self.blocks[after - 1].end]
            title = next(
                (self.headings[i] for i in range(first, after) if i in self.headings), None
            )
            sections.append(Section(starts[first], self.name, gap, text, title))
        return sections


Sections = dict[str, Section]  # by name, in reading order


def generated_sections(pages: dict[str, Page]) -> Sections:
    sections: Sections = {}
    for page in pages.values():
        firsts = {name: i for i, name in reversed(page.anchors.items()) if name not in sections}
        sections |= {s.name: s for s in page.cut({i: name for name, i in firsts.items()})}
    return sections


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
    for section, at in zip(page.cut(starts), sorted({0, *starts}), strict=False):
        if section.name in known and section.title == known[section.name].title:
            if section.title:
                del free[min(i for i in free if i >= at)]
        elif at in starts:
            adrift.append(known[section.name])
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
    level = (section.title or "").partition(" ")[0] + " "
    above = [at for at in page.headings if host <= at < first][1:]
    titles = [at for at in above if page.headings[at].startswith(level)]
    while not titles and first - 1 in above:
        first -= 1
    starts[max(titles, default=first)] = section.name


def _part_their_own(page: Page, starts: dict[int, str], known: Sections) -> None:
    """A section that they wrote after one of ours is not part of ours."""
    for first, after in pairwise([*sorted(starts), len(page.blocks)]):
        ours = known[starts[first]]
        level = (ours.title or "").partition(" ")[0]
        headings = [at for at in range(first, after) if at in page.headings][1:]
        peers = [at for at in headings if page.headings[at].partition(" ")[0] <= level]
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


def arrange(base: Sections, theirs: Sections, new: Sections) -> dict[str, list[str]]:
    """Name each page's sections: in our order, but for those that they moved or alone have."""
    order, base_order = _by_page(new), _by_page(base)
    home = {name: section.page for name, section in new.items()}
    for page, names in _by_page(theirs).items():
        unmoved = {names[j] for _, j in common_order(base_order.get(page, []), names)}
        settled = {
            name
            for name in names
            if name in new
            and (name in unmoved or name not in base or base[name].page != new[name].page)
        }
        for name in names:
            if name in new and name not in settled:
                order[home.pop(name)].remove(name)
        for at, name in enumerate(names):
            if name in settled:
                continue
            # A section that we still generate stays on its page; others follow their neighbours.
            above = [n for n in names[:at] if name not in new or home[n] == page]
            below = [n for n in names[at:] if n in settled]
            if above:
                home[name] = home[above[-1]]
                place = order[home[name]].index(above[-1]) + 1
            elif below and page not in order:
                home[name] = home[below[0]]
                place = order[home[name]].index(below[0])
            else:
                home[name], place = page, 0
            order.setdefault(home[name], []).insert(place, name)
    return order


def _by_page(sections: Sections) -> dict[str, list[str]]:
    pages: dict[str, list[str]] = {}
    for section in sections.values():
        pages.setdefault(section.page, []).append(section.name)
    return pages


def gaps(sections: Sections) -> dict[tuple[str | None, str], str]:
    """The white space between each section and the one above it, which is None atop a page."""
    return {
        (above, name): sections[name].gap
        for names in _by_page(sections).values()
        for above, name in zip([None, *names], names, strict=False)
    }
