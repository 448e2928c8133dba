"""Cut papers into groups along the thin places of their nearest-neighbour graph."""

import math
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse
from scipy.cluster import hierarchy
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import eigsh
from scipy.spatial.distance import squareform
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning
from sklearn.preprocessing import normalize
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from review.themes.space import Matrix, Rows, Space

Labels = NDArray[np.intp]

_MOST_THEMES = 30
_WALK = 4  # steps of a random walk; papers whose walks end alike belong together
_LOYALTY = 0.025  # what a paper's own group, and its neighbours', count for beside similarity


def partition(space: Space, count: int | None = None) -> list[list[int]]:
    """Every row in one of `count` groups, or of as many as the papers call for."""
    size = len(space)
    if count:
        return _best_cut(space, [count], smallest=1)
    if size < 4:
        return [list(range(size))]
    most = min(_MOST_THEMES, max(2, size // 3), int(1.5 * math.sqrt(size)))
    groups = _best_cut(space, range(2, most + 1), smallest=2 if size < 20 else 3)
    # Any papers can be cut somewhere; a few on one subject read better together.
    return [list(range(size))] if size < 12 and not space.tells_apart(groups) else groups


def subdivide(space: Space, rows: Rows, limit: int) -> list[list[int]]:
    """The rows in groups of at most `limit`."""
    if len(rows) <= limit:
        return [list(rows)]
    fewest = math.ceil(len(rows) / limit)
    counts = range(fewest, math.ceil(1.5 * len(rows) / limit) + 2)
    parts = _best_cut(space.subset(rows), counts, smallest=limit // 5)
    if len(parts) == 1:  # nothing tells them apart
        parts = [list(range(start, len(rows), fewest)) for start in range(fewest)]
    return [leaf for part in parts for leaf in subdivide(space, [rows[i] for i in part], limit)]


def in_reading_order(space: Space, groups: Sequence[Rows]) -> list[list[int]]:
    """Related groups side by side, starting from the larger end; central papers first in each."""
    order = list(range(len(groups)))
    if len(groups) > 2:
        distances = squareform(np.maximum(1 - space.between(groups), 0), checks=False)
        tree = hierarchy.linkage(distances, "average", optimal_ordering=True)
        order = hierarchy.leaves_list(tree).tolist()
    first, last = groups[order[0]], groups[order[-1]]
    if (-len(last), min(last)) < (-len(first), min(first)):
        order.reverse()
    return [space.central_first(groups[number]) for number in order]


def neighbour_graph(space: Space) -> Any:
    """Each paper tied to its nearest few, as a symmetric sparse matrix of similarities."""
    size = len(space)
    count = min(size - 1, 15, max(3, int(0.6 * math.sqrt(size))))
    neighbours, weights = space.nearest(range(size), range(size), count)
    ties = (np.repeat(np.arange(size), count), neighbours.ravel())
    graph = sparse.csr_matrix((np.maximum(weights, 1e-3).ravel(), ties), shape=(size, size))
    return graph + graph.T


def _best_cut(space: Space, counts: Sequence[int], smallest: int) -> list[list[int]]:
    if max(counts) == 1:
        return [list(range(len(space)))]
    graph = neighbour_graph(space)
    _, island_of = connected_components(graph, directed=False)
    islands = _groups(island_of)
    # On one thread, sums are taken in one order and so come out the same on every run.
    with threadpool_limits(1):
        points = _diffusion_map(graph, max(_MOST_THEMES, max(counts)))
        starts = 4
        if len(islands) > 2:
            # Islands are all equally far apart on the map, so the processor's rounding would
            # choose which are joined. Let likeness choose, and try more starts to find it.
            points = np.hstack([points, space.between(islands)[island_of]])
            starts = 20
        cuts = [_k_means(points, count, starts) for count in counts]
    best = max(cuts, key=lambda labels: round(_modularity(graph, labels), 9))
    groups = _groups(best)
    polished = _groups(_polish(space, graph, groups))
    if len(polished) == len(groups):
        groups = polished
    while len(groups) < min(counts):  # identical papers leave k-means short of groups
        groups.append([max(groups, key=len).pop()])
    return sorted(_absorb_small(space, groups, smallest))


def _diffusion_map(graph: Any, dimensions: int) -> Matrix:
    size = graph.shape[0]
    scale = sparse.diags(np.asarray(graph.sum(axis=1)).ravel() ** -0.5)
    walk = scale @ graph @ scale
    if size <= 1500 or dimensions > size // 10:
        values, vectors = linalg.eigh(
            walk.toarray(), subset_by_index=[max(0, size - dimensions), size - 1]
        )
    else:
        values, vectors = eigsh(walk, dimensions, which="LA", v0=np.ones(size))
    return np.asarray(normalize(vectors * np.maximum(values, 0.05) ** _WALK))


def _k_means(points: Matrix, count: int, starts: int) -> Labels:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        return np.asarray(KMeans(count, n_init=starts, random_state=0).fit_predict(points))


def _modularity(graph: Any, labels: Labels) -> float:
    """The share of ties that fall inside groups, less what chance would put there."""
    members = sparse.csr_matrix((np.ones(len(labels)), (np.arange(len(labels)), labels)))
    shares = (members.T @ graph @ members).toarray() / graph.sum()
    # Above 1 it prefers the finer groups that a reader would draw, given papers enough for them.
    resolution = np.interp(len(labels), [30, 120], [1, 1.5])
    return float(shares.trace() - resolution * (shares.sum(axis=1) ** 2).sum())


def _groups(labels: Labels) -> list[list[int]]:
    return [np.flatnonzero(labels == label).tolist() for label in np.unique(labels)]


def _polish(space: Space, graph: Any, groups: Sequence[Rows]) -> Labels:
    """Move the papers that a few stray ties pulled away from the group they most resemble."""
    members = np.zeros((len(space), len(groups)))
    for number, rows in enumerate(groups):
        members[list(rows), number] = 1
    neighbours = normalize(graph @ members, norm="l1")
    return np.asarray((space.fit(groups) + _LOYALTY * (members + neighbours)).argmax(axis=1))


def _absorb_small(space: Space, groups: list[list[int]], smallest: int) -> list[list[int]]:
    """Hand the papers of groups that are too small to the nearest of the others."""
    kept = [rows for rows in groups if len(rows) >= smallest] or [max(groups, key=len)]
    nearest = space.fit(kept).argmax(axis=1)
    for row in [row for rows in groups if rows not in kept for row in rows]:
        kept[nearest[row]].append(row)
    return [sorted(rows) for rows in kept]
