"""Build a survey, or write some of its sections afresh."""

from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from review import pipeline
from review.commands.leftovers import warn_of_leftovers
from review.commands.loading import Place, Sources, resolve
from review.commands.outlining import find_theme
from review.engines import Engine, built_in_engine, model_engine
from review.errors import InputError
from review.llm import Batch, Endpoint, Session, StageUsage
from review.progress import Progress
from review.records import Outline
from review.resources import Templates
from review.staleness import Staleness
from review.survey import BUILT_IN, CLOSING, OVERVIEW, Length, Settings, Survey
from review.themes import DEFAULT_EMBEDDER, Embedder
from review.workspace import data, outline_file, saving, settings_file
from review.workspace.folder import Folder, backup_name
from review.workspace.inputs import choose_settings, gather_inputs, open_survey


@dataclass(frozen=True)
class Result:
    path: Path  # of survey.md
    survey: Survey
    changed: tuple[str, ...]  # files written or removed, relative to the survey folder
    usage: tuple[StageUsage, ...]  # requests, tokens and cost; estimates in a dry run


def build(
    sources: Sources = (),
    *,
    folder: Place = "survey",
    title: str | None = None,
    question: str | None = None,
    length: Length | None = None,
    themes: int | None = None,
    schema: str | None = None,
    columns: Mapping[str, str] | None = None,
    embedder: str | None = None,
    model: str | None = None,
    base_url: str | None = None,
    judge: str | None = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
    dry_run: bool = False,
    regroup: bool = False,
    refresh: bool = False,
    batch: Batch | None = None,
    progress: Progress | None = None,
) -> Result:
    """Make or update a survey. The options are those of `review build`, and are remembered."""
    place, progress = Folder(Path(folder)), progress or Progress()
    paths, piped = resolve(sources)
    options = {
        "title": title,
        "question": question,
        "length": length,
        "themes": themes,
        "schema": schema,
        "columns": columns,
        "embedder": embedder,
        "model": model,
        "base_url": base_url,
        "judge": judge,
    }
    with nullcontext() if dry_run else place.locked():
        settings = choose_settings(place, paths, options)
        endpoint = Endpoint.choose(base_url, settings.base_url)
        if settings.model != BUILT_IN:  # or a later shell without OPENAI_BASE_URL would go astray
            settings = settings.model_copy(update={"base_url": endpoint.to_remember})
        progress.engine(_described(settings, endpoint))
        inputs = gather_inputs(place, settings, progress, piped=piped, refresh=refresh)
        base, _ = data.load_generated(place.read)
        saving.read_pages(
            place, base
        )  # refuse a half-finished git merge before paying for anything
        stale = Staleness(inputs.previous, inputs.wanted, refresh)
        regroup = regroup or stale.asks_for_other_themes

        session = _session(place, endpoint, progress, concurrency, max_cost, dry_run, batch)
        cache = place.cache / "vectors" if place.cache.exists() else None
        survey = pipeline.run(
            stale,
            _engine(settings, session, place),
            Embedder(settings.embedder or DEFAULT_EMBEDDER, cache, progress),
            progress,
            regroup=regroup,
        )
        if dry_run:
            session.warn_if_over_budget()
            return Result(place.path / "survey.md", survey, (), session.usage())
        warn_of_leftovers(survey, stale, progress)

        files: saving.Files = {**inputs.piped}
        old_settings = place.read(settings_file.NAME)
        files[settings_file.NAME] = settings_file.dump_settings(inputs.settings, old_settings)
        files |= saving.outline_files(place, survey, inputs.outline_text, inputs.previous)
        if regroup and inputs.outline_text and outline_file.NAME in files:
            backup = backup_name(outline_file.NAME, inputs.outline_text.encode())
            files[backup] = inputs.outline_text
            progress.note(f"The old outline is kept in {place.path / backup}.")
        rendered = pipeline.render(survey, place.path, checked=base.values())
        if stale.held_back and survey == inputs.previous:
            # A newer program may render differently, which is no reason for a page to change.
            as_they_are = {n: place.read(n) or text for n, text in rendered.companions.items()}
            rendered = replace(rendered, pages=base, companions=as_they_are)
        files |= saving.page_files(place, inputs.previous, survey, rendered, progress)
        files |= data.dump_survey(survey, inputs.previous)
        return Result(place.path / "survey.md", survey, tuple(place.save(files)), session.usage())


def regenerate(
    themes: str | Iterable[str],
    *,
    folder: Place = "survey",
    instruction: str | None = None,
    force: bool = False,
    model: str | None = None,
    base_url: str | None = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
    progress: Progress | None = None,
) -> Result:
    """Write these sections afresh, past the cache, and change nothing else.

    The instruction is remembered for them. `force` discards people's edits there, keeping a copy.
    """
    place, progress = Folder(Path(folder)), progress or Progress()
    with place.locked():
        remembered, previous = open_survey(place)
        settings = previous.recipe.settings
        settings = settings.model_copy(update={"model": model or settings.model})
        endpoint = Endpoint.choose(base_url, remembered.base_url)
        progress.engine(_described(settings, endpoint))

        text = place.read(outline_file.NAME)
        outline = outline_file.load_outline(text) if text else previous.outline
        names = [themes] if isinstance(themes, str) else list(themes)
        summaries = {OVERVIEW, CLOSING}.intersection(names)
        slugs = summaries | {
            find_theme(outline, name, top_level=True).slug
            for name in names
            if name not in summaries
        }
        outline = _instructed(outline, slugs, instruction)
        survey = previous.with_(outline=_adopting(previous.outline, outline, slugs))
        base, _ = data.load_generated(place.read)
        saving.read_pages(place, base)

        session = _session(place, endpoint, progress, concurrency, max_cost, False, None)
        survey = pipeline.rewrite(survey, slugs, _engine(settings, session, place, fresh=True))
        rendered = pipeline.render(survey, place.path, checked=base.values())
        files = saving.outline_files(place, survey.with_(outline=outline), text, previous)
        files |= saving.page_files(
            place, previous, survey, rendered, progress, slugs if force else ()
        )
        files |= data.dump_survey(survey, previous)
        return Result(place.path / "survey.md", survey, tuple(place.save(files)), session.usage())


def _session(
    folder: Folder,
    endpoint: Endpoint,
    progress: Progress,
    concurrency: int | None,
    max_cost: float | None,
    dry_run: bool,
    batch: Batch | None,
) -> Session:
    return Session(
        endpoint,
        cache=folder.cache,
        prompts=Templates("prompts", folder.path),
        progress=progress,
        concurrency=concurrency,
        max_cost=max_cost,
        dry_run=dry_run,
        batch=batch,
    )


def _engine(settings: Settings, session: Session, folder: Folder, *, fresh: bool = False) -> Engine:
    if settings.model == BUILT_IN:
        return built_in_engine()
    model = session.model(settings.model, fresh=fresh)
    return model_engine(model, Templates("prompts", folder.path), settings)


def _described(settings: Settings, endpoint: Endpoint) -> str:
    if settings.model == BUILT_IN:
        return "built-in (quotes the abstracts; no language model)"
    return f"model {settings.model} at {endpoint.url}"


def _instructed(outline: Outline, slugs: set[str], instruction: str | None) -> Outline:
    change = {} if instruction is None else {"instruction": instruction}
    themes = [t.model_copy(update=change) if t.slug in slugs else t for t in outline.themes]
    return outline.model_copy(update={"themes": tuple(themes)})


def _adopting(built: Outline, edited: Outline, slugs: set[str]) -> Outline:
    """The outline as built, with the edits to these themes. Other edits wait for a build."""
    before = {theme.slug: set(theme.all_papers) for theme in built.themes}
    chosen = {theme.slug: theme for theme in edited.themes if theme.slug in slugs}
    for slug, theme in chosen.items():
        if before.get(slug) != set(theme.all_papers):
            raise InputError(
                f'The papers of "{theme.title}" have changed. Run `review build` first.'
            )
    return built.model_copy(update={"themes": tuple(chosen.get(t.slug, t) for t in built.themes)})
