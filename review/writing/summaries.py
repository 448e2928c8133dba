"""The overview and the closing section, which draw on several themes."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from review.grounding import Corpus
from review.records import Paragraph, Section, Span, Theme
from review.survey import CLOSING, OVERVIEW, Survey
from review.text.words import stems
from review.writing.assignments import Assignment, Brief, Writer
from review.writing.clarity import points_back, quotable
from review.writing.planning import central_first
from review.writing.sections import surviving

_OVERVIEW_WORDS = 215  # of 300; the template's own sentences need the rest
_OVERVIEW_THEMES = 6
_CANDIDATES = 60  # papers of each theme
_LEARNT = re.compile(r"\b(?:find|found|show|reveal|observe|prove|indicate|suggest)\w* that\b")
_SELF_PRAISE = re.compile(
    r"\b(?:our (?!results|findings|experiments|analys[ie]s)|proposed|state.of.the.art)", re.I
)
_THREADS = {"brief": 0, "standard": 2, "full": 4}


def write_summaries(survey: Survey, settled: Collection[str], writer: Writer) -> list[Section]:
    """Keep what still stands of each; write one afresh when half of it or more has gone."""
    sections, assignments = {}, []
    for slug, plan in ((OVERVIEW, _plan_overview), (CLOSING, _plan_threads)):
        old = survey.sections.get(slug)
        kept = tuple(surviving(survey, old, settled))
        if old and slug == CLOSING:  # a thread that is down to one paper connects nothing
            kept = tuple(
                p for p in kept if p in old.paragraphs or len({c.cites for c in p.claims}) > 1
            )
        standing = sum(len(paragraph.claims) for paragraph in kept)
        outgrown = len(settled) * 2 < len(survey.outline.theme_of)
        if old and not outgrown and (standing * 2 > len(old.claims) or not old.claims):
            sections[slug] = old.model_copy(update={"paragraphs": kept})
        else:
            assignments += plan(survey)

    written = list(
        zip(assignments, writer.write(assignments, Corpus(survey.library.papers)), strict=True)
    )
    for slug in (OVERVIEW, CLOSING):
        if slug not in sections:
            paragraphs = [
                Paragraph(label=assignment.label, claims=claims[:1] if slug == OVERVIEW else claims)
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
    """A sentence on each of the largest themes."""
    themes = sorted(survey.themes, key=lambda theme: -len(theme.all_papers))[:_OVERVIEW_THEMES]
    question = survey.recipe.settings.question
    return [
        Assignment(
            section=OVERVIEW,
            topic=theme.title,
            briefs=_telling_papers(survey, theme),
            purpose="overview",
            question=question,
            depth=1,
        )
        for theme in themes
    ]


def _telling_papers(survey: Survey, theme: Theme) -> tuple[Brief, ...]:
    """The papers with a finding about the theme's own subject that is clear out of its context."""
    subject = set(stems(f"{theme.title} {survey.recipe.settings.question}"))
    briefs = [Brief.of(survey, key) for key in central_first(theme)[:_CANDIDATES]]
    merits = {}
    for rank, brief in enumerate(briefs):
        for place, span in enumerate(brief.highlights.results):
            text = quotable(brief.paper, span)
            led = replace(brief, lead=span)
            merits[led] = (
                min(len(subject.intersection(stems(text))), 3)
                + _insight(led)
                + 4 * _reads_alone(brief, span, text)
                - bool(re.search(r"(?:^T|that t)he ", text))  # "The bound": which one?
                - rank / len(briefs)
                - place / 2
            )
    best: dict[str, Brief] = {}
    for brief in [*sorted(merits, key=lambda brief: -merits[brief]), *briefs]:
        best.setdefault(brief.key, brief)
    return tuple(best.values())[:4]


def _within_limit(survey: Survey, findings: Sequence[Paragraph]) -> list[Paragraph]:
    """The first disagreement, if there is one, and as many findings as fit beside it."""
    sections = [survey.sections[theme.slug] for theme in survey.themes]
    disputes = [p for section in sections for p in section.paragraphs if p.kind == "disagreement"]
    theme_of = survey.outline.theme_of
    room = _OVERVIEW_WORDS - len(survey.recipe.settings.question.split())
    fitting: list[Paragraph] = []
    for paragraph in (*disputes[:1], *findings):
        title = theme_of[paragraph.claims[0].cites[0]].title
        words = len(" ".join([title, *(claim.text for claim in paragraph.claims)]).split())
        said = {key for each in fitting for claim in each.claims for key in claim.cites}
        if words <= room and not said.issuperset(paragraph.claims[0].cites):
            fitting.append(paragraph)
            room -= words
    return sorted(fitting, key=lambda paragraph: paragraph.kind == "disagreement")


def _plan_threads(survey: Survey) -> list[Assignment]:
    """Subjects from the themes' titles on which papers of several themes have a finding."""
    settings = survey.recipe.settings
    if len(survey.themes) < 2 or not _THREADS[settings.length]:
        return []
    findings = [
        (theme.slug, replace(brief, lead=span), text)
        for theme in survey.themes
        for brief in (Brief.of(survey, key) for key in central_first(theme)[:_CANDIDATES])
        for span in brief.highlights.results
        if _reads_alone(brief, span, text := quotable(brief.paper, span))
    ]
    findings.sort(key=lambda found: -_insight(found[1]))
    titles = ", ".join(theme.title for theme in survey.outline.every_theme)
    subjects = [s.strip() for s in re.split(r",| and ", titles) if " " in s.strip()]
    threads = []
    for label in {subject.lower(): subject for subject in subjects}.values():
        mention = re.compile(rf"(?<![\w-]){re.escape(label.removesuffix('s'))}", re.IGNORECASE)
        one_per_theme: dict[str, Brief] = {}
        for slug, brief, text in findings:
            if mention.search(text):
                one_per_theme.setdefault(slug, brief)
        if len(one_per_theme) > 1:
            threads.append(
                Assignment(
                    section=CLOSING,
                    topic=survey.title,
                    briefs=tuple(one_per_theme.values())[:3],
                    label=label[0].upper() + label[1:],
                    purpose="thread",
                    question=settings.question,
                    depth=1,
                )
            )
    threads.sort(key=lambda thread: -sum(3 + _insight(brief) for brief in thread.briefs))
    return threads[: _THREADS[settings.length]]


def _reads_alone(brief: Brief, span: Span, text: str) -> bool:
    return 12 <= len(text.split()) <= 40 and not points_back(brief.paper, span, words=99)


def _insight(brief: Brief) -> int:
    """What was learnt about a subject tells a reader more than that one system beat another."""
    text = brief.lead.of(brief.paper.abstract) if brief.lead else ""
    about_itself = _SELF_PRAISE.search(text) or (brief.name and brief.name in text)
    return 2 * bool(_LEARNT.search(text)) - 2 * bool(about_itself)
