import math
from itertools import combinations

import pytest

from review.records import Paper, Theme
from review.themes import group, lines_of_work, paper_map


def test_lines_gather_related_papers_under_a_phrase_they_use(thirty, invent):
    papers = invent("reef", 4) + invent("bee", 3) + invent("cell", 2)
    lines = lines_of_work(papers, background=thirty)
    assert sorted(len(keys) for _, keys in lines) == [2, 3, 4]
    abstracts = {paper.key: paper.abstract for paper in papers}
    for label, keys in lines:
        assert label[0].isupper()
        assert len({key.split("-")[0] for key in keys}) == 1
        assert sum(label.lower() in abstracts[key] for key in keys) > len(keys) / 2


@pytest.mark.parametrize("count", [2, 5, 6, 11, 41])
def test_lines_are_small_and_hold_every_paper_once(count, invent):
    papers = invent("reef", count)
    lines = lines_of_work(papers, background=papers)
    assert sorted(key for _, keys in lines for key in keys) == sorted(p.key for p in papers)
    assert all(2 <= len(keys) <= 5 for _, keys in lines)
    labels = [label for label, _ in lines if label]
    assert len(set(labels)) == len(labels)


def test_papers_that_share_no_phrase_get_no_label():
    papers = [Paper(key="a", abstract="On glaciers."), Paper(key="b", abstract="On sonnets.")]
    assert lines_of_work(papers, background=papers) == [("", ("a", "b"))]
    assert lines_of_work(papers[:1], background=()) == [("", ("a",))]
    assert lines_of_work([], background=papers) == []


def test_themes_are_islands_on_the_map(thirty, by_words):
    themes = group(thirty, **by_words)
    at = paper_map(thirty, themes)
    assert at == paper_map(thirty[::-1], themes)
    assert all(0 <= x <= 1 and 0 <= y <= 1 for x, y in at.values())
    assert min(math.dist(a, b) for a, b in combinations(at.values(), 2)) > 0.02
    for theme in themes:
        for key in theme.papers:
            nearest = min(at.keys() - {key}, key=lambda other: math.dist(at[key], at[other]))
            assert nearest in theme.papers


@pytest.mark.parametrize("count", [0, 1, 3])
def test_the_map_copes_with_empty_themes_and_unplaced_papers(count, invent):
    themes = [Theme(slug="a", title="A", papers=("bee-0", "gone")), Theme(slug="b", title="B")]
    assert len(set(paper_map(invent("bee", count), themes).values())) == count
