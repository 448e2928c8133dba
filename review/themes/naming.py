"""What names themes, and the built-in way: from key phrases."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Protocol

from review.records import Paper, Rejection
from review.text.words import stem, stems
from review.themes.phrases import Phrase, sentence_case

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
        if not any(_roots(phrase) <= _roots(p) or _roots(p) <= _roots(phrase) for p in chosen):
            chosen.append(phrase)
    return chosen[:most]


def _titles(topic: Topic, above: str) -> Iterator[str]:
    """Possible titles without end, best first."""
    phrases = [phrase for phrase in topic.phrases if not gist(phrase.text) <= gist(above)]
    for place, lead in enumerate(phrases):
        if partner := _partner(lead, phrases[place + 1 :], len(topic.papers)):
            yield sentence_case(f"{lead.text} and {partner.text}")
        yield sentence_case(lead.text)
    paper = topic.papers[0]
    opening = " ".join((paper.title or paper.abstract).split()[:7])[:_LONGEST_TITLE]
    yield opening
    yield from (f"{opening} ({number})" for number in count(2))


def _partner(lead: Phrase, others: Sequence[Phrase], size: int) -> Phrase | None:
    """A second phrase that says something new, best of all about papers that the first misses."""

    def worth(phrase: Phrase) -> float:
        return phrase.score * (1 + len(phrase.papers - lead.papers) / len(phrase.papers))

    fitting = [
        phrase
        for phrase in others
        if not _roots(phrase) & _roots(lead)
        and len(f"{lead.text} and {phrase.text}") <= _LONGEST_TITLE
    ]
    best = max(fitting, key=worth, default=None)
    stands_alone = len(lead.papers) >= 0.7 * size and len(lead.words) > 1
    return best if best and worth(best) >= lead.score * (0.9 if stands_alone else 0.3) else None


def _roots(phrase: Phrase) -> set[str]:
    return {stem(word) for word in phrase.words}


def _description(topic: Topic) -> str:
    recurring = [phrase for phrase in topic.phrases if len(phrase.papers) > 1]
    texts = [phrase.text for phrase in varied(recurring or topic.phrases, 5)]
    if not texts:
        return ""
    listed = f"{', '.join(texts[:-1])} and {texts[-1]}" if len(texts) > 1 else texts[0]
    return f"{'Recurring topics' if recurring else 'Topics'} include {listed}."
