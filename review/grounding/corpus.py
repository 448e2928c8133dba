"""The words of a whole survey, to tell when another abstract fits a sentence better."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache

from review.grounding.tokens import PREFIX, key_of, root_of
from review.records import Paper
from review.text.words import words


@lru_cache(maxsize=2048)
def vocabulary(paper: Paper) -> frozenset[str]:
    """The stems of a paper's title and abstract: far cheaper than analysing it."""
    text = f"{paper.title or ''} {paper.abstract}"
    closed_up = re.findall(rf"{PREFIX}(\w+)", text)
    return frozenset(map(key_of, {*words(text), *("".join(p).lower() for p in closed_up)}))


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

    def matches(self, weights: dict[str, float]) -> dict[str, float]:
        """How well each paper fits these weighted roots. A rare root counts for more."""
        scores: dict[str, float] = defaultdict(float)
        for root, weight in weights.items():
            holders = self._holders.get(root, [])
            worth = weight * math.log((len(self) + 2) / (len(holders) + 1))
            for key in holders:
                scores[key] += worth
        return scores
