"""Cut a section into the units that are merged: the lines that we generated, and the rest."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise

from review.workspace.edits.blocks import Kind, blocks, citations, gist, plain, unquoted
from review.workspace.edits.prose import sentence_starts

Spans = list[tuple[int, int]]
_LINE = re.compile(r"\S(?:.*\S)?")
_WORD = re.compile(r"\S+")


@dataclass(frozen=True, eq=False, slots=True)
class Unit:
    """One line, sentence or block of one version. Gaps and raws add up to the exact text."""

    kind: Kind
    gap: str  # what stands between the previous unit and this one
    raw: str
    gist: str
    cites: tuple[str, ...]
    slot: str | None  # what it stands for whatever it says, such as "the row of this paper"
    marker: str  # its block's bullet or quote mark
    index: int
    block: int
    paragraph: int  # blank lines part paragraphs, so a table or a tight list is one

    @property
    def identity(self) -> str:
        return self.slot or self.gist


def generated_units(text: str) -> list[Unit]:
    return _units(text, lambda paragraph: [line.span() for line in _LINE.finditer(paragraph)])


def edited_units(text: str, generated: Iterable[Unit]) -> list[Unit]:
    """Generated lines wherever wrapping has put them, and other prose by the sentence."""
    known: dict[str, set[tuple[str, ...]]] = {}
    for unit in generated:
        if unit.kind == "prose" and (words := tuple(unit.gist.split())):
            known.setdefault(words[0], set()).add(words)
    return _units(text, lambda paragraph: _cut_edited(paragraph, known))


def _units(text: str, cut: Callable[[str], Spans]) -> list[Unit]:
    units: list[Unit] = []
    position = paragraph = 0
    titled = False
    for number, block in enumerate(blocks(text)):
        whole = text[block.start : block.end]
        paragraph += text.count("\n", position, block.start) > 1
        for start, end in cut(unquoted(whole)) if block.kind == "prose" else [(0, len(whole))]:
            raw = whole[start:end]
            cites, said = tuple(citations(raw)), gist(block.kind, raw)
            slot = None
            if block.kind == "row":
                slot = f"row {cites[0] if cites else said.split('|')[1]}"
            elif block.kind == "heading" and not titled:
                slot, titled = "title", True
            elif block.kind in ("header", "open"):
                slot = block.kind
            gap = text[position : block.start + start]
            place = (len(units), number, paragraph)
            units.append(Unit(block.kind, gap, raw, said, cites, slot, block.marker, *place))
            position = block.start + end
    return units


def _cut_edited(paragraph: str, known: dict[str, set[tuple[str, ...]]]) -> Spans:
    """Choose the words at which units start. Every position here counts words."""
    words = list(_WORD.finditer(paragraph))
    offsets = [word.start() for word in words]
    stops = {bisect_left(offsets, start) for start in sentence_starts(paragraph)} | {len(words)}
    lines = sorted({bisect_left(offsets, line.start()) for line in _LINE.finditer(paragraph)})
    lines.append(len(words))

    found = _find_known([plain(word[0]) for word in words], known)
    # A generated line inside a longer sentence of theirs is part of that sentence.
    may_start = stops | set(lines) | {end for _, end in found}
    may_end = stops | set(lines) | {start for start, _ in found}
    found = [(start, end) for start, end in found if start in may_start and end in may_end]

    cuts = stops | {edge for span in found for edge in span}
    for start, end in found:
        cuts.difference_update(range(start + 1, end))
    # A line with one generated sentence and more words is a changed line: keep it in one piece.
    for start, end in pairwise(lines):
        if start in cuts and end in cuts and sum(start <= at < end for at, _ in found) == 1:
            cuts.difference_update(range(start + 1, end))
    return [(offsets[start], words[end - 1].end()) for start, end in pairwise(sorted(cuts))]


def _find_known(words: list[str], known: dict[str, set[tuple[str, ...]]]) -> Spans:
    found = []
    at = 0
    while at < len(words):
        candidates = known.get(words[at], ())
        fits = (len(line) for line in candidates if tuple(words[at : at + len(line)]) == line)
        if length := max(fits, default=0):
            found.append((at, at + length))
        at += length or 1
    return found
