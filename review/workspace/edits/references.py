"""Make each page define what it cites, without touching a definition that they wrote."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from review.workspace.edits.blocks import Block, blocks, citations, gist
from review.workspace.edits.marks import Marks
from review.workspace.edits.pages import Page

# Definitions that we wrote for their citations are in no base. Marks tell them from their own.
_SUPPLIED = "supplied definitions"


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def _key(raw: str) -> str:
    return raw[raw.index("^") + 1 : raw.index("]")]


def _definitions(page: Page | None) -> dict[str, str]:
    raws = [page.text[block.start : block.end] for block in page.definitions] if page else []
    return {_key(raw): raw for raw in raws}


def _all_definitions(pages: Iterable[Page]) -> dict[str, str]:
    return {key: raw for page in pages for key, raw in _definitions(page).items()}


def _same(one: str, other: str | None) -> bool:
    return one == other or (
        other is not None and gist("reference", one) == gist("reference", other)
    )


def _cited(text: str, found: Iterable[Block]) -> set[str]:
    visible = (b for b in found if b.kind not in ("other", "reference"))
    return {key for block in visible for key in citations(text[block.start : block.end])}


class References:
    """Who wrote each definition, and so what may be done to it."""

    def __init__(
        self,
        base: dict[str, Page],
        theirs: dict[str, Page],
        new: dict[str, Page],
        lookup: Callable[[str], str | None],
        marks: Marks,
    ) -> None:
        self._new_pages, self._lookup, self._marks = new, lookup, marks
        self._base = _all_definitions(base.values())
        self._new = _all_definitions(new.values())
        self._on_disk = _all_definitions(theirs.values())
        self._written = [  # each definition that they wrote or changed, and its page
            (raw, page.name)
            for page in theirs.values()
            for block in page.definitions
            if self._is_own(raw := page.text[block.start : block.end])
        ]
        self._own = {raw for raw, _ in self._written}
        self._edited = {_key(raw): raw for raw, _ in self._written}
        # Only a definition that is known to be ours is ever replaced or lost.
        self._ours = {
            page.text[block.start : block.end]
            for page in [*theirs.values(), *new.values()]
            for block in page.definitions
        } - self._own
        self._cited_on_disk = {
            name: _cited(theirs[name].text, theirs[name].blocks)
            for name in {name for _, name in self._written}
        }
        marks.clear(_SUPPLIED)

    def _is_own(self, raw: str) -> bool:
        key = _key(raw)
        return not (
            _same(raw, self._base.get(key))
            or self._marks.has(_SUPPLIED, gist("reference", raw))
            or _same(raw, self._current(key))
        )

    def _current(self, key: str) -> str | None:
        return self._new.get(key) or self._lookup(key)

    def follow(self, pages: dict[str, str]) -> dict[str, list[Splice]]:
        """For each merged page, the changes that its definitions need, in order."""
        pending = {
            name: list(blocks(text))
            for name, text in pages.items()
            if self._edited or name not in self._new_pages or text != self._new_pages[name].text
        }
        wanted = {name: self._needed(name, pages[name], found) for name, found in pending.items()}
        cited_anywhere = set().union(*wanted.values())
        for raw, name in self._written:
            # Their definition stays, unless it follows its citations to another page.
            key = _key(raw)
            followed = key in cited_anywhere and key in self._cited_on_disk[name]
            if name in pages and not followed:
                wanted[name].add(key)
        splices = {
            name: self._splices(pages[name], pending[name], wanted[name]) for name in pending
        }

        result = "\n".join(apply(pages[name], splices[name]) for name in pending)
        for raw, name in self._written:
            if raw not in result and pages:  # its page is gone, or its key is defined twice
                name = name if name in pages else next(iter(pages))
                end = len(pages[name].rstrip())
                splices[name].append(Splice(end, end, "\n\n" + raw))
        return splices

    def _needed(self, name: str, text: str, found: list[Block]) -> set[str]:
        needed = _cited(text, found)
        for raw, page in self._written:
            needed.update(citations(raw)[1:] if page == name else ())
        if new := self._new_pages.get(name):  # a template may list papers that it does not cite
            needed |= _definitions(new).keys() - _cited(new.text, new.blocks)
        return needed

    def _definition(self, key: str, present: str | None) -> str | None:
        if present and present not in self._ours:
            return present
        if present is None and key in self._edited:
            return self._edited[key]
        raw = self._current(key) or present or self._on_disk.get(key) or self._base.get(key)
        if raw and key not in self._new:
            self._marks.add(_SUPPLIED, gist("reference", raw))
        return present if present and _same(present, raw) else raw

    def _splices(self, text: str, found: list[Block], wanted: set[str]) -> list[Splice]:
        splices = []
        kept: dict[str, Block] = {}
        separator = "\n"
        for at, block in enumerate(found):
            if block.kind != "reference":
                continue
            raw = text[block.start : block.end]
            key = _key(raw)
            if at and found[at - 1].kind == "reference":
                separator = text[found[at - 1].end : block.start]
            if key in wanted:
                kept[key] = block
                splices.append(Splice(block.start, block.end, self._definition(key, raw) or raw))
            elif raw in self._ours or raw in self._own:  # theirs has followed its citations
                splices.append(Splice(block.start, block.end, ""))

        in_order = list(kept) == sorted(kept)
        end = max((block.end for block in kept.values()), default=len(text.rstrip()))
        for key in sorted(wanted - kept.keys()):
            if added := self._definition(key, None):
                later = next((b for k, b in kept.items() if k > key), None) if in_order else None
                if later:
                    splices.append(Splice(later.start, later.start, added + separator))
                else:
                    first = not kept and not any(s.start == end for s in splices)
                    splices.append(Splice(end, end, ("\n\n" if first else separator) + added))
        return _close_up(text, sorted(splices, key=lambda splice: splice[:2]))

    def conflicts(self) -> dict[str, str]:
        """By definition as they wrote it: a message, if we changed or dropped it just now."""
        messages = {}
        for key, raw in self._edited.items():
            if key in self._base and not _same(self._base[key], self._new.get(key)):
                what = "has changed" if key in self._new else "is no longer generated"
                messages[raw] = f"Kept your version of the reference {key}, which {what}."
        return messages


def _close_up(text: str, splices: list[Splice]) -> list[Splice]:
    """Let each run of removed definitions take the white space on one side with it."""
    runs: list[Splice] = []
    for splice in splices:
        if runs and not (splice.text or runs[-1].text or text[runs[-1].end : splice.start].strip()):
            splice = splice._replace(start=runs.pop().start)
        runs.append(splice)
    for at, (start, end, replacement) in enumerate(runs):
        if not replacement:
            before, after = start, end
            while before and text[before - 1].isspace():
                before -= 1
            while after < len(text) and text[after].isspace():
                after += 1
            # The wider gap is the one that parts the definitions from the text around them.
            keep_before = after < len(text) and (start - before >= after - end or not before)
            runs[at] = Splice(start, after, "") if keep_before else Splice(before, end, "")
    return runs


def apply(text: str, splices: list[Splice]) -> str:
    parts = []
    position = 0
    for start, end, replacement in splices:
        parts += [text[position:start], replacement]
        position = max(position, end)
    return "".join(parts) + text[position:]


def shifted(line: int, text: str, splices: list[Splice]) -> int:
    """Where a line of `text` is once the splices are applied."""
    offset = sum(len(above) + 1 for above in text.split("\n", line)[: line - 1])
    earlier = (splice for splice in splices if splice.end <= offset)
    return line + sum(s.text.count("\n") - text.count("\n", s.start, s.end) for s in earlier)
