"""List and edit the outline. Edits change themes.toml only; the next build follows them."""

import difflib
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from review import themes
from review.errors import InputError
from review.progress import Progress
from review.records import Outline, Theme
from review.survey import Survey
from review.workspace import outline_file, saving
from review.workspace.folder import Folder
from review.workspace.inputs import open_survey
from review.workspace.parsing import closest


def current_outline(folder: Path) -> Outline:
    return _open(Folder(folder))[0].outline


def find_theme(outline: Outline, name: str, *, top_level: bool = False) -> Theme:
    """By slug, title or unique prefix. With `top_level`, a sub-theme stands for its theme."""
    wanted = name.strip().casefold()
    parent = {part.slug: theme for theme in outline.themes for part in (theme, *theme.subthemes)}
    tests: list[Callable[[Theme], bool]] = [
        lambda theme: theme.slug == wanted,
        lambda theme: theme.title.casefold() == wanted,
        lambda theme: theme.slug.startswith(wanted) or theme.title.casefold().startswith(wanted),
    ]
    for test in tests if wanted else ():
        found = list(filter(test, outline.themes)) or list(filter(test, outline.every_theme))
        if len(found) == 1:
            return parent[found[0].slug] if top_level else found[0]
        if found:
            slugs = ", ".join(theme.slug for theme in found)
            raise InputError(f'"{name}" could mean {slugs}. Give more of the name.')

    def likeness(theme: Theme) -> float:
        texts = (theme.slug, theme.title.casefold())
        return max(difflib.SequenceMatcher(None, wanted, t).ratio() + (wanted in t) for t in texts)

    nearest = sorted(outline.every_theme, key=likeness, reverse=True)[:3]
    raise InputError(
        f'No theme is called "{name}". The closest: {", ".join(t.slug for t in nearest)}.'
    )


def rename(folder: Path, name: str, title: str) -> None:
    if not title.strip():
        raise InputError("A theme needs a title. Give one.")

    def edit(survey: Survey) -> Outline:
        theme = find_theme(survey.outline, name)
        return _replacing(
            survey.outline, theme, [theme.model_copy(update={"title": title.strip()})]
        )

    _edit(folder, edit)


def move(folder: Path, keys: Sequence[str], name: str) -> None:
    """An excluded paper that is moved comes back into the survey."""

    def edit(survey: Survey) -> Outline:
        _require_known(survey, keys)
        slug = find_theme(survey.outline, name).slug
        outline = survey.outline.without(keys, keep=slug)
        target = find_theme(outline, slug)
        papers = (*target.papers, *dict.fromkeys(keys))
        return _replacing(outline, target, [target.model_copy(update={"papers": papers})])

    _edit(folder, edit)


def merge(folder: Path, names: Sequence[str], title: str | None) -> None:
    """The first theme takes in the others. Sub-themes stay whole where it can hold them."""

    def edit(survey: Survey) -> Outline:
        outline = survey.outline
        target, *others = dict.fromkeys(find_theme(outline, name) for name in names)
        if not others or any(target in other.subthemes for other in others):
            raise InputError("Name two or more different themes, a theme before its sub-themes.")
        papers, subthemes = target.papers, tuple(s for s in target.subthemes if s not in others)
        for other in others:
            outline = _replacing(outline, other, [])
            nested = target in survey.outline.themes and other.subthemes
            papers += other.papers if nested else other.all_papers
            subthemes += tuple(sub for sub in other.subthemes if nested and sub not in others)
        changes: dict[str, object] = {
            "papers": tuple(dict.fromkeys(papers)),
            "subthemes": subthemes,
        }
        if target in survey.outline.themes:
            wishes = dict.fromkeys(each.instruction for each in (target, *others))
            changes["instruction"] = "; ".join(filter(None, wishes))
        merged = target.model_copy(update=changes | {"title": title or target.title})
        return _replacing(outline, target, [merged])

    _edit(folder, edit)


def split(folder: Path, name: str, parts: int, progress: Progress) -> None:
    def edit(survey: Survey) -> Outline:
        theme = find_theme(survey.outline, name)
        model = survey.recipe.settings.embedder or themes.DEFAULT_EMBEDDER
        pieces = themes.split(
            theme,
            [survey.papers[key] for key in survey.outline.theme_of],
            parts=parts,
            taken={name for each in survey.outline.every_theme for name in (each.slug, each.title)},
            embedder=themes.Embedder(model, Folder(folder).cache / "vectors", progress),
            namer=themes.PhraseNamer(),
        )
        if theme not in survey.outline.themes:  # sub-themes go one level deep
            pieces = tuple(
                p.model_copy(update={"papers": p.all_papers, "subthemes": ()}) for p in pieces
            )
        return _replacing(survey.outline, theme, pieces)

    _edit(folder, edit)


def exclude(folder: Path, keys: Sequence[str], reason: str) -> None:
    def edit(survey: Survey) -> Outline:
        _require_known(survey, keys)
        excluded = survey.outline.excluded | dict.fromkeys(keys, reason)
        return Outline(themes=survey.outline.without(keys).themes, excluded=excluded)

    _edit(folder, edit)


def _open(folder: Folder) -> tuple[Survey, str | None]:
    """The survey with its outline as it stands in themes.toml, and that file's text."""
    _, survey = open_survey(folder)
    text = folder.read(outline_file.NAME)
    if text is not None:
        survey = survey.with_(outline=outline_file.load_outline(text, survey.papers))
    return survey, text


def _edit(path: Path, edit: Callable[[Survey], Outline]) -> None:
    folder = Folder(path)
    with folder.locked():
        survey, text = _open(folder)
        folder.save(saving.outline_files(folder, survey.with_(outline=edit(survey)), text, survey))


def _require_known(survey: Survey, keys: Collection[str]) -> None:
    for key in keys:
        if key not in survey.papers:
            hint = closest(key, [*survey.papers]) or " The keys are in themes.toml."
            raise InputError(f'No paper has the key "{key}".{hint}')


def _replacing(outline: Outline, old: Theme, new: Sequence[Theme]) -> Outline:
    def within(themes: Sequence[Theme]) -> tuple[Theme, ...]:
        result: list[Theme] = []
        for theme in themes:
            inner = theme.model_copy(update={"subthemes": within(theme.subthemes)})
            emptied = theme.all_papers and not inner.all_papers
            result += new if theme.slug == old.slug else [] if emptied else [inner]
        return tuple(result)

    return outline.model_copy(update={"themes": within(outline.themes)})
