"""The overview and the closing section, which draw on several themes."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from review.records import Claim, Paragraph, Section, Theme
from review.survey import CLOSING, OVERVIEW, Survey
from review.themes import lines_of_work
from review.writing.assignments import Assignment, Brief, Writer
from review.writing.planning import central_first, relevance
from review.writing.sections import surviving

_OVERVIEW_WORDS = 215  # of 300; the template's own sentences need the rest
_OVERVIEW_THEMES = 6
_THREADS = {"brief": 0, "standard": 2, "full": 4}


def write_summaries(
    survey: Survey, previous: dict[str, Section], settled: Collection[str], writer: Writer
) -> list[Section]:
    """Keep what still stands of each; write one afresh when half of it or more has gone."""
    sections, assignments = {}, []
    for slug, plan in ((OVERVIEW, _plan_overview), (CLOSING, _plan_threads)):
        old = previous.get(slug)
        kept = tuple(surviving(survey, old, settled))
        standing = sum(len(paragraph.claims) for paragraph in kept)
        outgrown = len(settled) * 2 < len(survey.outline.theme_of)
        if old and not outgrown and (standing * 2 > len(old.claims) or not old.claims):
            sections[slug] = old.model_copy(update={"paragraphs": kept})
        else:
            assignments += plan(survey)

    written = list(zip(assignments, writer.write(assignments), strict=True))
    for slug in (OVERVIEW, CLOSING):
        if slug not in sections:
            paragraphs = [
                Paragraph(label=assignment.label, claims=claims)
                for assignment, claims in written
                if assignment.section == slug and claims
            ]
            sections[slug] = Section(
                slug=slug,
                paragraphs=tuple(
                    _within_limit(survey, paragraphs) if slug == OVERVIEW else paragraphs
                ),
                models=writer.models,
                judge_ignored=writer.judge_ignored,
            )
    return list(sections.values())


def _plan_overview(survey: Survey) -> list[Assignment]:
    """A sentence on each of the largest themes, or more when there are only a few."""
    themes = sorted(survey.themes, key=lambda theme: -len(theme.all_papers))[:_OVERVIEW_THEMES]
    question = survey.recipe.settings.question
    return [
        Assignment(
            section=OVERVIEW,
            topic=theme.title,
            briefs=_telling_papers(survey, theme)[:4],
            purpose="overview",
            question=question,
            depth=1,
        )
        for theme in themes
    ]


def _telling_papers(survey: Survey, theme: Theme) -> tuple[Brief, ...]:
    """Central papers first, preferring a finding that is short and clear out of its context."""
    question = survey.recipe.settings.question
    keys = sorted(central_first(theme), key=lambda key: -relevance(survey.papers[key], question))

    def obscurity(brief: Brief) -> int:
        span = brief.finding(question)
        if span is None:
            return 9
        words = span.of(brief.paper.abstract).lower().replace(",", "").split()
        leans_on_context = {"our", "this", "these", "it", "its", "proposed"}.intersection(words)
        return 2 * (len(words) > 36) + (len(words) < 12) + 2 * bool(leans_on_context)

    return tuple(sorted((Brief.of(survey, key) for key in keys[:12]), key=obscurity))


def _within_limit(survey: Survey, paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    theme_of = survey.outline.theme_of
    room = _OVERVIEW_WORDS - len(survey.recipe.settings.question.split())
    fitting = []
    for paragraph in paragraphs:
        claim: Claim = paragraph.claims[0]
        words = len(claim.text.split()) + len(theme_of[claim.cites[0]].title.split())
        if words <= room:
            fitting.append(Paragraph(claims=(claim,)))
            room -= words
    return fitting


def _plan_threads(survey: Survey) -> list[Assignment]:
    """Lines of work that run through several themes."""
    settings, theme_of = survey.recipe.settings, survey.outline.theme_of
    if len(survey.themes) < 2 or not _THREADS[settings.length]:
        return []
    each = max(200 // len(survey.themes), 1)
    papers = [survey.papers[key] for theme in survey.themes for key in central_first(theme)[:each]]
    blank = Assignment(
        section=CLOSING, topic=survey.title, briefs=(), purpose="thread", question=settings.question
    )
    threads = []
    for label, keys in lines_of_work(papers, background=papers, size=3):
        one_per_theme = {theme_of[key].slug: key for key in reversed(keys)}
        if " " in label and len(one_per_theme) > 1:
            briefs = tuple(Brief.of(survey, key) for key in reversed(one_per_theme.values()))
            threads.append(replace(blank, label=label, briefs=briefs, depth=1))
    return sorted(threads, key=lambda thread: -len(thread.briefs))[: _THREADS[settings.length]]
