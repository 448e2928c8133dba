"""Citation keys: the one a paper already has, else the user's own, else one made from it."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from itertools import count

from rapidfuzz.distance import Indel

from review.records import Paper
from review.sources.duplicates import candidate_pairs
from review.sources.entries import Entry
from review.sources.likeness import Profile, abstract_likeness, compare, conflict, fold
from review.text.words import FUNCTION_WORDS

# What works as a footnote label in a table, a BibTeX key and a pandoc key alike.
_SAFE = re.compile(r"(?!.*//)[^\W_]+(?:(?:_+|[-:.+/&]+)[^\W_]+)*_*")
_MAX_LENGTH = 100
_NO_ACCENT_TO_DROP = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def assign_keys(works: Sequence[Sequence[Entry]], known: Sequence[Paper]) -> list[str]:
    """A key for each work, which is given as its merged entry and then its records."""
    keys = _inherited(works, known)
    taken = {paper.key.casefold() for paper in known}
    # Who wins a contested key is decided by content, never by the order of the files.
    waiting = sorted(
        (not work[0].key, not work[0].abstract, _digest(work[0]), repr(work[0]), index)
        for index, work in enumerate(works)
        if index not in keys
    )
    for *_, index in waiting:
        keys[index] = next(key for key in _choices(works[index][0]) if key.casefold() not in taken)
        taken.add(keys[index].casefold())
    return [keys[index] for index in range(len(works))]


def _inherited(works: Sequence[Sequence[Entry]], known: Sequence[Paper]) -> dict[int, str]:
    """The keys of known papers, each given to the work most like it."""
    unclaimed = {paper.key: paper for paper in known}
    keys = {}
    by_text: dict[tuple[str | None, ...], list[str]] = {}
    for paper in known:
        by_text.setdefault((paper.abstract, paper.title, paper.doi), []).append(paper.key)
    for index, (entry, *_) in enumerate(works):  # most papers have not changed at all
        same = by_text.get((entry.abstract, entry.title, entry.doi), [])
        if len(same) == 1 and same[0] in unclaimed:
            keys[index] = unclaimed.pop(same[0]).key
    if not unclaimed:
        return keys

    old = [Profile(_as_entry(paper)) for paper in unclaimed.values()]
    new = [(i, Profile(e)) for i, work in enumerate(works) if i not in keys for e in work]
    claims = []
    for a, b in candidate_pairs(old + [profile for _, profile in new]):
        if a < len(old) <= b:
            index, profile = new[b - len(old)]
            if any(score := _kinship(old[a], profile)):
                claims.append(
                    (bool(works[index][0].abstract), score, repr(profile.entry), a, index)
                )
    for *_, a, index in sorted(claims, reverse=True):
        if index not in keys and (heir := unclaimed.pop(old[a].entry.key or "", None)):
            keys[index] = heir.key
    return keys


def _kinship(old: Profile, new: Profile) -> tuple[int, float, bool]:
    """Looser than merging: the known paper has gone, and this may be it after a correction."""
    abstracts = abstract_likeness(old, new) or 0
    if abstracts >= 0.5:  # in a short abstract, one mended word is a large share of the words
        by_letter = Indel.normalized_similarity(" ".join(old.words), " ".join(new.words))
        abstracts = max(abstracts, by_letter if by_letter >= 0.95 else 0)
    same_title = bool(old.title) and old.title == new.title
    if conflict(old.exclusive, new.exclusive) and not (same_title and abstracts >= 0.8):
        same_title, abstracts = False, 0
    return compare(old, new), abstracts if abstracts >= 0.8 else 0, same_title


def _as_entry(paper: Paper) -> Entry:
    return Entry(
        key=paper.key,
        title=paper.title,
        abstract=paper.abstract,
        authors=paper.authors,
        year=paper.year,
        doi=paper.doi,
        arxiv=paper.arxiv,
    )


def _choices(entry: Entry) -> Iterator[str]:
    """Keys for an entry, the best first, without end."""
    digest = _digest(entry)
    words = _plain_words(entry.title or "") or _plain_words((entry.abstract or "")[:300])
    words = [word for word in words if word not in FUNCTION_WORDS and len(word) > 1]
    family = "".join(_plain_words(entry.authors[0].family))[:24] if entry.authors else ""
    own = (entry.key or "")[:_MAX_LENGTH]
    stem = own if _SAFE.fullmatch(own) else "-".join(re.findall(r"[^\W_]+", own))
    if not stem and family:
        stem = f"{family}{entry.year or ''}{next((word for word in words if word.isalpha()), '')}"
    if stem:
        yield stem
    stem = stem.rstrip("_") or "-".join(words[:3]) or "paper"
    yield f"{stem}-{digest[:4]}"
    yield f"{stem}-{digest[:8]}"
    yield from (f"{stem}-{digest[:8]}-{number}" for number in count(2))


def _plain_words(text: str) -> list[str]:
    words = fold(text).translate(_NO_ACCENT_TO_DROP).split()
    return [word[:20] for word in words if word.isascii()]


def _digest(entry: Entry) -> str:
    return hashlib.sha256((entry.abstract or entry.title or entry.doi or "").encode()).hexdigest()
