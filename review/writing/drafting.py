"""The requests that ask a model for prose, and the shapes of its replies."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from review.llm.request import Request
from review.records import Span
from review.resources import Templates
from review.writing.assignments import Assignment, Brief
from review.writing.quoting import quote

MOST_CITATIONS = 4


class Sentence(BaseModel):
    # Papers come first, so that a model commits to its sources before it writes.
    papers: list[int]
    text: str


class Draft(BaseModel):
    sentences: list[Sentence]


class Line(BaseModel):
    label: str
    papers: list[int] = Field(max_length=5)


class Plan(BaseModel):
    lines: list[Line] = Field(max_length=12)


class Disagreements(BaseModel):
    pairs: list[int] = Field(max_length=8)


@cache
def _draft_of(papers: int, sentences: int) -> type[Draft]:
    """Left a free choice of numbers, a small model cites paper -1 and writes until cut off."""
    number: Any = Literal[tuple(range(1, papers + 1))]
    cited: Any = (list[number], Field(min_length=1, max_length=min(papers, MOST_CITATIONS)))
    sentence: Any = create_model("Sentence", __base__=Sentence, papers=cited)
    drafted: Any = (list[sentence], Field(max_length=sentences))
    return create_model("Draft", __base__=Draft, sentences=drafted)


def plan_request(prompts: Templates, plan: Sequence[Assignment]) -> Request[Plan]:
    briefs = [brief for assignment in plan for brief in assignment.briefs]
    papers = [
        brief.paper.title or _texts(brief, [brief.highlights.contribution])[0] for brief in briefs
    ]
    messages = prompts.messages("plan.jinja", papers=papers, **_steering(plan[0]))
    lines = [Line(label=a.label, papers=[briefs.index(b) + 1 for b in a.briefs][:5]) for a in plan]
    return Request("write", messages, Plan, 60 + 20 * len(briefs), lambda: Plan(lines=lines[:12]))


def write_request(prompts: Templates, assignment: Assignment) -> Request[Draft]:
    papers = _material(assignment)
    count = _sentences_wanted(assignment)
    messages = prompts.messages(
        "write.jinja",
        papers=papers,
        label=assignment.label,
        purpose=assignment.purpose,
        sentences=count,
        **_steering(assignment),
    )
    reply = _draft_of(len(papers), count)

    def stand_in() -> Draft:  # a dry run checks and judges it as it would real prose
        plausible = [
            {"papers": [number], "text": quote(brief, span).text}
            for number, brief in enumerate(assignment.briefs, 1)
            for span in (brief.finding(), brief.highlights.contribution)
            if span
        ]
        return reply.model_validate({"sentences": plausible[:count]})

    return Request("write", messages, reply, 60 + 100 * count, stand_in)


def rewrite_request(
    prompts: Templates, assignment: Assignment, failures: Sequence[tuple[Sentence, str]]
) -> Request[Draft]:
    cited = {number for sentence, _ in failures for number in sentence.papers}
    papers = [paper for paper in _material(assignment) if paper["number"] in cited]
    messages = prompts.messages("rewrite.jinja", papers=papers, failures=failures)
    reply = _draft_of(len(assignment.briefs), len(failures))
    return Request("write", messages, reply, 60 + 100 * len(failures))


def disagreement_request(
    prompts: Templates, pairs: Sequence[tuple[str, str]]
) -> Request[Disagreements]:
    messages = prompts.messages("disagreements.jinja", pairs=pairs)
    return Request("write", messages, Disagreements, 60, lambda: Disagreements(pairs=[]))


def _sentences_wanted(assignment: Assignment) -> int:
    if assignment.purpose == "overview":
        return 1
    papers = len(assignment.briefs)
    return min(papers + (assignment.depth > 1) + papers // 2 * (assignment.depth > 2), 10)


def _steering(assignment: Assignment) -> dict[str, str]:
    return {
        "topic": assignment.topic,
        "question": assignment.question,
        "instruction": assignment.instruction,
    }


def _material(assignment: Assignment) -> list[dict[str, object]]:
    """Writers see the abstracts' own sentences, so that no paraphrase is paraphrased again."""
    papers: list[dict[str, object]] = []
    for number, brief in enumerate(assignment.briefs, 1):
        spans = [brief.highlights.contribution, brief.finding(assignment.focus)]
        if assignment.depth > 1:
            spans += brief.findings[:1]
        if assignment.depth > 2:
            spans += [brief.highlights.method, brief.highlights.limitation]
        name = ", ".join(filter(None, (brief.name, brief.paper.byline)))
        papers.append({"number": number, "name": name, "sentences": _texts(brief, spans)})
    return papers


def _texts(brief: Brief, spans: Sequence[Span | None]) -> list[str]:
    in_order = sorted({span for span in spans if span}, key=lambda span: (span.start, span.end))
    return [span.of(brief.paper.abstract) for span in in_order]
