"""How alike papers are, by their words and, when there is an embedder, by their meaning."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.preprocessing import normalize

from review.records import Paper
from review.text.words import stems
from review.themes.embedder import Embedder

Matrix = NDArray[np.float64]
Rows = Sequence[int]

# Words tell the corners of one field apart; meaning joins "retina" to "cornea".
_WORDS_SHARE = 0.7
_TITLE_WEIGHT = 3
_BLOCK = 500  # rows compared at a time, which bounds memory
_UNSPACED = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\u0e00-\u0e7f]")  # Japanese, Chinese, Thai


class Space:
    """Papers as rows. Similarity is about 0 for a random pair and at most about 1.

    What all the rows share is taken out, so a subset brings out finer differences.
    """

    def __init__(self, counts: Any, vectors: Matrix | None) -> None:
        self._counts = counts
        self.vectors = vectors
        self._words = TfidfTransformer(sublinear_tf=True).fit_transform(counts)
        # The mean of a few papers is their topic rather than their background, so less goes.
        shrink = len(self) / (len(self) + 3)
        mean = np.asarray(self._words.mean(axis=0)).ravel() * shrink
        self._typical = self._words @ mean - mean @ mean / 2
        self._meaning = None if vectors is None else normalize(vectors - vectors.mean(0) * shrink)

    @classmethod
    def of(cls, papers: Sequence[Paper], embedder: Embedder | None = None) -> Space:
        counts = DictVectorizer().fit_transform(_terms(paper) for paper in papers)
        texts = [f"{p.title}. {p.abstract}" if p.title else p.abstract for p in papers]
        return cls(counts, embedder.embed(texts) if embedder else None)

    def __len__(self) -> int:
        return int(self._counts.shape[0])

    def subset(self, rows: Rows) -> Space:
        chosen = list(rows)
        return Space(self._counts[chosen], None if self.vectors is None else self.vectors[chosen])

    def similarity(self, rows: Rows, others: Rows) -> Matrix:
        a, b = list(rows), list(others)
        result = (self._words[a] @ self._words[b].T).toarray()
        result -= self._typical[a, None] + self._typical[b]
        if self._meaning is not None:
            result = _mixed(result, self._meaning[a] @ self._meaning[b].T)
        return _rounded(result)

    def affinity(self, groups: Sequence[Rows]) -> Matrix:
        """Every row's mean similarity to each group, in time linear in the rows."""
        means = sparse.lil_matrix((len(groups), len(self)))
        for number, rows in enumerate(groups):
            means[number, list(rows)] = 1 / len(rows)
        means = means.tocsr()
        result = (self._words @ (means @ self._words).T).toarray()
        result -= self._typical[:, None] + means @ self._typical
        if self._meaning is not None:
            result = _mixed(result, self._meaning @ (means @ self._meaning).T)
        return _rounded(result)

    def fit(self, groups: Sequence[Rows]) -> Matrix:
        """How far every row lies in the direction of each group, not counting itself.

        Unlike `affinity`, this does not favour tight groups over broad ones.
        """
        result = self.affinity(groups)
        itself = np.asarray(self._words.power(2).sum(axis=1)).ravel() - 2 * self._typical
        if self._meaning is not None:
            itself = _mixed(itself, (self._meaning**2).sum(axis=1))
        for number, rows in enumerate(map(list, groups)):
            length = max(result[rows, number].mean(), 1e-9) ** 0.5
            result[rows, number] -= itself[rows] / len(rows)
            result[:, number] /= length
        return _rounded(result)

    def between(self, groups: Sequence[Rows]) -> Matrix:
        """The cosine between each two groups' centres."""
        affinity = self.affinity(groups)
        products = np.array([affinity[list(rows)].mean(axis=0) for rows in groups])
        lengths = np.sqrt(np.maximum(products.diagonal(), 1e-9))
        return _rounded((products + products.T) / 2 / np.outer(lengths, lengths))

    def tells_apart(self, groups: Sequence[Rows]) -> bool:
        """Whether papers share twice as much wording within these groups as across them."""
        labels = np.zeros(len(self))
        for number, rows in enumerate(groups):
            labels[list(rows)] = number
        shared = (self._words @ self._words.T).toarray()
        together = labels[:, None] == labels
        within = shared[together & ~np.eye(len(self), dtype=bool)]
        return len(groups) > 1 and bool(within.mean() >= 2 * shared[~together].mean())

    def central_first(self, rows: Rows) -> list[int]:
        affinity = self.affinity([rows])[:, 0]
        return sorted(rows, key=lambda row: (-affinity[row], row))

    def nearest(self, rows: Rows, others: Rows, count: int) -> tuple[NDArray[np.intp], Matrix]:
        """For each row, the `count` most similar of `others` but itself, and their similarities."""
        candidates = np.array(others)
        found, values = [], []
        for start in range(0, len(rows), _BLOCK):
            block = rows[start : start + _BLOCK]
            similarity = self.similarity(block, others)
            similarity[np.array(block)[:, None] == candidates] = -2
            # The slope settles ties the same way on every processor.
            ranks = np.arange(len(others)) * 1e-15 - similarity
            best = np.sort(np.argpartition(ranks, count - 1, axis=1)[:, :count], axis=1)
            found.append(candidates[best])
            values.append(np.take_along_axis(similarity, best, axis=1))
        return np.vstack(found), np.vstack(values)


def _terms(paper: Paper) -> Counter[str]:
    terms: Counter[str] = Counter()
    for text, weight in ((paper.title or "", _TITLE_WEIGHT), (paper.abstract, 1)):
        for word in stems(text):
            if _UNSPACED.search(word):  # pairs of characters stand in for words
                terms.update([word[i : i + 2] for i in range(len(word) - 1)] * weight)
            elif not word.isdigit():
                terms[word] += weight
    return terms or Counter([paper.abstract])  # a text with no words is like itself alone


def _mixed(by_words: Any, by_meaning: Any) -> Any:
    return _WORDS_SHARE * by_words + (1 - _WORDS_SHARE) * by_meaning


def _rounded(values: Any) -> Matrix:
    """Without the last digits, which differ between processors."""
    return np.asarray(values, dtype=np.float64).round(9)
