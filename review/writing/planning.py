"""Decide which papers the prose discusses, and in which paragraphs."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from review.records import Paper, Theme
from review.survey import Survey
from review.text.words import stems
from review.themes import lines_of_work
from review.writing.assignments import Assignment, Brief

_PAPERS_IN_STANDARD = 12  # for each theme or sub-theme; the table has the rest
_PAPERS_IN_BRIEF = 24  # for the whole survey, which is then about two pages
_AT_ONCE = 200  # the most papers that are grouped in one go
_DEPTH = {"brief": 1, "standard": 2, "full": 3}


def plan_theme(survey: Survey, theme: Theme, keys: Collection[str]) -> list[list[Assignment]]:
    """Paragraphs on some of a theme's papers: one list for each sub-theme."""
    settings = survey.recipe.settings
    blank = Assignment(
        section=theme.slug,
        topic=theme.title,
        briefs=(),
        question=settings.question,
        instruction=theme.instruction,
        depth=_DEPTH[settings.length],
    )
    background = [survey.papers[key] for key in theme.all_papers]
    if settings.length == "brief":
        room = min(max(_PAPERS_IN_BRIEF // len(survey.themes), 2), 8)
        parts = [(blank, central_first(theme), room)]
    else:
        room = _PAPERS_IN_STANDARD if settings.length == "standard" else len(background)
        parts = [(blank, theme.papers, room)] + [
            (replace(blank, topic=sub.title, subtheme=sub.slug), sub.papers, room)
            for sub in theme.subthemes
        ]
    plans = [
        _plan(survey, part, [survey.papers[k] for k in members if k in keys], background, room)
        for part, members, room in parts
    ]
    return [plan for plan in plans if plan]


def central_first(theme: Theme) -> tuple[str, ...]:
    """A theme's papers, taking from each sub-theme in turn. Each lists its central ones first."""
    lists = [theme.papers, *(sub.papers for sub in theme.subthemes)]
    ranks = {key: rank for keys in lists for rank, key in enumerate(keys)}
    return tuple(sorted(ranks, key=ranks.__getitem__))


def _relevance(paper: Paper, focus: str) -> float:
    """The share of the focus's words that the paper uses."""
    wanted = set(stems(focus))
    return len(wanted.intersection(stems(paper.abstract))) / len(wanted) if wanted else 0.0


def _plan(
    survey: Survey, blank: Assignment, papers: list[Paper], background: Sequence[Paper], room: int
) -> list[Assignment]:
    papers = sorted(papers, key=lambda paper: -_relevance(paper, blank.focus))
    # Choosing among more papers than there is room for finds better-knit paragraphs.
    candidates = papers[: room if blank.focus else room * 3]
    lines = [
        line
        for start in range(0, len(candidates), _AT_ONCE)
        for line in lines_of_work(
            candidates[start : start + _AT_ONCE], background=background, size=min(room, 3)
        )
    ]
    plan: list[Assignment] = []
    for label, keys in sorted(lines, key=lambda line: not line[0]):
        if len(keys) <= room or not plan:
            briefs = tuple(Brief.of(survey, key) for key in keys)
            plan.append(replace(blank, label=label, briefs=briefs))
            room -= len(keys)
    return plan
