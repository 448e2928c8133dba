"""Turn groups of rows into ordered, named themes."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from review.records import Paper, Theme
from review.themes.clustering import in_reading_order, subdivide
from review.themes.embedder import Embedder
from review.themes.naming import Namer, Topic
from review.themes.phrases import Phrase, PhraseIndex
from review.themes.slugs import slugify
from review.themes.space import Rows, Space


class Corpus:
    """Papers in an order of their own, so that the order they came in has no effect."""

    def __init__(self, papers: Sequence[Paper], embedder: Embedder) -> None:
        self.papers = sorted(papers, key=lambda paper: (paper.abstract, paper.key))
        self.space = Space.of(self.papers, embedder)
        self._embedder = embedder
        self._topics: dict[tuple[frozenset[int], bool], list[Phrase]] = {}

    def themes(
        self,
        groups: Sequence[Rows],
        namer: Namer,
        *,
        taken: Collection[str] = (),
        subdivided: bool = True,
    ) -> tuple[Theme, ...]:
        """A theme for each group, with slugs and titles that are not `taken`."""
        topics: list[Topic] = []
        for rows in in_reading_order(self.space, groups):
            topics.append(self.topic(rows))
            if subdivided and len(rows) > self._largest_leaf:
                parent = len(topics) - 1
                leaves = subdivide(self.space, sorted(rows), self._largest_leaf)
                for leaf in in_reading_order(self.space, leaves):
                    topics.append(replace(self.topic(leaf, within=rows), parent=parent))

        slugs = set(taken)
        themes: list[Theme] = []
        for topic, label in zip(topics, namer.name(topics, taken), strict=True):
            theme = Theme(
                slug=slugify(label.title, slugs),
                title=label.title,
                description=label.description,
                papers=tuple(paper.key for paper in topic.papers),
            )
            slugs.add(theme.slug)
            if topic.parent is not None:
                above = themes.pop()
                theme = above.model_copy(
                    update={"papers": (), "subthemes": (*above.subthemes, theme)}
                )
            themes.append(theme)
        return tuple(themes)

    def topic(self, rows: Rows, within: Rows | None = None) -> Topic:
        papers = [self.papers[row] for row in rows]
        known = (frozenset(rows), within is None)
        if known not in self._topics:
            among = None if within is None else [self.papers[row] for row in within]
            phrases = self._phrases.distinctive(papers, among, fewest=2)
            if len(phrases) < 2:
                phrases = self._phrases.distinctive(papers, among)
            self._topics[known] = self._by_meaning(phrases, rows, within)
        return Topic(papers, self._topics[known])

    def _by_meaning(self, phrases: list[Phrase], rows: Rows, within: Rows | None) -> list[Phrase]:
        """Favour phrases that mean what the papers mean: "robot grasping" over "success rate"."""
        vectors = self.space.vectors
        if not phrases or vectors is None:
            return phrases
        around = vectors if within is None else vectors[list(within)]
        centre = vectors[list(rows)].mean(axis=0) - around.mean(axis=0) / 2
        meanings = np.asarray(self._embedder.embed_phrases([phrase.text for phrase in phrases]))
        closeness = np.maximum(meanings @ centre / np.linalg.norm(centre), 0.05)
        rescored = [
            replace(phrase, score=phrase.score * float(close) ** 1.2)
            for phrase, close in zip(phrases, closeness, strict=True)
        ]
        return sorted(rescored, key=lambda phrase: -phrase.score)

    @cached_property
    def _phrases(self) -> PhraseIndex:
        return PhraseIndex(self.papers)

    @property
    def _largest_leaf(self) -> int:
        """What one section can hold: 40 papers, more in a huge survey, never a third of it."""
        size = len(self.papers)
        return min(max(40, min(size // 25, 180)), max(20, size // 3))
