"""The figure: a bar for each theme's size, beside its papers by year where years are known."""

import math
import textwrap
from collections import Counter
from pathlib import Path

from review.render.escaping import one_line
from review.resources import Templates
from review.survey import Survey

_COLUMNS = 10


def render_figure(survey: Survey, folder: Path | None) -> str:
    years = [year for key in survey.outline.theme_of if (year := survey.papers[key].year)]
    periods = _periods(years) if len(years) * 2 >= len(survey.outline.theme_of) else []
    rows = []
    for theme in survey.themes:
        dated = Counter(survey.papers[key].year for key in theme.all_papers)
        lines = textwrap.wrap(one_line(theme.title), 44, max_lines=2, placeholder="…")
        by_period = [sum(dated[year] for year in period) for period in periods]
        rows.append((lines, len(theme.all_papers), by_period))
    return Templates("templates", folder, autoescape=True).render(
        "themes.svg.jinja",
        rows=rows,
        periods=periods,
        largest=max((size for _, size, _ in rows), default=1),
        fullest=max((n for _, _, by_period in rows for n in by_period), default=1),
    )


def _periods(years: list[int]) -> list[range]:
    """Equal runs of years that end with the latest; none when there is only one year."""
    if len(set(years)) < 2:
        return []
    step = math.ceil((max(years) - min(years) + 1) / _COLUMNS)
    return [range(end - step + 1, end + 1) for end in range(max(years), min(years) - 1, -step)][
        ::-1
    ]
