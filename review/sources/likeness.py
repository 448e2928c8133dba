"""Are two records the same work? A false merge loses a paper, so doubt means no."""

import re
import unicodedata
from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property
from statistics import fmean

from rapidfuzz.distance import OSA, Indel

from review.sources.entries import Entry
from review.text.words import FUNCTION_WORDS

# arXiv, bioRxiv and medRxiv, Research Square, SSRN, OSF, Preprints.org, ChemRxiv, TechRxiv, Zenodo
_PREPRINT_DOI = re.compile(
    r"10\.(?:48550/|1101/\d|64898/|21203/|2139/|312\d\d/|20944/|26434/|36227/|22541/|5281/)"
)
_ASCII_SPACES = {code: " " for code in range(128) if not chr(code).isalnum()}
# What databases add to a title: "[Chinese]", "[Review] [40 refs]", "[Erratum appears in ...]".
_TITLE_NOTES = re.compile(r"(?<=[^\W_]|[.?)\]])\.? ?\[(?:Erratum .*|[^\[\]]{1,200}\]\.?(?= ?\[|$))")
_SUBTITLE = re.compile(r"[:?.(]| [-–—] |--|[–—]")
_ABOUT_ANOTHER = re.compile(
    r"\b(?:errat(?:um|a)|corrigend(?:um|a)|retract(?:ion|ed)|addendum|reply|re|comment(?:ary|s)?"
    r"|^(?:author |publisher )?correction|^response|protocol|editorial|vol \d+ pg)\b"
)
_NUMBERING = re.compile(r"\d+|\b(?:[ivx]{1,4}|one|two|three|first|second|third)\b")
_SEQUEL = re.compile(r"\b(?:part|[ivx]{1,4}|\d{1,2}|follow up|update[ds]?|revisited|extension)\b")
# Words that one database prints in a title and another leaves out or writes as a symbol.
_IMMATERIAL = (FUNCTION_WORDS - {"no", "not", "without", "before", "after"}) | {
    *("alpha", "beta", "gamma", "delta", "kappa", "α", "β", "γ", "δ", "κ", "amp", "sup", "sub")
}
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
            yield "author and year", (self.families[0], self.entry.year)
            yield "author and title", (self.families[0], title[:10])
        if abstract := self.entry.abstract:
            yield "abstract", abstract
            yield "first words", fold(abstract[:40])[:15]
            yield "last words", fold(abstract[-40:])[-15:]
            for sentence in re.split(r"[.:] |。", abstract):
                if len(sentence) > 30:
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
    if titles is not None and _same_by_title(a, b, authors, abstracts):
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
    return fmean(_is_named(family, b, among=30) for family in a.families[:10])


def _is_named(family: str, profile: Profile, among: int) -> bool:
    """Whether a name is one of a record's first authors."""
    if any(_same_family(family, other) for other in profile.families[:among]):
        return True
    # Exporters disagree about which part of a name is the family's.
    given = (fold(author.given or "").split() for author in profile.entry.authors[:among])
    return len(family) > 1 and any(family in names for names in given)


def _same_family(a: str, b: str) -> bool:
    if min(len(a), len(b)) < 4:
        return a == b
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
        # Referees change an abstract. Between two published records, a change means two papers.
        return abstracts >= (0.75 if a.is_preprint != b.is_preprint else 0.9)
    # With nothing else to go on, other figures mean another study written from one template.
    figures = [{word for word in profile.words if not word.isalpha()} for profile in (a, b)]
    same_figures = figures[0] <= figures[1] or figures[1] <= figures[0]
    denials = [sum(word in ("no", "not") for word in profile.words) for profile in (a, b)]
    return abstracts >= 0.9 and same_figures and denials[0] == denials[1]


def _same_by_title(a: Profile, b: Profile, authors: float | None, abstracts: float | None) -> bool:
    if _years_apart(a, b) > (3 if a.is_preprint != b.is_preprint else 0):
        return False
    abstracts_allow = abstracts is None or abstracts >= 0.4
    if authors is None:
        return a.squashed_title == b.squashed_title and len(a.title) >= 30 and abstracts_allow
    if not (_is_named(a.families[0], b, among=1) or _is_named(b.families[0], a, among=1)):
        return False  # a group often presents one title at several meetings
    if _differ_only_in_spelling(a.title, b.title):
        return authors >= 0.75 and (abstracts_allow or len(a.title) >= 30)
    return authors >= 0.8 and abstracts_allow and (_is_cut_from(a, b) or _is_cut_from(b, a))


def _differ_only_in_spelling(a: str, b: str) -> bool:
    """True of "tumour" and "tumor", but not of "in men" and "in women"."""
    if a.replace(" ", "") == b.replace(" ", ""):
        return True
    ours, theirs = ([word for word in text.split() if word not in _IMMATERIAL] for text in (a, b))
    old = [word for word in ours if word not in theirs]
    new = [word for word in theirs if word not in ours]
    misspelt = len(old) == len(new) and all(
        min(len(one), len(other)) > 4 and OSA.distance(one, other) == 1
        for one, other in zip(old, new, strict=True)
    )
    in_order = Indel.normalized_similarity("".join(ours), "".join(theirs))
    return len(ours) > 2 and (in_order == 1 or (misspelt and in_order >= 0.9))


def _is_cut_from(short: Profile, long: Profile) -> bool:
    """Whether one title is the other without its subtitle or series name, or cut off."""
    if len(short.title) < 25 or len(short.title) >= len(long.title):
        return False
    parts = _SUBTITLE.split(long.entry.title or "")
    cuts = range(1, len(parts))
    halves = {fold(" ".join(half)) for at in cuts for half in (parts[:at], parts[at:])}
    is_part = short.title in halves or (
        len(short.title) >= 60 and long.title.startswith(short.title)
    )
    return is_part and not _SEQUEL.search(long.title.replace(short.title, ""))
