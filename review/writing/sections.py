"""Write theme sections, or revise them so that only what must change does."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from review.grounding import Corpus, check_label
from review.records import Claim, Paragraph, Section, Theme
from review.survey import Survey
from review.writing.assignments import Assignment, Brief, Dispute, Writer
from review.writing.disputes import as_paragraph, find_disputes
from review.writing.planning import central_first, plan_theme
from review.writing.quoting import in_context

_MOST_DISPUTES = 3
_MOST_OPEN_PROBLEMS = 5


@dataclass(frozen=True)
class Job:
    theme: Theme
    previous: Section | None = None  # to revise; None to write afresh
    settled: frozenset[str] = frozenset()  # papers that are as they were when it was written


def write_sections(survey: Survey, jobs: Sequence[Job], writer: Writer) -> list[Section]:
    """Each step is taken for all sections at once, so that a model's requests run side by side."""
    kept = [surviving(survey, job.previous, job.settled) for job in jobs]
    plans = [plan for job, old in zip(jobs, kept, strict=True) for plan in _plans(survey, job, old)]
    assignments = writer.replan(plans)
    written = list(
        zip(assignments, writer.write(assignments, Corpus(survey.library.papers)), strict=True)
    )

    found = [find_disputes(survey, job.theme, job.settled) for job in jobs]
    # A revision spends no request on disputes: it adds only those that the wording makes plain.
    fresh = [d for job, each in zip(jobs, found, strict=True) if not job.previous for d in each]
    disputes = writer.confirm(fresh) + [
        d for each in found for d in each if d.sure and d not in fresh
    ]

    sections = []
    for job, paragraphs in zip(jobs, kept, strict=True):
        slug = job.theme.slug
        # One new paper makes a small diff: it is spoken of in one place, and opens no new list.
        lone = bool(job.previous) and len(set(job.theme.all_papers) - job.settled) == 1
        before = len(paragraphs)
        _add_disputes(paragraphs, [d for d in disputes if d.section == slug][: 1 if lone else None])
        in_dispute = lone and len(paragraphs) > before
        for assignment, claims in written:
            if assignment.section == slug and claims and not (in_dispute and assignment.addition):
                _add_work(paragraphs, assignment, claims)
        has_list = any(paragraph.kind == "open" for paragraph in paragraphs)
        if survey.recipe.settings.length != "brief" and not in_dispute and (has_list or not lone):
            _add_open_problems(paragraphs, survey, job)
        old = job.previous or Section(slug=slug)
        sections.append(
            Section(
                slug=slug,
                paragraphs=tuple(paragraphs),
                models=tuple(dict.fromkeys(old.models + writer.models)),
                judge_ignored=old.judge_ignored or writer.judge_ignored,
            )
        )
    return sections


def surviving(survey: Survey, section: Section | None, settled: Collection[str]) -> list[Paragraph]:
    """A section without the sentences that rest on papers which have changed or gone."""
    paragraphs = []
    for paragraph in section.paragraphs if section else ():
        claims = _still_standing(paragraph.claims, settled)
        if claims == paragraph.claims:
            paragraphs.append(paragraph)
        elif claims and paragraph.kind != "disagreement":  # one side alone is no disagreement
            papers = [survey.papers[key] for claim in claims for key in claim.cites]
            label = "" if check_label(paragraph.label, papers) else paragraph.label
            paragraphs.append(paragraph.model_copy(update={"claims": claims, "label": label}))
    return paragraphs


def _still_standing(claims: Sequence[Claim], settled: Collection[str]) -> tuple[Claim, ...]:
    return tuple(claim for claim in claims if all(key in settled for key in claim.cites))


def _plans(survey: Survey, job: Job, kept: Sequence[Paragraph]) -> list[list[Assignment]]:
    """Plan the newcomers, and all of any sub-theme that has no prose left."""
    has_prose = {paragraph.subtheme for paragraph in kept if paragraph.kind == "work"}
    if has_prose and survey.recipe.settings.length == "brief":
        return []
    members = {None: job.theme.papers} | {sub.slug: sub.papers for sub in job.theme.subthemes}
    keys = {
        key
        for subtheme, papers in members.items()
        for key in papers
        if key not in job.settled or subtheme not in has_prose
    }
    return [
        [replace(assignment, addition=assignment.subtheme in has_prose) for assignment in plan]
        for plan in plan_theme(survey, job.theme, keys)
    ]


def _add_work(
    paragraphs: list[Paragraph], assignment: Assignment, claims: tuple[Claim, ...]
) -> None:
    """A lone newcomer joins a line of work whose label fits it. All else is a new paragraph."""
    if assignment.addition and len(assignment.briefs) == 1:
        for index, old in enumerate(paragraphs):
            beside = old.kind == "work" and old.subtheme == assignment.subtheme
            if beside and old.label and not check_label(old.label, [assignment.briefs[0].paper]):
                paragraphs[index] = old.model_copy(update={"claims": old.claims + claims})
                return
    paragraphs.append(
        Paragraph(subtheme=assignment.subtheme, label=assignment.label, claims=claims)
    )


def _add_disputes(paragraphs: list[Paragraph], disputes: Sequence[Dispute]) -> None:
    for dispute in disputes:
        shown = [paragraph for paragraph in paragraphs if paragraph.kind == "disagreement"]
        cited = {key for paragraph in shown for claim in paragraph.claims for key in claim.cites}
        if len(shown) < _MOST_DISPUTES and not cited & dispute.keys:
            paragraphs.append(as_paragraph(dispute))


def _add_open_problems(paragraphs: list[Paragraph], survey: Survey, job: Job) -> None:
    """Only what authors themselves call open: an abstract's silence proves nothing."""
    used = {item for p in paragraphs for claim in p.claims for item in claim.evidence}
    for key in central_first(job.theme):
        if sum(paragraph.kind == "open" for paragraph in paragraphs) >= _MOST_OPEN_PROBLEMS:
            break
        brief = Brief.of(survey, key)
        if key not in job.settled and (span := brief.highlights.open_problem):
            claims = tuple(in_context(brief, span))
            if claims[-1].evidence[0] not in used:
                paragraphs.append(Paragraph(kind="open", claims=claims))
