"""Scripted replies of a realistic size, for the benchmarks of cost and throughput."""

import re
from pathlib import Path

from review.extraction import extract_with_model, load_schema
from review.grounding.controls import true_claims
from review.llm import DEFAULT_MODEL
from review.resources import Templates
from tests.scripted_models import Competent, fill, sentences_of, stage

FIELDS = load_schema("general", Path())
PROMPTS = Templates("prompts")
DRAFTED, REWRITTEN = "As one study reports,", "As one paper reports,"


class StandIns:
    """Answers each extraction request for these papers with the built-in engine's values."""

    name = DEFAULT_MODEL

    def __init__(self, papers, *, small):
        self.small = small
        self.replies = {}
        extract_with_model(papers, FIELDS, model=self, prompts=PROMPTS, question=None)

    def ask(self, requests, label):
        replies = [request.stand_in() for request in requests]
        for request, reply in zip(requests, replies, strict=True):
            self.replies[request.messages[-1][1]] = reply.model_dump(by_alias=True)
        return replies

    def reply(self, body):
        return self.replies[body["messages"][-1]["content"]]


class Wordy(Competent):
    """Fills what the built-in engine can, and writes as many sentences as it is allowed.

    If `harsh`, it refuses every first draft as the judge, so that all the work is done twice.
    """

    def __init__(self, papers, *, harsh):
        self._harsh = harsh
        self._extractions = StandIns(papers, small=False)
        sentences = [text for paper in papers for text in sentences_of(paper.abstract)]
        self._true = {claim for text in sentences for claim in true_claims(text)}

    def __call__(self, body):
        answer = self._extractions.reply if stage(body) == "extract" else super().__call__
        return answer(body)

    def write(self, prompt, schema, opening=DRAFTED):
        papers = re.findall(r"^\[(\d+)\](?:[^:\n]{1,60}:)? (.*)$", prompt, re.M)
        sentences = [
            {"papers": [int(number)], "text": f"{opening} {true_claims(sentence)[0]}"}
            for number, text in papers
            for sentence in sentences_of(text)
        ]
        for sentence in sentences:
            sentence["text"] = re.sub(r", ([A-Z])(?=[a-z]* )", lower, sentence["text"], count=1)
        return {"sentences": sentences[: schema["properties"]["sentences"]["maxItems"]]}

    def rewrite(self, prompt, schema):
        return self.write(prompt, schema, REWRITTEN)

    def judge(self, prompt, schema):
        accepted = REWRITTEN if self._harsh else (DRAFTED, REWRITTEN)
        claims = re.findall(r"^Claim \d+: (.*)$", prompt, re.M)
        return {"supported": [text in self._true or text.startswith(accepted) for text in claims]}

    def plan(self, prompt, schema):
        numbers = [int(number) for number in re.findall(r"^(\d+)\. ", prompt, re.M)]
        groups = [numbers[start : start + 3] for start in range(0, len(numbers), 3)]
        return {"lines": [{"label": "A label of five words", "papers": each} for each in groups]}

    def group(self, prompt, schema):
        return fill(schema, " ".join(["word"] * 16))  # between a title and a description


def lower(match):
    return match[0].lower()
