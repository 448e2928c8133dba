"""Read themes.toml, the outline that belongs to the user."""

import re
from collections.abc import Collection

import pydantic

from review.records import RESERVED_SLUGS, SLUG, Frozen, Outline, Theme
from review.themes import slugify
from review.workspace.parsing import (
    Mistake,
    closest,
    first_problem,
    lines_with,
    mistake,
    parse_toml,
)

NAME = "themes.toml"


class _Subtheme(Frozen):
    slug: str | None = None
    title: str = pydantic.Field(min_length=1)
    description: str = ""
    papers: tuple[str, ...] = ()


class _Theme(_Subtheme):
    instruction: str = ""
    subtheme: tuple[_Subtheme, ...] = ()


class _File(Frozen):
    theme: tuple[_Theme, ...] = ()
    excluded: dict[str, str] = {}


def load_outline(text: str, known: Collection[str] | None = None) -> Outline:
    """`known` are the keys that it may name. An excluded paper is in no theme."""
    try:
        file = _File.model_validate(parse_toml(NAME, text))
    except pydantic.ValidationError as error:
        word, message = first_problem(error)
        missing = error.errors()[0]["type"] == "missing"
        raise (_untitled(text, error) if missing else mistake(NAME, text, word, message)) from None
    entries = [each for theme in file.theme for each in (theme, *theme.subtheme)]
    _check_papers(text, entries, file.excluded, known)
    taken = _checked_slugs(text, entries)

    def convert(entry: _Subtheme) -> Theme:
        slug = entry.slug or slugify(entry.title, taken)
        taken.add(slug)
        return Theme(
            slug=slug,
            title=entry.title,
            description=entry.description,
            papers=tuple(key for key in entry.papers if key not in file.excluded),
            instruction=entry.instruction if isinstance(entry, _Theme) else "",
            subthemes=tuple(map(convert, entry.subtheme)) if isinstance(entry, _Theme) else (),
        )

    return Outline(themes=tuple(map(convert, file.theme)), excluded=file.excluded)


def _check_papers(
    text: str, entries: list[_Subtheme], excluded: Collection[str], known: Collection[str] | None
) -> None:
    homes: dict[str, str] = {}
    for entry in entries:
        for key in entry.papers:
            if key in homes:
                where = f'"{homes[key]}" (line {min(lines_with(text, key), default=1)})'
                message = f'"{key}" is in {where} and again in "{entry.title}". Keep one.'
                raise mistake(NAME, text, key, message)
            homes[key] = entry.title
    for key in (*homes, *excluded):
        if known is not None and key not in known:
            hint = closest(key, list(known)) or " Remove it, or add its source."
            raise mistake(NAME, text, key, f'no paper has the key "{key}".{hint}')


def _checked_slugs(text: str, entries: list[_Subtheme]) -> set[str]:
    """Slugs name files and anchors, so they must be plain and distinct."""
    taken: set[str] = set()
    for slug in filter(None, (entry.slug for entry in entries)):
        if slug in taken:
            raise mistake(NAME, text, slug, f'two themes have the slug "{slug}". Change one.')
        if not re.fullmatch(SLUG, slug) or slug in RESERVED_SLUGS:
            message = f'"{slug}" cannot be a slug. Try "{slugify(slug, taken)}".'
            raise mistake(NAME, text, slug, message)
        taken.add(slug)
    return taken


def _untitled(text: str, error: pydantic.ValidationError) -> Mistake:
    number = int(error.errors()[0]["loc"][1])
    headers = [n for n, line in enumerate(text.split("\n"), 1) if line.strip() == "[[theme]]"]
    line = headers[number] if number < len(headers) else 1
    return Mistake(NAME, line, "this theme, or one of its sub-themes, needs a title.")
