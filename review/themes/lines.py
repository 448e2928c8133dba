"""Divide one theme's papers into lines of work, each the matter of a paragraph."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from review.records import Paper
from review.text.words import stems
from review.themes.naming import gist
from review.themes.phrases import PhraseIndex, sentence_case

if TYPE_CHECKING:
    from review.themes.space import Matrix, Space


def lines_of_work(
    papers: Sequence[Paper], *, background: Sequence[Paper], size: int = 4
) -> list[tuple[str, tuple[str, ...]]]:
    """Labelled groups of 2 to `size` + 1 related papers, the most cohesive first.

    A label is a phrase that most of its group's papers use and few in `background` do, or "".
    It goes by words alone, so the result is the same on every processor.
    """
    if not papers:
        return []
    known = {paper.key: paper for paper in (*background, *papers)}
    everything = tuple(known[key] for key in sorted(known))
    space, phrases = _indexed(everything)
    wanted = {paper.key for paper in papers}
    rows = [row for row, paper in enumerate(everything) if paper.key in wanted]
    similarity = space.similarity(rows, rows)

    position = {paper.key: number for number, paper in enumerate(papers)}
    used: list[frozenset[str]] = []
    lines = []
    for members in sorted(_gather(similarity, size), key=lambda g: -_cohesion(similarity, g)):
        line = [everything[rows[member]] for member in members]
        label = _label(line, phrases, used)
        if label:
            used.append(gist(label))
        lines.append((label, tuple(sorted((p.key for p in line), key=position.__getitem__))))
    return lines


@lru_cache(maxsize=1)  # the sub-themes of a theme come one after another
def _indexed(papers: tuple[Paper, ...]) -> tuple[Space, PhraseIndex]:
    from review.themes.space import Space

    return Space.of(papers), PhraseIndex(papers)


def _gather(similarity: Matrix, size: int) -> list[list[int]]:
    """Join the two closest groups again and again, while the result is small enough."""
    import numpy as np

    groups = [[row] for row in range(len(similarity))]
    totals = similarity.copy()
    # Groups are worth joining when they are closer than two of these papers usually are.
    usual = _cohesion(similarity, range(len(groups))) - 1e-6
    for room, lone_only in ((size, False), (size + 1, True)):
        while True:
            sizes = np.array([len(members) for members in groups])
            means = (totals / np.maximum(np.outer(sizes, sizes), 1)).round(9)
            allowed = np.triu(
                (np.outer(sizes, sizes) > 0) & (np.add.outer(sizes, sizes) <= room), 1
            )
            allowed &= np.minimum.outer(sizes, sizes) == 1 if lone_only else means >= usual
            if not allowed.any():
                break
            first, second = divmod(int(np.where(allowed, means, -9).argmax()), len(groups))
            groups[first], groups[second] = groups[first] + groups[second], []
            totals[first] += totals[second]
            totals[:, first] += totals[:, second]
    return [sorted(members) for members in groups if members]


def _cohesion(similarity: Matrix, members: Sequence[int]) -> float:
    if len(members) < 2:
        return -1
    block = similarity[list(members)][:, list(members)]
    return round(float(block.sum() - block.trace()) / (len(members) * (len(members) - 1)), 9)


def _label(line: Sequence[Paper], phrases: PhraseIndex, used: Sequence[frozenset[str]]) -> str:
    majority = max(2, len(line) // 2 + 1)
    for phrase in phrases.distinctive(line, fewest=majority, most=8):
        # Any few papers share some word by chance; one that they keep repeating is their subject.
        repeating = sum(_mentions(paper, phrase.text) >= 3 for paper in line)
        if gist(phrase.text) not in used and (" " in phrase.text or repeating >= majority):
            return sentence_case(phrase.text)
    return ""


def _mentions(paper: Paper, word: str) -> int:
    """How often the paper has the word, in any form. Its title counts double."""
    text = " ".join(stems(f"{paper.title or ''} " * 2 + paper.abstract))
    return f" {text} ".count(f" {' '.join(stems(word))}")
