"""The data folder: a Survey as JSON Lines, sorted, one item to a line, so that it diffs well."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

import pydantic

from review.errors import InputError
from review.records import (
    Claim,
    Extraction,
    Field,
    Frozen,
    LeftOut,
    Library,
    Outline,
    Paper,
    Paragraph,
    Rejection,
    Section,
    Theme,
    Value,
)
from review.survey import CLOSING, OVERVIEW, Recipe, Survey
from review.workspace.folder import Read
from review.workspace.parsing import Mistake, first_problem, refuse_conflict_markers

Row = TypeVar("Row", bound=Frozen)

_RECIPE = "data/recipe.json"


class _Slug(Frozen):
    slug: str


class _SectionLine(Frozen):
    """Each section has a file, so that branches which change different themes merge cleanly."""

    theme: Theme | None = None  # as built; on the first line, with the section's head
    head: Section | None = None
    opens: Paragraph | None = None  # on a paragraph's first sentence; numbers would all shift
    claim: Claim | None = None
    rejection: Rejection | None = None


class _Excluded(Frozen):
    key: str
    reason: str


class _Corrected(Frozen):
    key: str
    values: dict[str, tuple[Value, ...]] = {}


class _Line(Frozen):
    page: str
    text: str = ""


class _Struck(Frozen):
    mark: str


def dump_survey(survey: Survey, previous: Survey | None) -> dict[str, str | None]:
    excluded, corrections = survey.outline.excluded, survey.corrections
    tables: dict[str, Iterable[Frozen]] = {
        "papers": survey.library.papers,
        "left-out": survey.library.left_out,
        "outline": (_Slug(slug=theme.slug) for theme in survey.outline.themes),
        "excluded": (_Excluded(key=key, reason=excluded[key]) for key in sorted(excluded)),
        "schema": survey.fields,
        "fields": (extraction for _, extraction in sorted(survey.extractions.items())),
        "corrections": (_Corrected(key=k, values=corrections[k]) for k in sorted(corrections)),
        "rejections": (each for each in survey.rejections if each.stage != "write"),
    }
    tables |= {f"sections/{theme.slug}": () for theme in (previous or survey).outline.themes}
    themes = {theme.slug: theme for theme in survey.outline.themes}
    for slug in (OVERVIEW, *themes, CLOSING):
        tables[f"sections/{slug}"] = _section_lines(survey, slug, themes.get(slug))
    recipe = survey.recipe.model_dump_json(indent=2, by_alias=True) + "\n"
    return {_RECIPE: recipe} | _dump(tables)


def load_survey(read: Read) -> Survey | None:
    """None when nothing has been built yet."""
    text = read(_RECIPE)
    if text is None:
        return None
    slugs = [OVERVIEW, *(row.slug for row in _rows(read, "outline", _Slug)), CLOSING]
    files = {slug: _rows(read, f"sections/{slug}", _SectionLine) for slug in slugs}
    if empty := [slug for slug, lines in files.items() if not lines]:
        raise InputError(f"data/sections/{empty[0]}.jsonl is missing. Restore data/ from git.")
    refused = (line.rejection for slug in sorted(files) for line in files[slug] if line.rejection)
    survey = Survey(
        recipe=_parse(Recipe, _RECIPE, 1, text, text),
        library=Library(
            papers=_rows(read, "papers", Paper), left_out=_rows(read, "left-out", LeftOut)
        ),
        outline=Outline(
            themes=tuple(lines[0].theme for lines in files.values() if lines[0].theme),
            excluded={row.key: row.reason for row in _rows(read, "excluded", _Excluded)},
        ),
        fields=_rows(read, "schema", Field),
        extractions={row.key: row for row in _rows(read, "fields", Extraction)},
        corrections={row.key: row.values for row in _rows(read, "corrections", _Corrected)},
        sections={
            slug: _section(head, lines) for slug, lines in files.items() if (head := lines[0].head)
        },
        rejections=(*_rows(read, "rejections", Rejection), *refused),
    )
    cited = {key for s in survey.sections.values() for claim in s.claims for key in claim.cites}
    if (
        missing := (cited | {*survey.outline.theme_of, *survey.outline.excluded})
        - survey.papers.keys()
    ):
        raise InputError(f'data/papers.jsonl lacks "{min(missing)}". Restore data/ from git.')
    return survey


def dump_generated(pages: Mapping[str, str], struck: Iterable[str]) -> dict[str, str | None]:
    """The pages as generated, which edits are told from. JSON keeps formatters away from them."""
    lines = (_Line(page=page, text=line) for page in pages for line in pages[page].split("\n"))
    return _dump({"generated": lines, "struck": (_Struck(mark=mark) for mark in struck)})


def load_generated(read: Read) -> tuple[dict[str, str], list[str]]:
    pages: dict[str, list[str]] = {}
    for line in _rows(read, "generated", _Line):
        pages.setdefault(line.page, []).append(line.text)
    struck = [row.mark for row in _rows(read, "struck", _Struck)]
    return {page: "\n".join(lines) for page, lines in pages.items()}, struck


def _section_lines(survey: Survey, slug: str, theme: Theme | None) -> Iterator[_SectionLine]:
    section = survey.sections.get(slug)
    yield _SectionLine(theme=theme, head=section and section.model_copy(update={"paragraphs": ()}))
    for paragraph in section.paragraphs if section else ():
        opens = paragraph.model_copy(update={"claims": ()})
        for index, claim in enumerate(paragraph.claims):
            yield _SectionLine(opens=None if index else opens, claim=claim)
    for rejection in survey.rejections:
        if (rejection.stage, rejection.where) == ("write", slug):
            yield _SectionLine(rejection=rejection)


def _section(head: Section, lines: Iterable[_SectionLine]) -> Section:
    paragraphs: list[Paragraph] = []
    for line in lines:
        if line.claim:
            last = line.opens or (paragraphs.pop() if paragraphs else Paragraph())
            paragraphs.append(last.model_copy(update={"claims": (*last.claims, line.claim)}))
    return head.model_copy(update={"paragraphs": tuple(paragraphs)})


def _dump(tables: Mapping[str, Iterable[Frozen]]) -> dict[str, str | None]:
    """An empty table has no file."""
    return {
        f"data/{name}.jsonl": "".join(f"{_line(row)}\n" for row in rows) or None
        for name, rows in tables.items()
    }


def _line(row: Frozen) -> str:
    return json.dumps(row.model_dump(mode="json", exclude_defaults=True), ensure_ascii=False)


def _rows(read: Read, table: str, kind: type[Row]) -> tuple[Row, ...]:
    name = f"data/{table}.jsonl"
    text = read(name) or ""
    lines = enumerate(text.split("\n"), 1)
    return tuple(_parse(kind, name, number, line, text) for number, line in lines if line.strip())


def _parse(kind: type[Row], name: str, number: int, item: str, whole: str) -> Row:
    try:
        return kind.model_validate_json(item)
    except pydantic.ValidationError as error:
        refuse_conflict_markers(name, whole)
        problem = first_problem(error)[1].rstrip(".")
        raise Mistake(name, number, f"damaged ({problem}). Restore it from git.") from None
