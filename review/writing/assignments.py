"""What a writer is asked to write, and the interface that both writers share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from review.extraction import Highlights, highlights
from review.grounding import Corpus
from review.records import Claim, Paper, Rejection, Span
from review.survey import Survey
from review.text.words import stems
from review.writing.clarity import points_back


@dataclass(frozen=True)
class Brief:
    """A paper as a writer sees it."""

    paper: Paper
    name: str | None  # of the system that it introduces
    findings: tuple[Span, ...] = ()  # where extraction found its findings
    lead: Span | None = None  # a finding chosen for the overview

    @classmethod
    def of(cls, survey: Survey, key: str) -> "Brief":
        paper, values = survey.papers[key], survey.values(key)
        name = survey.name_of(key) if "name" in values else highlights(paper).name
        findings = [span for value in values.get("findings", ()) for span in value.evidence]
        return cls(paper, name if name and name in paper.abstract else None, tuple(findings))

    @property
    def key(self) -> str:
        return self.paper.key

    @property
    def highlights(self) -> Highlights:
        return highlights(self.paper)

    def finding(self, focus: str = "") -> Span | None:
        """The most informative result that reads alone and bears most on the focus."""
        wanted = set(stems(focus))

        def merit(span: Span) -> tuple[int, bool]:
            shared = wanted.intersection(stems(span.of(self.paper.abstract)))
            return len(shared), not points_back(self.paper, span)

        best = [span for span in (self.highlights.finding, *self.highlights.results) if span]
        return self.lead or max(best if wanted else best[:3], key=merit, default=None)


@dataclass(frozen=True)
class Assignment:
    """One paragraph to write."""

    section: str
    topic: str
    briefs: tuple[Brief, ...]
    label: str = ""
    subtheme: str | None = None
    purpose: Literal["work", "overview", "thread"] = "work"
    question: str = ""
    instruction: str = ""
    depth: int = 2  # about this many sentences for each paper
    addition: bool = False  # a small addition to existing prose, to be made in few requests

    @property
    def focus(self) -> str:
        return f"{self.question} {self.instruction}".strip()


@dataclass(frozen=True)
class Side:
    brief: Brief
    spans: tuple[Span, ...]

    @property
    def text(self) -> str:
        return " ".join(span.of(self.brief.paper.abstract) for span in self.spans)


@dataclass(frozen=True)
class Dispute:
    """Sentences of two papers that may contradict each other."""

    section: str
    first: Side
    second: Side
    sure: bool  # clear enough from the wording alone

    @property
    def keys(self) -> set[str]:
        return {self.first.brief.key, self.second.brief.key}


class Writer(Protocol):
    @property
    def models(self) -> tuple[str, ...]:
        """The model's name; nothing for the built-in engine."""

    @property
    def judge_ignored(self) -> bool: ...

    @property
    def rejections(self) -> Sequence[Rejection]: ...

    def replan(self, plans: Sequence[Sequence[Assignment]]) -> list[Assignment]:
        """The final paragraphs, given for each theme a plan made from the papers' words."""

    def write(self, assignments: Sequence[Assignment], library: Corpus) -> list[tuple[Claim, ...]]:
        """The sentences of each paragraph. Every one is quoted or has passed the checks."""

    def confirm(self, disputes: Sequence[Dispute]) -> list[Dispute]:
        """Those that are real disagreements."""
