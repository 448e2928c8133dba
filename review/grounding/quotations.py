"""Find the quotations in a sentence, and each one's place in a cited abstract."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from review.grounding.source import Sentence, Source
from review.grounding.tokens import Tokens, negates, tokenize
from review.grounding.verdict import Problem, error, warning

_OPENING = re.compile(r'“|(?<![\w.,])"(?=\S)')
_CLOSING = re.compile(r'[”"]')
_OMISSION = re.compile(r"\[[^\]]*\]|…|\.\s?\.\s?\.")
# One character for one, so that offsets hold.
_PLAIN = str.maketrans('“”‘’"–—‐‑−\u00a0', "'''''----- ")
_MOST_CLOSINGS = 12


@dataclass(frozen=True)
class Quotation:
    start: int  # in the claim, marks included
    end: int
    words: str
    source: Source | None = None  # None: no cited paper has these words
    pieces: tuple[tuple[int, int], ...] = ()  # in the abstract; none when the title is quoted

    @property
    def sentences(self) -> list[Sentence]:
        return [
            sentence
            for sentence in (self.source.sentences if self.source else ())
            if any(a < sentence.span.end and sentence.span.start < b for a, b in self.pieces)
        ]


def find_quotations(text: str, sources: Sequence[Source]) -> list[Quotation]:
    found: list[Quotation] = []
    position = 0
    while opening := _OPENING.search(text, position):
        start = opening.start()
        ends = [mark.end() for mark in _CLOSING.finditer(text, start + 1)][:_MOST_CLOSINGS]
        if not ends:
            break
        # Papers can share words: prefer one that has not been quoted yet.
        order = sorted(sources, key=lambda source: any(q.source is source for q in found))
        # A quotation may hold quotation marks, so the longest reading that is exact wins.
        readings = (_locate(text, start, end, s) for end in reversed(ends) for s in order)
        missing = Quotation(start, ends[0], text[start + 1 : ends[0] - 1])
        found.append(next(filter(None, readings), missing))
        position = found[-1].end
    return found


def _locate(text: str, start: int, end: int, source: Source) -> Quotation | None:
    words = text[start + 1 : end - 1]
    for pieces in ([words], _OMISSION.split(words)):
        pieces = [" ".join(piece.split()).strip(" .,;:") for piece in pieces]
        pieces = [piece.translate(_PLAIN) for piece in pieces if piece]
        if places := _find_in_order(pieces, source.paper.abstract):
            return Quotation(start, end, words, source, places)
        if _find_in_order(pieces, source.paper.title or ""):
            return Quotation(start, end, words, source)
    return None


def _find_in_order(pieces: list[str], text: str) -> tuple[tuple[int, int], ...]:
    text = text.translate(_PLAIN)
    places: list[tuple[int, int]] = []
    for piece in pieces:
        found = list(_occurrences(piece, text, places[-1][1] if places else 0))
        if not found:
            return ()
        start = min(found, key=lambda start: (_negated_before(text, start), start))
        places.append((start, start + len(piece)))
    return tuple(places)


def _occurrences(piece: str, text: str, position: int) -> Iterator[int]:
    """Where the piece stands as whole words. Only the case of its first letter may differ."""
    for spelling in dict.fromkeys((piece, piece[0].swapcase() + piece[1:])):
        start = text.find(spelling, position)
        while start >= 0:
            if not (_splits_a_word(text, start) or _splits_a_word(text, start + len(piece))):
                yield start
            start = text.find(spelling, start + 1)


def _splits_a_word(text: str, at: int) -> bool:
    around = text[max(0, at - 2) : at].rjust(2) + text[at : at + 2]
    return bool(re.match(r".[A-Za-z\d]{2}|\d\.\d|.\d\.\d", around))


def _negated_before(text: str, start: int) -> bool:
    """Whether one of the few words that lead straight into this place is a negation."""
    lead = re.split(r"[,;:.!?()]|\b(?:[Ww]e|and|but)\b", text[max(0, start - 60) : start])[-1]
    tokens = tokenize(lead)[-4:]
    opens_clause = re.match(r"(?:[Ww]e|[Oo]ur)\b", text[start : start + 4])
    return not opens_clause and any(negates(tokens, i) for i in range(len(tokens)))


def quotation_problems(quotations: Sequence[Quotation], around: Tokens) -> Iterator[Problem]:
    """`around` is the rest of the claim, which may supply a negation itself."""
    negated = any(negates(around, index) for index in range(len(around)))
    for quotation in quotations:
        shown = " ".join(quotation.words.split())
        shown = shown if len(shown) <= 60 else shown[:60] + "…"
        if quotation.source is None:
            # A word or two in quotation marks may be the writer's own term.
            report = error if len(quotation.words.split()) > 2 else warning
            yield report("misquoted", f"“{shown}” is not in a cited abstract word for word.")
        elif not negated and _loses_a_negation(quotation.source.paper.abstract, quotation.pieces):
            yield warning("clipped-quotation", f"“{shown}” leaves out a negation in its source.")


def _loses_a_negation(abstract: str, pieces: tuple[tuple[int, int], ...]) -> bool:
    return any(_negated_before(abstract, start) for start, _ in pieces)
