"""The stages in their order. Each takes a Survey, redoes only what is stale, and returns one.

Reading comes before (`workspace.inputs`), and saving after (`workspace.saving`).
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from review import themes
from review.engines import Engine
from review.errors import InputError
from review.progress import Progress
from review.records import Extraction, Outline, Rejection, Section
from review.render.markdown import Renderer
from review.render.paging import CITATION
from review.staleness import Staleness
from review.survey import CLOSING, OVERVIEW, Survey
from review.workspace.saving import Rendered
from review.writing import Job, write_sections, write_summaries

_MANY_PAPERS = 1000  # from here on, a stage is silent for long enough to look stuck


def run(
    stale: Staleness,
    engine: Engine,
    embedder: themes.Embedder,
    progress: Progress,
    *,
    regroup: bool,
) -> Survey:
    survey = stale.wanted.with_(recipe=stale.recipe())
    announce = (progress if len(survey.papers) >= _MANY_PAPERS else Progress()).note
    announce("Step 1 of 3: fields")
    # Extraction needs no themes. It goes first so that a batch can be sent before any live request.
    survey = extract(survey, stale, engine)
    announce("Step 2 of 3: themes")
    survey = group(survey, engine, embedder, regroup=regroup)
    announce("Step 3 of 3: prose and pages")
    return write(survey, replace(stale, wanted=stale.wanted.with_(outline=survey.outline)), engine)


def extract(survey: Survey, stale: Staleness, engine: Engine) -> Survey:
    # An excluded paper's fields would go stale unnoticed. If it returns, it is asked about again.
    included = survey.papers.keys() - survey.outline.excluded.keys()
    extractions = {key: each for key, each in survey.extractions.items() if key in included}
    rejections: list[Rejection] = []
    redone: set[str] = set()
    for fields, keys in stale.extractions().items():
        found = engine.extract([survey.papers[key] for key in keys], fields)
        rejections += found.rejections
        if fields == survey.fields:
            redone.update(keys)
        for new in found.extractions:
            old = Extraction(key=new.key) if new.key in redone else extractions[new.key]
            extractions[new.key] = Extraction(
                key=new.key, values=old.values | new.values, fallback=old.fallback or new.fallback
            )
    names = [field.name for field in survey.fields]
    for key, each in extractions.items():
        if list(each.values) != names:
            values = {name: each.values[name] for name in names if name in each.values}
            extractions[key] = each.model_copy(update={"values": values})
    survey = _with_rejections(survey, "extract", included - redone, rejections)
    return survey.with_(extractions=extractions)


def group(survey: Survey, engine: Engine, embedder: themes.Embedder, *, regroup: bool) -> Survey:
    outline = survey.outline
    papers = [paper for paper in survey.library.papers if paper.key not in outline.excluded]
    if not papers:
        raise InputError("Every paper is excluded. Remove some from [excluded] in themes.toml.")
    if regroup or not outline.themes:
        count = survey.recipe.settings.themes
        grouped = themes.group(papers, embedder=embedder, namer=engine.namer, count=count)
    elif len(outline.theme_of) < len(papers):
        grouped = themes.place(outline.themes, papers, embedder=embedder, namer=engine.namer)
    else:
        return survey
    if regroup or not outline.theme_of:
        survey = survey.with_(recipe=survey.recipe.model_copy(update={"grouped_by": embedder.used}))
    standing = () if regroup else [each.where for each in survey.rejections]
    survey = _with_rejections(survey, "group", standing, engine.namer.rejections)
    return survey.with_(outline=Outline(themes=grouped, excluded=outline.excluded))


def write(survey: Survey, stale: Staleness, engine: Engine) -> Survey:
    jobs = [job for job, _ in stale.sections()]
    slugs = {theme.slug for theme in survey.themes}
    if not stale.reason_for_all("write"):
        slugs |= {OVERVIEW, CLOSING}
    kept = {slug: section for slug, section in survey.sections.items() if slug in slugs}
    survey = _with_sections(
        survey.with_(sections=kept), write_sections(survey, jobs, engine.writer)
    )
    survey = _with_sections(survey, write_summaries(survey, stale.unmoved(), engine.writer))
    standing = kept.keys() - {job.theme.slug for job in jobs if not job.previous}
    return _with_rejections(survey, "write", standing, engine.writer.rejections)


def rewrite(survey: Survey, slugs: Collection[str], engine: Engine) -> Survey:
    """Write these sections afresh, and nothing else."""
    jobs = [Job(theme) for theme in survey.themes if theme.slug in slugs]
    survey = _with_sections(survey, write_sections(survey, jobs, engine.writer))
    standing = survey.sections.keys() - set(slugs)
    if not standing >= {OVERVIEW, CLOSING}:
        kept = {
            s: each
            for s, each in survey.sections.items()
            if s in standing or s not in (OVERVIEW, CLOSING)
        }
        summaries = write_summaries(
            survey.with_(sections=kept), survey.outline.theme_of, engine.writer
        )
        survey = _with_sections(survey, summaries)
    return _with_rejections(survey, "write", standing, engine.writer.rejections)


def render(survey: Survey, folder: Path, checked: Collection[str]) -> Rendered:
    """Render the pages and parse them back. `checked` are pages known to be sound."""
    renderer = Renderer(survey, folder)
    pages = renderer.pages()
    cited = {key for page in pages.values() for key in CITATION.findall(page)}
    if uncited := survey.outline.theme_of.keys() - cited:
        raise InputError(f'The templates never cite "{min(uncited)}". Every paper needs its row.')
    for name, page in pages.items():
        if page not in checked:
            from review.render.parsing import structural_faults

            for fault in structural_faults(page):
                line = page.split("\n")[fault.line - 1][:80]
                raise InputError(f"The templates make a faulty {name}. {fault.message} At: {line}")
    return Rendered(pages, renderer.companions(), renderer.reference)


def _with_sections(survey: Survey, sections: Sequence[Section]) -> Survey:
    return survey.with_(sections=survey.sections | {section.slug: section for section in sections})


def _with_rejections(
    survey: Survey, stage: str, standing: Collection[str], new: Sequence[Rejection]
) -> Survey:
    """Keep a stage's old rejections only for the papers or sections that still stand."""
    kept = [each for each in survey.rejections if each.stage != stage or each.where in standing]
    unique = dict.fromkeys((*kept, *new))
    return survey.with_(rejections=sorted(unique, key=lambda each: (each.stage, each.where)))
