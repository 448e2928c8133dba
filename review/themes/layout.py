"""Positions for a map of the papers: an island for each theme, related themes nearby."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from review.records import Paper, Theme

if TYPE_CHECKING:
    from review.themes.space import Matrix, Rows, Space

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_SEA = 2.0  # between themes; neighbouring papers are about 1.8 apart


def paper_map(papers: Sequence[Paper], themes: Sequence[Theme]) -> dict[str, tuple[float, float]]:
    """Each paper's place in the unit square. Islands do not overlap, and neither do papers."""
    if not papers:
        return {}

    import numpy as np

    from review.themes.space import Space

    ordered = sorted(papers, key=lambda paper: paper.key)
    space = Space.of(ordered)
    unplaced = {paper.key: row for row, paper in enumerate(ordered)}
    islands = []  # each a list of districts: a theme's own papers, and each sub-theme's
    for theme in themes:
        parts = (theme, *theme.subthemes)
        islands.append([[unplaced.pop(k) for k in part.papers if k in unplaced] for part in parts])
    islands.append([list(unplaced.values())])
    islands = [[rows for rows in island if rows] for island in islands if any(island)]

    members = [[row for rows in island for row in rows] for island in islands]
    shapes = [
        _packed(space, island, [_disc(space, rows) for rows in island], gap=0) for island in islands
    ]
    points = _packed(space, members, shapes, gap=_SEA)
    points -= (points.max(axis=0) + points.min(axis=0)) / 2
    points = 0.5 + 0.47 * points / max(float(np.abs(points).max()), 5)
    keys = [ordered[row].key for rows in members for row in rows]
    return {key: (x, y) for key, (x, y) in zip(keys, points.round(4).tolist(), strict=True)}


def _disc(space: Space, rows: Rows) -> Matrix:
    """Evenly spaced seats, as in a sunflower, given out so that similar papers sit together."""
    import numpy as np
    from scipy.optimize import linear_sum_assignment
    from scipy.spatial.distance import cdist

    turns = np.arange(len(rows))
    angles = turns * _GOLDEN_ANGLE
    seats = np.sqrt(turns + 0.5)[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
    wishes = _plane(space.similarity(rows, rows))
    wishes *= seats.std() / (wishes.std() or 1)
    return np.asarray(seats[linear_sum_assignment(cdist(wishes, seats, "sqeuclidean").round(6))[1]])


def _packed(space: Space, groups: Sequence[Rows], shapes: Sequence[Matrix], gap: float) -> Matrix:
    """All the shapes' points, each shape moved to the free place nearest to its relatives."""
    import numpy as np

    radii = np.array([np.linalg.norm(shape, axis=1).max() + 0.9 + gap / 2 for shape in shapes])
    kinship = np.exp(8 * space.between(groups))
    angles = np.linspace(0, 2 * np.pi, 36, endpoint=False)
    around = np.column_stack([np.cos(angles), np.sin(angles)])
    centres = np.zeros((len(shapes), 2))
    done = [int(radii.round(6).argmax())]
    while waiting := [number for number in range(len(shapes)) if number not in done]:
        new = waiting[int(kinship[waiting][:, done].max(axis=1).argmax())]
        spots = np.vstack([centres[old] + around * (radii[old] + radii[new]) for old in done])
        distances = np.linalg.norm(spots[:, None] - centres[done], axis=2)
        free = (distances >= radii[done] + radii[new] - 1e-6).all(axis=1)
        pull = kinship[new, done] / kinship[new, done].sum() + 1 / len(done)  # and to the middle
        centres[new] = spots[np.where(free, (distances**2 @ pull).round(6), np.inf).argmin()]
        done.append(new)
    points = np.vstack([shape + centre for shape, centre in zip(shapes, centres, strict=True)])
    return np.asarray(points - (points.max(axis=0) + points.min(axis=0)) / 2)


def _plane(similarity: Matrix) -> Matrix:
    """The two directions in which the papers differ most."""
    import numpy as np
    from sklearn.utils.extmath import randomized_svd

    if len(similarity) < 3:
        return np.zeros((len(similarity), 2))
    centred = similarity - similarity.mean(axis=0) - similarity.mean(axis=1)[:, None]
    return np.asarray(randomized_svd(centred + similarity.mean(), 2, random_state=0)[0])
