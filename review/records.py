"""The frozen records that pass between stages and are stored in a survey's data folder."""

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


class Theme(Frozen):
    slug: str
    title: str
    description: str = ""
    papers: tuple[str, ...] = ()  # keys of the papers that are in none of the sub-themes
    subthemes: tuple["Theme", ...] = ()  # one level deep
    instruction: str = ""  # what its author asked of this section
    model: str | None = None  # writes this section instead of the survey's model

    @property
    def all_papers(self) -> tuple[str, ...]:
        return self.papers + tuple(key for sub in self.subthemes for key in sub.papers)


class Outline(Frozen):
    themes: tuple[Theme, ...] = ()
    excluded: dict[str, str] = {}  # key -> reason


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
    """The prose of a theme, the overview or the closing section, and what it was written from."""

    slug: str
    paragraphs: tuple[Paragraph, ...] = ()
    model: str | None = None  # None: the built-in engine
    judge_ignored: bool = False  # the judge passed claims known to be false

    @property
    def claims(self) -> tuple[Claim, ...]:
        return tuple(claim for paragraph in self.paragraphs for claim in paragraph.claims)
