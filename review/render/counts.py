"""Counts and trends. Code computes them all; no model ever states one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from review.extraction import tally
from review.records import Extraction, Field
from review.survey import Survey

_MOST_NAMED = 4
_RECENT_YEARS = 2


@dataclass(frozen=True)
class Count:
    value: str
    papers: int
    themes: int


@dataclass(frozen=True)
class Counts:
    papers: int
    years: dict[int, int]  # in order, for the papers whose year is known
    categories: list[tuple[Field, list[Count]]]  # choice and yes/no fields
    most_named: list[tuple[Field, list[Count]]]  # list fields


def count(survey: Survey, keys: Sequence[str], *, in_themes: int = 1) -> Counts:
    """Counts over some papers. A list's value must be named twice, and in that many themes."""
    extractions = [Extraction(key=key, values=survey.values(key)) for key in keys]
    theme_of = survey.outline.theme_of
    categories, most_named = [], []
    for field in survey.fields:
        if field.type in ("text", "number"):
            continue
        counts = [
            Count(value, len(using), len({theme_of[key].slug for key in using}))
            for value, using in tally(extractions, field)
        ]
        common = [each for each in counts if each.papers > 1 and each.themes >= in_themes]
        if field.type != "list" and counts:
            categories.append((field, counts))
        elif common:
            most_named.append((field, common[:_MOST_NAMED]))
    years = Counter(year for key in keys if (year := survey.papers[key].year))
    return Counts(len(keys), dict(sorted(years.items())), categories, most_named)


@dataclass(frozen=True)
class Trend:
    slug: str
    title: str
    since: int
    recent: int
    dated: int


def newest_theme(survey: Survey) -> Trend | None:
    """The theme with the largest share of recent papers, if one stands out."""
    years = {
        theme.slug: [year for key in theme.all_papers if (year := survey.papers[key].year)]
        for theme in survey.themes
    }
    since = max((year for each in years.values() for year in each), default=0) - _RECENT_YEARS + 1
    trends = [
        Trend(theme.slug, theme.title, since, sum(year >= since for year in dated), len(dated))
        for theme in survey.themes
        if len(dated := years[theme.slug]) >= 4
    ]
    trends.sort(key=lambda trend: -trend.recent / trend.dated)
    stands_out = (
        len(trends) > 1 and trends[0].recent * trends[1].dated > trends[1].recent * trends[0].dated
    )
    return trends[0] if stands_out else None
