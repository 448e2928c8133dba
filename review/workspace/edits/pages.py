"""Cut pages into named sections, and put merged sections back in order."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from review.workspace.edits.blocks import Block, anchor_of, blocks, gist
from review.workspace.edits.pairing import common_order


@dataclass(frozen=True)
class Section:
    name: str  # its anchor; the page's name before the first anchor
    page: str
    gap: str  # the white space before it
    text: str
    headings: tuple[str, ...]  # their gists

    @property
    def title(self) -> str | None:
        return self.headings[0] if self.headings else None

    @property
    def level(self) -> str:
        return self.title.partition(" ")[0] if self.title else "##"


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

    def level(self, heading: int) -> str:
        return self.headings[heading].partition(" ")[0]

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
            headings = tuple(self.headings[i] for i in range(first, after) if i in self.headings)
            sections.append(Section(starts[first], self.name, gap, text, headings))
        return sections


Sections = dict[str, Section]  # by name, in reading order


def generated_sections(pages: dict[str, Page]) -> Sections:
    sections: Sections = {}
    for page in pages.values():
        firsts = {name: i for i, name in reversed(page.anchors.items()) if name not in sections}
        sections |= {s.name: s for s in page.cut({i: name for name, i in firsts.items()})}
    return sections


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
