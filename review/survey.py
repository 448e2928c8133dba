"""A whole survey as typed data, with the settings that it is made from."""

from functools import cached_property
from typing import Literal

import pydantic

from review.records import (
    Evidence,
    Extraction,
    Field,
    Frozen,
    Library,
    Outline,
    Paper,
    Rejection,
    Section,
    Theme,
    Value,
)

Length = Literal["brief", "standard", "full"]
Corrections = dict[str, dict[str, tuple[Value, ...]]]  # key -> field name -> values

BUILT_IN = "none"  # the model name that selects the built-in engine
OVERVIEW = "overview"
CLOSING = "closing"


class Settings(Frozen):
    """What review.toml remembers."""

    sources: tuple[str, ...] = ()  # relative to the survey folder
    title: str = "Literature survey"
    question: str = ""
    length: Length = "standard"
    themes: int | None = pydantic.Field(default=None, ge=1)
    schema_name: str = pydantic.Field(default="general", alias="schema")
    model: str = pydantic.Field(default=BUILT_IN, min_length=1)
    base_url: str | None = None
    judge: str = "model"
    embedder: str | None = None
    columns: dict[str, str] = {}

    @property
    def lasting(self) -> "Settings":
        """Without the places of things, which can change while the survey does not."""
        return self.model_copy(update={"sources": (), "base_url": None})


class Recipe(Frozen):
    """What the survey was last built from. A build redoes whatever has changed since."""

    settings: Settings
    version: str
    sources: dict[str, str] = {}  # file name -> digest
    files: dict[str, str] = {}  # prompt or template -> digest
    own_files: tuple[str, ...] = ()  # those of which the survey folder has its own copy
    grouped_by: str | None = None  # an embedding model, "none" for words, None for a person


class Survey(Frozen):
    """Everything that the pages are rendered from."""

    recipe: Recipe
    library: Library
    outline: Outline
    fields: tuple[Field, ...]
    extractions: dict[str, Extraction] = {}
    corrections: Corrections = {}
    sections: dict[str, Section] = {}
    rejections: tuple[Rejection, ...] = ()

    @property
    def title(self) -> str:
        return self.recipe.settings.title

    @cached_property
    def papers(self) -> dict[str, Paper]:
        """Every paper read, by key, excluded ones too."""
        return {paper.key: paper for paper in self.library.papers}

    @property
    def themes(self) -> tuple[Theme, ...]:
        """The top-level themes that hold papers."""
        return tuple(theme for theme in self.outline.themes if theme.all_papers)

    def values(self, key: str) -> dict[str, tuple[Value, ...]]:
        """A paper's values for each field, with people's corrections applied."""
        found = self.extractions[key].values if key in self.extractions else {}
        corrected = self.corrections.get(key, {})
        return {f.name: corrected.get(f.name, found.get(f.name, ())) for f in self.fields}

    def name_of(self, key: str) -> str | None:
        """The name of the system that a paper introduces."""
        names = self.values(key).get("name")
        return names[0].text if names else None

    def quotation(self, evidence: Evidence) -> str:
        return f"“{evidence.span.of(self.papers[evidence.key].abstract)}”"

    def with_(self, **changes: object) -> "Survey":
        # Not model_copy, which would carry cached properties over.
        return Survey.model_validate(
            {name: getattr(self, name) for name in Survey.model_fields} | changes
        )
