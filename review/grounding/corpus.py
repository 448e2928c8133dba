"""The words of a whole survey, to tell when another abstract fits a sentence better."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache

from review.grounding.tokens import root_of
from review.records import Paper
from review.text.words import stem, words


@lru_cache(maxsize=2048)
def vocabulary(paper: Paper) -> frozenset[str]:
    """The stems of a paper's title and abstract: far cheaper than analysing it."""
    return frozenset(map(stem, set(words(f"{paper.title or ''} {paper.abstract}"))))


class Corpus:
    """Costs nothing until a sentence needs it. It can raise doubts, but never an error."""

    def __init__(self, papers: Iterable[Paper]) -> None:
        self._papers = tuple(papers)

    def __len__(self) -> int:
        return len(self._papers)

    @cached_property
    def _holders(self) -> dict[str, list[str]]:
        holders = defaultdict(list)
        for paper in self._papers:
            for root in set(map(root_of, vocabulary(paper))):
                holders[root].append(paper.key)
        return dict(holders)

    def rarity(self, root: str) -> float:
        """Near 0 for a word of every abstract, 1 for a word of none."""
        total = len(self) + 2
        return math.log(total / (len(self._holders.get(root, ())) + 1)) / math.log(total)

    def matches(self, weights: dict[str, float], ignoring: Collection[str]) -> dict[str, float]:
        """For each paper with any of these roots, the sum of their weights."""
        scores: dict[str, float] = defaultdict(float)
        for root, weight in weights.items():
            for key in self._holders.get(root, ()):
                scores[key] += weight
        return {key: score for key, score in scores.items() if key not in ignoring}
