"""The frozen records that pass between stages and are stored in a survey's data folder."""

from collections.abc import Collection, Iterator
from typing import Literal

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


# Reading


class Author(Frozen):
    family: str
    given: str | None = None


class Origin(Frozen):
    """Where a record was read. `file` is a short name, never an absolute path."""

    file: str
    position: int  # the first record of a file is 1


class Paper(Frozen):
    key: str
    abstract: str  # clean text on one line; every Span points into it
    title: str | None = None
    authors: tuple[Author, ...] = ()
    year: int | None = None
    venue: str | None = None
    doi: str | None = None
    arxiv: str | None = None
    url: str | None = None
    origins: tuple[Origin, ...] = ()  # one for each record merged into this paper

    @property
    def byline(self) -> str | None:
        """How prose names the paper: "Wilson et al. (2024)"."""
        names = [author.family for author in self.authors]
        if not names:
            return None
        who = " and ".join(names) if len(names) < 3 else f"{names[0]} et al."
        return f"{who} ({self.year})" if self.year else who

    def opening(self, words: int = 10) -> str:
        """The first words of the abstract, which stand in for a missing title."""
        start = " ".join(self.abstract.split(" ", words)[:words])[: 12 * words]
        return start if start == self.abstract else start.rstrip(",;:.") + "…"


class LeftOut(Frozen):
    """A record that is in no paper, or (without a position) a whole file that was skipped."""

    file: str
    position: int | None = None
    title: str | None = None
    reason: str


class Library(Frozen):
    """Every record read: each is an origin of one paper, or is left out."""

    papers: tuple[Paper, ...] = ()
    left_out: tuple[LeftOut, ...] = ()


# Grouping

SLUG = r"[a-z0-9][a-z0-9_-]{0,99}"
RESERVED_SLUGS = ("overview", "themes", "closing", "method", "references", "index")


class Theme(Frozen):
    slug: str
    title: str
    description: str = ""
    papers: tuple[str, ...] = ()  # keys of the papers that are in none of the sub-themes
    subthemes: tuple["Theme", ...] = ()  # one level deep
    instruction: str = ""  # what its author asked of this section

    @property
    def all_papers(self) -> tuple[str, ...]:
        return self.papers + tuple(key for sub in self.subthemes for key in sub.papers)


class Outline(Frozen):
    themes: tuple[Theme, ...] = ()
    excluded: dict[str, str] = {}  # key -> reason

    @property
    def theme_of(self) -> dict[str, Theme]:
        """Each paper's top-level theme."""
        return {key: theme for theme in self.themes for key in theme.all_papers}

    @property
    def every_theme(self) -> tuple[Theme, ...]:
        """Themes and sub-themes, in reading order."""
        return tuple(each for theme in self.themes for each in (theme, *theme.subthemes))

    def without(self, keys: Collection[str], keep: str = "") -> "Outline":
        """Without these papers, or the themes that they leave empty, apart from the slug `keep`."""

        def remaining(themes: tuple[Theme, ...]) -> Iterator[Theme]:
            for theme in themes:
                papers = tuple(key for key in theme.papers if key not in keys)
                subthemes = tuple(remaining(theme.subthemes))
                if papers or subthemes or not theme.all_papers or theme.slug == keep:
                    yield theme.model_copy(update={"papers": papers, "subthemes": subthemes})

        excluded = {key: reason for key, reason in self.excluded.items() if key not in keys}
        return Outline(themes=tuple(remaining(self.themes)), excluded=excluded)


# Extracting


class Span(Frozen):
    """A stretch of an abstract, usually one sentence."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]


class Field(Frozen):
    """One question asked of every abstract. A schema is a sequence of these."""

    name: str
    question: str
    type: Literal["text", "number", "yes/no", "choice", "list"] = "text"
    choices: tuple[str, ...] = ()
    in_table: bool = True  # otherwise shown only on the evidence pages

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


class Value(Frozen):
    text: str
    evidence: tuple[Span, ...] = ()
    quoted: bool = False  # the abstract's own words, to be shown in quotation marks
    corrected: bool = False  # set by a person


class Extraction(Frozen):
    key: str
    # Field name -> its values: none when not stated, several only for a list.
    values: dict[str, tuple[Value, ...]] = {}
    fallback: bool = False  # the model's replies were invalid, so the built-in engine answered


class Rejection(Frozen):
    """Something that a model wrote and the checks refused. Never shown on a page."""

    stage: Literal["group", "extract", "write"]
    where: str  # a paper's key or a theme's slug
    text: str
    reason: str


# Writing


class Evidence(Frozen):
    key: str
    span: Span


class Claim(Frozen):
    """One sentence of prose, as plain text, with what it rests on."""

    text: str
    evidence: tuple[Evidence, ...]
    basis: Literal["quoted", "rules", "judged"]

    @property
    def cites(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(item.key for item in self.evidence))


class Paragraph(Frozen):
    kind: Literal["work", "disagreement", "open"] = "work"
    subtheme: str | None = None  # slug
    label: str = ""  # names a line of work
    claims: tuple[Claim, ...] = ()


class Section(Frozen):
    """The prose of a theme, the overview or the closing section, and who wrote it."""

    slug: str
    paragraphs: tuple[Paragraph, ...] = ()
    models: tuple[str, ...] = ()  # that wrote or revised it; none for the built-in engine
    judge_ignored: bool = False  # the judge passed claims known to be false

    @property
    def claims(self) -> tuple[Claim, ...]:
        return tuple(claim for paragraph in self.paragraphs for claim in paragraph.claims)
