"""Work out what a build must redo, and why. `review status` prints the reasons."""

from collections.abc import Iterator
from dataclasses import dataclass

from review.records import Field, Theme
from review.survey import BUILT_IN, Recipe, Survey
from review.writing import Job

_PROMPTS = {
    "extract": ("extract",),
    "write": ("plan", "write", "rewrite", "judge", "disagreements"),
}
# The settings that each stage's results depend on, with a model and without.
_WITH_MODEL = {"extract": ("model", "question"), "write": ("model", "question", "length", "judge")}
_BUILT_IN = {"extract": ("model",), "write": ("model", "question", "length")}


@dataclass(frozen=True)
class Staleness:
    previous: Survey | None
    wanted: Survey
    refresh: bool = False  # also redo what an upgrade of the program has made stale

    def reason_for_all(self, stage: str) -> str | None:
        """Why everything that a stage made is stale, if it is."""
        if self.previous is None:
            return "this is the first build"
        old, new = self.previous.recipe, self.wanted.recipe
        built_in = new.settings.model == BUILT_IN
        for name in (_BUILT_IN if built_in else _WITH_MODEL)[stage]:
            if getattr(old.settings, name) != getattr(new.settings, name):
                return f"the {name} changed"
        for name in () if built_in else (f"prompts/{prompt}.jinja" for prompt in _PROMPTS[stage]):
            differs = old.files.get(name) != new.files.get(name)
            if differs and (self.refresh or name not in self.upgraded_files):
                return f"{name} changed"
        if built_in and self.refresh and old.version != new.version:
            return "the built-in engine changed"
        return None

    @property
    def asks_for_other_themes(self) -> bool:
        """A new number of themes is a request to regroup; repeating the old command is not."""
        count = self.wanted.recipe.settings.themes
        if count is None or self.previous is None:
            return False
        return count not in (self.previous.recipe.settings.themes, len(self.wanted.themes))

    @property
    def upgraded_files(self) -> list[str]:
        """Prompts and templates that differ because the program does, not by the user's hand."""
        if self.previous is None:
            return []
        old, new = self.previous.recipe, self.wanted.recipe
        names = {*old.files, *new.files} - {*old.own_files, *new.own_files}
        return sorted(name for name in names if old.files.get(name) != new.files.get(name))

    @property
    def held_back(self) -> bool:
        """Whether the survey was made by another version of the program, and stays as it was."""
        if self.previous is None or self.refresh:
            return False
        return (
            bool(self.upgraded_files) or self.previous.recipe.version != self.wanted.recipe.version
        )

    def recipe(self) -> Recipe:
        """What to record. Whatever is held back stays marked as made the old way."""
        new = self.wanted.recipe
        if self.previous is None or not self.held_back:
            return new
        old, upgraded = self.previous.recipe, self.upgraded_files
        files = {name: d for name, d in new.files.items() if name not in upgraded}
        files |= {name: d for name, d in old.files.items() if name in upgraded}
        return new.model_copy(update={"version": old.version, "files": dict(sorted(files.items()))})

    def extractions(self) -> dict[tuple[Field, ...], list[str]]:
        """The keys of the papers to ask about, by the fields that they lack."""
        wanted, previous = self.wanted, self.previous
        everything = previous is None or self.reason_for_all("extract")
        asked = (
            {(f.name, f.question, f.type, f.choices) for f in previous.fields}
            if previous
            else set()
        )
        work: dict[tuple[Field, ...], list[str]] = {}
        for key, paper in wanted.papers.items():
            if key in wanted.outline.excluded:
                continue
            old = previous.papers.get(key) if previous else None
            current = not everything and old and old.abstract == paper.abstract
            held = wanted.extractions[key].values if current and key in wanted.extractions else {}
            fields = tuple(
                field
                for field in wanted.fields
                if field.name not in held
                or (field.name, field.question, field.type, field.choices) not in asked
            )
            if fields:
                work.setdefault(fields, []).append(key)
        return work

    def settled(self) -> frozenset[str]:
        """Papers in the survey that prose would speak of exactly as before."""
        old, new = self.previous, self.wanted
        if old is None:
            return frozenset()

        def spoken_of(survey: Survey, key: str) -> object:
            paper = survey.papers[key]
            return paper.abstract, paper.byline, survey.corrections.get(key, {}).get("name")

        both = old.outline.theme_of.keys() & new.outline.theme_of.keys()
        return frozenset(key for key in both if spoken_of(old, key) == spoken_of(new, key))

    def unmoved(self) -> frozenset[str]:
        """Settled papers that are also in the same theme, as the overview names it."""
        was = self.previous.outline.theme_of if self.previous else {}
        now = self.wanted.outline.theme_of
        return frozenset(key for key in self.settled() if was[key].slug == now[key].slug)

    def sections(self) -> Iterator[tuple[Job, str]]:
        """The sections to write or revise, each with the reason."""
        before = {theme.slug: theme for theme in self.previous.themes} if self.previous else {}
        settled, for_all = self.settled(), self.reason_for_all("write")
        for theme in self.wanted.themes:
            old, section = before.get(theme.slug), self.wanted.sections.get(theme.slug)
            if for_all or old is None or section is None:
                yield Job(theme), for_all or "it is new"
            elif old.instruction != theme.instruction:
                yield Job(theme), "its instruction changed"
            else:
                was, now = _places(old), _places(theme)
                stayed = frozenset(key for key, _ in was & now) & settled
                counts = {
                    "joined": len(now - was),
                    "left": len(was - now),
                    "changed": len(was & now) - len(stayed),
                }
                if reason := ", ".join(f"{n} {what}" for what, n in counts.items() if n):
                    yield (
                        Job(theme, section if stayed else None, stayed),
                        f"of its papers, {reason}",
                    )


def _places(theme: Theme) -> set[tuple[str, str]]:
    return {(key, part.slug) for part in (theme, *theme.subthemes) for key in part.papers}
