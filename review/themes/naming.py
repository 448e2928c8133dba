"""What names themes, and the built-in way: from key phrases."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Protocol

from review.records import Paper, Rejection
from review.text.words import stem, stems
from review.themes.phrases import Phrase, sentence_case
from review.themes.vocabulary import VAGUE_NOUNS

_LONGEST_TITLE = 64  # characters


@dataclass(frozen=True)
class Topic:
    """A group of papers that needs a name."""

    papers: Sequence[Paper]  # most central first
    phrases: Sequence[Phrase]  # most telling first
    parent: int | None = None  # for a sub-theme, its theme's place in the same list


@dataclass(frozen=True)
class Label:
    title: str
    description: str


@dataclass(frozen=True)
class Doubt:
    """A paper that is about as close to another topic as to its own."""

    paper: Paper
    home: int
    other: int


@dataclass(frozen=True)
class Changes:
    """What a review of the outline may change, or does."""

    merges: Sequence[tuple[int, int]] = ()
    moves: Sequence[Doubt] = ()


class Namer(Protocol):
    rejections: list[Rejection]

    def name(self, topics: Sequence[Topic], taken: Collection[str]) -> list[Label]:
        """A label for each topic. Titles differ from each other and from those `taken`."""

    def review(self, topics: Sequence[Topic], possible: Changes) -> Changes:
        """Those of the possible changes that should be made."""


class PhraseNamer:
    """Titles and descriptions made only of phrases that the papers use."""

    def __init__(self) -> None:
        self.rejections: list[Rejection] = []

    def name(self, topics: Sequence[Topic], taken: Collection[str]) -> list[Label]:
        used = {gist(title) for title in taken}
        labels: list[Label] = []
        for topic in topics:
            above = "" if topic.parent is None else labels[topic.parent].title
            title = next(title for title in _titles(topic, above) if gist(title) not in used)
            used.add(gist(title))
            labels.append(Label(title, _description(topic)))
        return labels

    def review(self, topics: Sequence[Topic], possible: Changes) -> Changes:
        return Changes()


def gist(title: str) -> frozenset[str]:
    """The same for titles that differ only in case, order, endings or small words."""
    return frozenset(stems(title) or [title.casefold()])


def varied(phrases: Sequence[Phrase], most: int) -> list[Phrase]:
    """The best phrases, without those that repeat an earlier one."""
    chosen: list[Phrase] = []
    for phrase in phrases:
        new = phrase.roots - _vague_roots()
        if not any(new <= other.roots or other.roots - _vague_roots() <= new for other in chosen):
            chosen.append(phrase)
    return chosen[:most]


@cache
def _vague_roots() -> frozenset[str]:
    return frozenset(map(stem, VAGUE_NOUNS))


def _titles(topic: Topic, above: str) -> Iterator[str]:
    """Possible titles without end, best first."""
    phrases = [phrase for phrase in topic.phrases if not gist(phrase.text) <= gist(above)]
    for place, lead in enumerate(phrases):
        chosen = [lead]
        while len(chosen) < 3 and (partner := _partner(chosen, phrases[place:], topic)):
            chosen.append(partner)
        yield sentence_case(_listed(chosen))
    paper = topic.papers[0]
    opening = " ".join((paper.title or paper.abstract).split()[:7])[:_LONGEST_TITLE]
    yield opening
    yield from (f"{opening} ({number})" for number in count(2))


def _partner(chosen: Sequence[Phrase], others: Sequence[Phrase], topic: Topic) -> Phrase | None:
    """A further phrase that says something new, best of all about papers not yet spoken for."""
    covered = {key for phrase in chosen for key in phrase.papers}
    said = {root for phrase in chosen for root in phrase.roots}

    def worth(phrase: Phrase) -> float:
        widespread = len(phrase.papers) >= 0.4 * len(topic.papers)
        fresh = len(phrase.papers - covered) / len(phrase.papers)
        return phrase.score * (0.5 + 1.5 * max(fresh, 0.6 * widespread))

    fitting = [
        phrase
        for phrase in others
        if not any(_akin(root, other) for root in phrase.roots for other in said)
        and len(title := _listed([*chosen, phrase])) <= _LONGEST_TITLE
        and title.count(" and ") == 1
    ]
    # In a broad theme, a phrase that few papers use would pass a niche off as the whole.
    broad = chosen[0].own < 0.7 and len(topic.papers) >= 30
    common = [phrase for phrase in fitting if broad and len(phrase.papers) >= len(topic.papers) / 8]
    best = max(common or fitting, key=worth, default=None)
    # The more of the papers the title speaks for, the better a further phrase has to be.
    bar = (len(covered) / len(topic.papers)) ** 2 * (0.3 if len(said) == 1 else 0.6)
    bar += 0.1 if len(chosen) == 1 else 0.5
    if len(chosen) == 1 and chosen[0].own < 0.7:  # alone, it would fit other themes as well
        bar = 0
    if best and worth(best) >= bar * chosen[0].score:
        return best
    # Failing that, a term of its own that many use tells a broad theme from its neighbours.
    hallmarks = [phrase for phrase in common if phrase.own >= 0.8 and " " in phrase.text]
    return max(hallmarks, key=worth, default=None)


def _akin(root: str, other: str) -> bool:
    """Whether two stems would sound like a repetition, as "planet" and "exoplanet" do."""
    shorter, longer = sorted((root, other), key=len)
    return root == other or (len(shorter) > 4 and shorter in longer)


def _listed(phrases: Sequence[Phrase]) -> str:
    *first, last = (phrase.text for phrase in phrases)
    return f"{', '.join(first)} and {last}" if first else last


def _description(topic: Topic) -> str:
    if recurring := [phrase for phrase in topic.phrases if len(phrase.papers) > 1]:
        return f"Recurring topics include {_listed(varied(recurring, 6))}."
    return f"Topics include {_listed(varied(topic.phrases, 4))}." if topic.phrases else ""
