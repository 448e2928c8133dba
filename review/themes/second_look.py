"""Offer the namer the changes that the papers themselves leave open, and make those it picks.

Only near-ties are offered, so that even a reviewer that picks at random does little harm.
"""

from collections.abc import Sequence

import numpy as np

from review.themes.corpus import Corpus
from review.themes.naming import Changes, Doubt, Namer
from review.themes.space import Rows

_TWINS = 0.15  # the cosine between two centres; unrelated themes are below 0
_NEAR_TIE = 0.8  # of a paper's similarity to its own theme
_MOST_DOUBTS = 24


def reviewed(
    corpus: Corpus, groups: Sequence[Rows], namer: Namer, *, may_merge: bool
) -> list[list[int]]:
    ordered = [corpus.space.central_first(rows) for rows in groups]
    if len(ordered) < 2:
        return ordered
    possible = Changes(_twins(corpus, ordered) if may_merge else (), _doubts(corpus, ordered))
    chosen = namer.review([corpus.topic(rows) for rows in ordered], possible)
    for move in chosen.moves:
        row = corpus.papers.index(move.paper)
        ordered[move.home].remove(row)
        ordered[move.other].append(row)
    for first, second in chosen.merges:
        ordered[first], ordered[second] = ordered[first] + ordered[second], []
    return [sorted(rows) for rows in ordered if rows]


def _twins(corpus: Corpus, groups: Sequence[Rows]) -> list[tuple[int, int]]:
    """Pairs of themes that are each other's nearest, and close."""
    between = corpus.space.between(groups)
    np.fill_diagonal(between, -1)
    nearest = between.argmax(axis=1).tolist()
    return [
        (first, second)
        for first, second in enumerate(nearest)
        if first < second
        and nearest[second] == first
        and between[first, second] >= _TWINS
        and len(groups[first]) + len(groups[second]) <= len(corpus.papers) / 3
    ]


def _doubts(corpus: Corpus, groups: Sequence[Rows]) -> list[Doubt]:
    """The papers with the least reason to be where they are: at most one in twelve."""
    fit = corpus.space.fit(groups)
    doubts = []
    for home, rows in enumerate(groups):
        for row in rows[max(3, len(rows) // 2) :]:  # the core of a theme stays
            own, fit[row, home] = fit[row, home], -1
            other = int(fit[row].argmax())
            if fit[row, other] > max(0, _NEAR_TIE * own):
                doubts.append((round(own - fit[row, other], 6), row, home, other))
    most = min(_MOST_DOUBTS, len(corpus.papers) // 12)
    return [Doubt(corpus.papers[row], home, other) for _, row, home, other in sorted(doubts)[:most]]
