"""Render a survey's Markdown through the templates."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from review.extraction import needs_model
from review.records import Claim, Paper, Section, Value
from review.render import counts, paging
from review.render.bibtex import to_bibtex
from review.render.escaping import Markdown, escape, link_target, printable
from review.render.figure import render_figure
from review.resources import Templates
from review.survey import BUILT_IN, CLOSING, OVERVIEW, Survey
from review.text.wording import listed, plural

NOTHING = "—"  # in a table cell


class Renderer:
    def __init__(self, survey: Survey, folder: Path | None = None) -> None:
        self._survey, self._folder = survey, folder
        self._references: dict[str, str] = {}
        self._templates = Templates(
            "templates",
            folder,
            finalize=printable,
            filters={
                "anchor": Markdown,
                "cell": cell,
                "cite": lambda key: Markdown(f"[^{key}]"),
                "cited": _cited,
                "described": lambda key: Markdown(self._describe(key)),
                "link": link_target,
                "listed": listed,
                "paper_label": lambda key: paper_label(survey, key),
                "plural": plural,
                "quotation": survey.quotation,
                "bases": lambda section: Counter(claim.basis for claim in section.claims),
            },
        )

    def pages(self) -> dict[str, str]:
        """The pages that people read and edit, by path."""
        survey = self._survey
        text = self._templates.render(
            "survey.md.jinja",
            **self._context,
            count=lambda theme: counts.count(survey, theme.all_papers),
            totals=counts.count(survey, list(survey.outline.theme_of), in_themes=2),
            newest=counts.newest_theme(survey),
            columns=[f for f in survey.fields if f.in_table and f.name != "name"],
            files=sorted(survey.recipe.sources),
            records=sum(len(paper.origins) for paper in survey.library.papers),
            fallbacks=sum(extraction.fallback for extraction in survey.extractions.values()),
            unfilled=needs_model(survey.fields) if self._context["built_in"] else (),
        )
        return paging.split_survey(text, survey.outline, self._with_references)

    def companions(self) -> dict[str, str]:
        """The files that are only ever generated: evidence, bibliography and figure."""
        survey = self._survey
        files = {
            "references.bib": to_bibtex([survey.papers[key] for key in survey.outline.theme_of]),
            "themes.svg": render_figure(survey, self._folder),
        }
        subjects = [(theme.slug, theme.title, theme.all_papers) for theme in survey.themes]
        for slug, title, keys in [
            *subjects,
            (OVERVIEW, "Overview", ()),
            (CLOSING, "Across themes", ()),
        ]:
            written = [c for c in self._section(slug).claims if c.basis != "quoted"]
            if keys or written:
                text = self._templates.render(
                    "evidence.md.jinja", **self._context, title=title, keys=keys, claims=written
                )
                files |= paging.split_evidence(f"evidence/{slug}", text)
        return files

    def reference(self, key: str) -> str | None:
        """The footnote that defines a citation, for any paper that has been read."""
        return f"[^{key}]: {self._describe(key)}" if key in self._survey.papers else None

    @cached_property
    def _context(self) -> dict[str, object]:
        settings = self._survey.recipe.settings
        return {
            "survey": self._survey,
            "settings": settings,
            "built_in": settings.model == BUILT_IN,
            "theme_of": self._survey.outline.theme_of,
            "section_of": self._section,
        }

    def _section(self, slug: str) -> Section:
        return self._survey.sections.get(slug) or Section(slug=slug)

    def _describe(self, key: str) -> str:
        if key not in self._references:
            paper = self._survey.papers[key]
            text = self._templates.render(
                "reference.md.jinja", paper=paper, authors=_authors(paper)
            )
            self._references[key] = " ".join(text.split())
        return self._references[key]

    def _with_references(self, text: str) -> str:
        references = filter(None, map(self.reference, sorted(set(paging.CITATION.findall(text)))))
        return "\n\n".join(filter(None, (text.rstrip(), "\n".join(references)))) + "\n"


def paper_label(survey: Survey, key: str) -> str:
    """A short way to recognise a paper."""
    paper = survey.papers[key]
    known_as = ", ".join(filter(None, (survey.name_of(key), paper.byline)))
    return known_as or paper.title or f"“{paper.opening(7)}”"


def cell(values: Sequence[Value]) -> str:
    return "; ".join(f"“{v.text}”" if v.quoted else v.text for v in values) or NOTHING


def _cited(claim: Claim) -> Markdown:
    return Markdown(escape(claim.text) + "".join(f"[^{key}]" for key in claim.cites))


def _authors(paper: Paper) -> str:
    names = [" ".join(filter(None, (author.given, author.family))) for author in paper.authors]
    return f"{', '.join(names[:3])} et al." if len(names) > 6 else listed(names)
