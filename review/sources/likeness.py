"""Are two records the same work? A false merge loses a paper, so doubt means no."""

import re
import unicodedata
from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property

from rapidfuzz.distance import Indel

from review.sources.entries import Entry

# arXiv, bioRxiv and medRxiv, Research Square, SSRN, OSF, Preprints.org, ChemRxiv, TechRxiv, Zenodo
_PREPRINT_DOI = re.compile(
    r"10\.(?:48550/|1101/\d|64898/|21203/|2139/|312\d\d/|20944/|26434/|36227/|22541/|5281/)"
)
_ASCII_SPACES = {code: " " for code in range(128) if not chr(code).isalnum()}
# What databases add to a title: "[Chinese]", "[Review] [40 refs]", "(Provisional abstract)".
_TITLE_NOTES = re.compile(r"(?<=\S)(?:\.? ?\[[^\[\]]{1,200}\]\.?)+$")
_ABOUT_ANOTHER = re.compile(
    r"\b(?:errat(?:um|a)|corrigend(?:um|a)|retract(?:ion|ed)|addendum|reply|re|comment(?:ary|s)?"
    r"|^(?:author |publisher )?correction|^response|protocol|editorial)\b"
)
_NUMBERING = re.compile(r"\d+|\b(?:[ivx]{1,4}|one|two|three|first|second|third)\b")
_SUBSTANTIAL_WORDS = 25  # a shorter abstract can be a stock phrase, or differ in its one claim


class Match(IntEnum):
    NONE = 0
    SIMILAR = 1
    TITLE = 2
    ABSTRACT = 3
    IDENTIFIER = 4


def fold(text: str) -> str:
    """Lower-case words without accents or punctuation."""
    if text.isascii():
        return " ".join(text.lower().translate(_ASCII_SPACES).split())
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(re.findall(r"[^\W_]+", bare))


class Profile:
    """The parts of an entry that are compared."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.title = fold(_TITLE_NOTES.sub("", entry.title or ""))
        self.squashed_title = self.title.replace(" ", "")
        self.families = [fold(author.family).replace(" ", "") for author in entry.authors]
        doi = (entry.doi or "").lower()
        found = {"doi": doi, "arxiv": entry.arxiv, "pmid": entry.pmid}
        self.identifiers = {kind: value for kind, value in found.items() if value}
        self.is_preprint = bool(_PREPRINT_DOI.match(doi) if doi else entry.arxiv)
        # A work has one of each of these; its preprint has a DOI and a PMID of its own.
        self.exclusive = {
            kind: value
            for kind, value in self.identifiers.items()
            if kind == "arxiv" or not self.is_preprint
        }

    @cached_property
    def words(self) -> list[str]:
        # Scripts that put no space between words are compared by character.
        return re.findall(r"[\u3040-\u9fff]|[^ \u3040-\u9fff]+", fold(self.entry.abstract or ""))

    def blocks(self) -> Iterator[tuple[str, object]]:
        """Labels that a duplicate would share at least one of."""
        yield from self.identifiers.items()
        if title := self.squashed_title:
            yield from (("title", title), ("opening", title[:24]), ("ending", title[-24:]))
        if self.families:
            yield "author", (self.families[0], self.entry.year)
        if abstract := self.entry.abstract:
            yield "abstract", abstract
            yield "last words", fold(abstract[-60:])[-30:]
            for sentence in re.split(r"[.:] |。", abstract):
                if len(sentence) > 30 or len(abstract) < 200:
                    yield "sentence", fold(sentence[:50])[:30]


def compare(a: Profile, b: Profile) -> Match:
    titles = _title_likeness(a, b)
    authors = _author_likeness(a, b)
    if a.identifiers.items() & b.identifiers.items():
        # All the abstracts of a conference supplement can carry one DOI.
        abstracts = abstract_likeness(a, b)
        translated = authors is not None and authors >= 0.8 and abstracts is None
        agree = titles is None or titles >= 0.7 or (abstracts or 0) >= 0.6 or translated
        return Match.IDENTIFIER if agree else Match.NONE
    if conflict(a.exclusive, b.exclusive) or (authors is not None and authors < 0.5):
        return Match.NONE
    if titles is not None and _are_companions(a, b):
        return Match.NONE
    abstracts = abstract_likeness(a, b)
    if abstracts is not None and _same_by_abstract(a, b, abstracts, titles, authors):
        return Match.ABSTRACT if abstracts == 1 else Match.SIMILAR
    if titles is not None and _same_by_title(a, b, titles, authors, abstracts):
        return Match.TITLE if titles == 1 else Match.SIMILAR
    return Match.NONE


def conflict(a: dict[str, str], b: dict[str, str]) -> bool:
    return any(b.get(kind, value) != value for kind, value in a.items())


def abstract_likeness(a: Profile, b: Profile) -> float | None:
    return Indel.normalized_similarity(a.words, b.words) if a.words and b.words else None


def _title_likeness(a: Profile, b: Profile) -> float | None:
    if not (a.title and b.title):
        return None
    return Indel.normalized_similarity(a.squashed_title, b.squashed_title)


def _author_likeness(a: Profile, b: Profile) -> float | None:
    """The share of the shorter list that is in the longer. Exports cut and misspell both."""
    if not (a.families and b.families):
        return None
    return max(_share_named(a, b), _share_named(b, a))


def _share_named(a: Profile, b: Profile) -> float:
    # Given names count too, since exporters disagree about which name is the family's.
    names = {word for author in b.entry.authors[:30] for word in fold(author.given or "").split()}
    names = {name for name in names if len(name) > 1}.union(b.families[:30])
    found = [
        family in names or any(_same_family(family, other) for other in b.families[:30])
        for family in a.families[:10]
    ]
    return sum(found) / len(found)


def _same_family(a: str, b: str) -> bool:
    if min(len(a), len(b)) < 4:
        return False
    return a in b or b in a or Indel.normalized_similarity(a, b) >= 0.8


def _are_companions(a: Profile, b: Profile) -> bool:
    """Parts I and II, or a paper and its erratum, share almost everything."""
    if a.squashed_title == b.squashed_title:
        return False
    numbers = [set(_NUMBERING.findall(profile.title)) for profile in (a, b)]
    renumbered = bool(numbers[0] - numbers[1] and numbers[1] - numbers[0])
    return renumbered or _ABOUT_ANOTHER.findall(a.title) != _ABOUT_ANOTHER.findall(b.title)


def _years_apart(a: Profile, b: Profile) -> int:
    return abs(a.entry.year - b.entry.year) if a.entry.year and b.entry.year else 0


def _same_by_abstract(
    a: Profile, b: Profile, abstracts: float, titles: float | None, authors: float | None
) -> bool:
    if min(len(a.words), len(b.words)) < _SUBSTANTIAL_WORDS:
        return abstracts == 1 and (titles is None or titles >= 0.9)
    if authors is not None or (titles or 0) >= 0.9:
        return abstracts >= 0.8
    # With nothing else to go on, other figures mean another study written from one template.
    figures = [{word for word in profile.words if not word.isalpha()} for profile in (a, b)]
    same_figures = figures[0] <= figures[1] or figures[1] <= figures[0]
    return abstracts >= 0.9 and same_figures


def _same_by_title(
    a: Profile, b: Profile, titles: float, authors: float | None, abstracts: float | None
) -> bool:
    if _years_apart(a, b) > (3 if a.is_preprint != b.is_preprint else 0):
        return False
    if authors is None:
        return titles == 1 and len(a.title) >= 30 and (abstracts is None or abstracts >= 0.4)
    return titles >= 0.95
