"""Decide where newcomers fit among the leaves of an outline."""

from collections.abc import Sequence

import numpy as np

from review.records import Paper, Theme
from review.themes.clustering import partition
from review.themes.corpus import Corpus
from review.themes.embedder import Embedder
from review.themes.space import Rows, Space

_SEVERAL = 3  # newcomers that it takes to form a theme
_DESCRIBED = 0.07  # the least similarity between a paper and a description that fits it
_SAME_SUBJECT = 0.27  # the least cosine between their vectors
_CHANCE = (
    0.12  # the mean similarity of unrelated papers is below this over the root of their number
)
_ONE_TOPIC = 0.33  # two groups are as alike across as this share of their likeness within
_APART = 1.5  # how much closer to other newcomers than to any placed paper a stray is
_FOREIGN = 3  # how much closer to each other than to any leaf a new theme's papers are


class Fitting:
    """Call its three steps in order. Each takes some of the newcomers that are still waiting."""

    def __init__(self, corpus: Corpus, leaves: Sequence[Theme]) -> None:
        self._corpus = corpus
        self._space = corpus.space
        self._leaves = leaves
        row_of = {paper.key: row for row, paper in enumerate(corpus.papers)}
        self._members = [[row_of[key] for key in leaf.papers if key in row_of] for leaf in leaves]
        self._newcomers = set(row_of.values()).difference(*self._members)
        self._waiting = sorted(self._newcomers)

    def fill_empty_leaves(self, embedder: Embedder) -> None:
        """Give each empty leaf the newcomers that its title and description fit best."""
        empty = [number for number, rows in enumerate(self._members) if not rows]
        if not empty:
            return
        papers = self._corpus.papers
        described = [Paper(key=t.slug, title=t.title, abstract=t.description) for t in self._leaves]
        space = Space.of([*papers, *described], embedder)
        fit = space.similarity(self._waiting, range(len(papers), len(space)))
        if space.vectors is not None:
            # With what the papers share taken out, any two outsiders would look alike.
            plain = space.vectors[self._waiting] @ space.vectors[len(papers) :].T
            fit[plain < _SAME_SUBJECT] = 0
        for number in empty:
            # Only the clearest cases go by the description; the rest follow them.
            enough = max(_DESCRIBED, fit[:, number].max() / 2)
            chosen = (fit.argmax(axis=1) == number) & (fit[:, number] >= enough)
            self._members[number] = np.array(self._waiting)[chosen].tolist()
        self._stop_waiting(self._members)

    def take_strays(self) -> list[list[int]]:
        """Groups of newcomers that belong together and to no leaf."""
        placed = [row for rows in self._members for row in rows]
        if not placed:
            groups = self._grouped(self._waiting)
        elif len(self._waiting) < _SEVERAL:
            groups = []
        else:
            to_placed = self._space.nearest(self._waiting, placed, min(2, len(placed)))[1]
            to_waiting = self._space.nearest(self._waiting, self._waiting, _SEVERAL - 1)[1]
            apart = to_waiting.mean(axis=1) > _APART * to_placed.mean(axis=1)
            groups = self._new_topics(np.array(self._waiting)[apart].tolist())
        self._stop_waiting(groups)
        if groups and placed:
            self._attract(groups)
        return groups

    def join_nearest(self) -> list[list[str]]:
        """Put the rest in the nearest leaf. Returns each leaf's new keys, most central first."""
        filled = [rows for rows in self._members if rows]
        if self._waiting:
            for row, number in zip(self._waiting, self._nearest(filled), strict=True):
                filled[number].append(row)
        ordered = [self._space.central_first(rows) if rows else [] for rows in self._members]
        papers = self._corpus.papers
        return [[papers[row].key for row in rows if row in self._newcomers] for rows in ordered]

    def _new_topics(self, strays: Rows) -> list[list[int]]:
        if len(strays) < _SEVERAL:
            return []
        to_leaves = self._space.affinity([rows for rows in self._members if rows])
        return [
            rows
            for rows in self._grouped(strays)
            if len(rows) >= _SEVERAL
            and self._cohesion(rows) > _CHANCE / len(rows) ** 0.5
            and self._cohesion(rows) > _FOREIGN * to_leaves[rows].mean(axis=0).max()
        ]

    def _grouped(self, rows: Rows) -> list[list[int]]:
        """Partition the rows, then rejoin the parts that are one topic beside the other papers."""
        groups = [[rows[i] for i in part] for part in partition(self._space.subset(rows))]
        while len(groups) > 1:
            affinity = self._space.affinity(groups)
            across = np.array([affinity[part].mean(axis=0) for part in groups])
            within = np.array([max(self._cohesion(part), 0.01) for part in groups])
            likeness = np.triu(across / np.sqrt(np.outer(within, within)), 1)
            first, second = divmod(int(likeness.argmax()), len(groups))
            if likeness[first, second] < _ONE_TOPIC:
                break
            groups[first] += groups.pop(second)
        return groups

    def _attract(self, new_groups: list[list[int]]) -> None:
        """Let new themes compete with the leaves for the newcomers that are left."""
        if self._waiting:
            nearest = self._nearest([*new_groups, *(rows for rows in self._members if rows)])
            for row, number in zip(self._waiting, nearest, strict=True):
                if number < len(new_groups):
                    new_groups[number].append(row)
            self._stop_waiting(new_groups)

    def _nearest(self, groups: Sequence[Rows]) -> list[int]:
        return [int(number) for number in self._space.fit(groups)[self._waiting].argmax(axis=1)]

    def _cohesion(self, rows: Rows) -> float:
        """The mean similarity between two different papers of the group."""
        similarity = self._space.similarity(rows, rows)
        return float(similarity.sum() - similarity.trace()) / max(1, len(rows) * (len(rows) - 1))

    def _stop_waiting(self, groups: Sequence[Rows]) -> None:
        self._waiting = sorted(set(self._waiting).difference(*groups))
