"""Ask a model for the fields of each paper, and keep what the checks accept."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from review.extraction import replies
from review.extraction.builtin import Extracted, extract_builtin, known_as
from review.extraction.vetting import vet
from review.extraction.worked import EXAMPLES, Example
from review.llm.request import Model, Request
from review.records import Extraction, Field, Paper, Rejection, Value
from review.resources import Templates

_BATCH_CHARACTERS = 16_000
_MOST_WORDS = 25  # that the prompt allows a text answer
Answers = dict[str, Any]  # field name -> what the model wrote


def extract_with_model(
    papers: Iterable[Paper],
    fields: Sequence[Field],
    *,
    model: Model,
    prompts: Templates,
    question: str | None,
) -> Extracted:
    papers = list(papers)
    if not papers or not fields:
        return extract_builtin(papers, fields)
    form = _Form(tuple(fields), prompts, question, model.small)
    waiting = sorted(papers, key=lambda paper: paper.key)  # requests ignore the input's order
    answers: dict[str, Answers] = {}
    beside: dict[str, list[str]] = {}  # the other abstracts that the model saw with each paper

    if not model.small:
        batches = list(_batches(waiting))
        requests = [form.request(batch, several=True) for batch in batches]
        for batch, reply in zip(batches, model.ask(requests, "Extracting fields"), strict=True):
            for paper, found in _answered_once(batch, reply):
                answers[paper.key] = found
                beside[paper.key] = [other.abstract for other in batch if other is not paper]
    if waiting := [paper for paper in waiting if paper.key not in answers]:
        label = "Extracting fields" if model.small else "Extracting fields again, one at a time"
        requests = [form.request([paper], several=False) for paper in waiting]
        for paper, reply in zip(waiting, model.ask(requests, label), strict=True):
            if reply is not None:
                answers[paper.key] = reply.model_dump()

    extractions: list[Extraction] = []
    rejections: list[Rejection] = []
    for paper in papers:
        if paper.key in answers:
            others = beside.get(paper.key, [])
            kept, dropped = vet(paper, fields, answers[paper.key], others, wary=model.small)
            extractions.append(kept)
            rejections += dropped
        else:
            extractions.append(_builtin(paper, fields).model_copy(update={"fallback": True}))
    return Extracted(extractions=tuple(extractions), rejections=tuple(rejections))


def _builtin(paper: Paper, fields: Sequence[Field]) -> Extraction:
    return extract_builtin([paper], fields).extractions[0]


def _batches(papers: Sequence[Paper]) -> Iterator[list[Paper]]:
    batch: list[Paper] = []
    for paper in papers:
        size = sum(len(member.abstract) for member in [*batch, paper])
        if batch and (len(batch) == replies.BATCH or size > _BATCH_CHARACTERS):
            yield batch
            batch = []
        batch.append(paper)
    yield batch


def _answered_once(batch: list[Paper], reply: BaseModel | None) -> Iterator[tuple[Paper, Answers]]:
    items = reply.model_dump()["papers"] if reply else []
    for number, paper in enumerate(batch, 1):
        found = [item for item in items if item[replies.ID] == number]
        if len(found) == 1:
            yield paper, found[0]


@dataclass(frozen=True)
class _Form:
    """What all the requests of one run have in common."""

    fields: tuple[Field, ...]
    prompts: Templates
    question: str | None
    small: bool

    def request(self, papers: Sequence[Paper], *, several: bool) -> Request[BaseModel]:
        reply = (replies.several_papers if several else replies.one_paper)(self.fields)
        messages = self.prompts.messages(
            "extract.jinja",
            fields=self.fields,
            question=self.question,
            several=several,
            examples=self._examples(several),
            papers=papers,
        )
        return Request(
            stage="extract",
            messages=messages,
            reply=reply,
            max_tokens=replies.room(self.fields) * len(papers),
            stand_in=lambda: reply.model_validate(
                _shaped([self._stand_in(paper) for paper in papers], several)
            ),
        )

    def _examples(self, several: bool) -> list[dict[str, str]]:
        """A large model needs one example to see the style; a small one needs both.

        They leave out a user's own fields: any answer shown for those would be a guess.
        """
        known = {field: name for field in self.fields if (name := known_as(field))}

        def answers(example: Example) -> Answers:
            return {
                field.name: example.answers.get(name, [] if field.type == "list" else None)
                for field, name in known.items()
            }

        def answered(example: Example) -> int:
            return sum(name in example.answers for name in known.values())

        shown = EXAMPLES if self.small else [max(EXAMPLES, key=answered)]
        return [
            {
                "abstract": example.abstract,
                "reply": json.dumps(
                    _shaped([answers(example)], several), ensure_ascii=False, separators=(",", ":")
                ),
            }
            for example in shown
            if known
        ]

    def _stand_in(self, paper: Paper) -> Answers:
        values = _builtin(paper, self.fields).values
        return {field.name: _as_answer(field, values[field.name], paper) for field in self.fields}


def _shaped(answers: Sequence[Answers], several: bool) -> Answers:
    if not several:
        return answers[0]
    return {"papers": [{replies.ID: number, **item} for number, item in enumerate(answers, 1)]}


def _as_answer(field: Field, values: Sequence[Value], paper: Paper) -> object:
    """A built-in value as a model would have written it."""
    if field.type == "list":
        return [value.text for value in values]
    if not values:
        return None
    text = values[0].text
    if field.type == "text":
        return " ".join(text.split()[:_MOST_WORDS])
    if field.type == "number":
        return int(re.sub(r"\D", "", text))
    return {"quote": " ".join(values[0].evidence[0].of(paper.abstract).split()[:8]), "answer": text}
