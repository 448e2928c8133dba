"""The HTML page's figure: a map of the papers, with an island for each theme."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from review.render.exports.article import Article
from review.resources import Templates
from review.themes import paper_map

_SIZE = 1000
_LARGEST_DOT = 26
_MARGIN = 24  # room for the islands' numbers


@dataclass(frozen=True)
class Island:
    slug: str
    title: str
    hue: int
    size: int
    years: Counter[int]
    dots: dict[str, tuple[int, int]]  # by key; a paper that is cited nowhere has none


def islands(article: Article) -> list[Island]:
    survey = article.survey
    cited = [survey.papers[key] for key in survey.outline.theme_of if key in article.references]
    places = {
        key: (round(x * _SIZE), round(y * _SIZE))
        for key, (x, y) in paper_map(cited, survey.themes).items()
    }
    return [
        Island(
            slug=theme.slug,
            title=article.title_of(theme),
            hue=round(250 + 137.5 * number) % 360,  # the golden angle keeps any number apart
            size=len(theme.all_papers),
            years=Counter(year for key in theme.all_papers if (year := survey.papers[key].year)),
            dots={key: places[key] for key in theme.all_papers if key in places},
        )
        for number, theme in enumerate(survey.themes)
    ]


def render_map(themes: Sequence[Island], article: Article, templates: Templates) -> str:
    points = [point for island in themes for point in island.dots.values()]
    if not points:
        return ""
    # Papers are evenly spaced, so one paper's nearest neighbour gives the scale.
    gap = min((math.dist(point, points[0]) for point in points[1:]), default=_SIZE)
    dot = round(min(0.38 * gap, _LARGEST_DOT), 1)
    shores = {i.slug: _circle_around([*i.dots.values()], 1.4 * dot) for i in themes if i.dots}
    left, top = (min(c[axis] - c[2] for c in shores.values()) - _MARGIN for axis in (0, 1))
    right, bottom = (max(c[axis] + c[2] for c in shores.values()) + _MARGIN for axis in (0, 1))
    dated = sum(island.years.total() for island in themes)
    return templates.render(
        "export-map.html.jinja",
        islands=themes,
        shores=shores,
        dot=dot,
        view=(left, top, right - left, bottom - top),
        years=sorted({y for i in themes for y in i.years}) if dated * 2 >= len(points) else [],
        fullest=max((papers for i in themes for papers in i.years.values()), default=1),
        headings=article.headings,
    )


def _circle_around(points: Sequence[tuple[int, int]], margin: float) -> tuple[int, int, int]:
    x, y = ((min(axis) + max(axis)) // 2 for axis in zip(*points, strict=True))
    return x, y, round(max(math.dist(point, (x, y)) for point in points) + margin)
