"""Tokens for each paper in a standard build of the corpus, as a hosted model would be asked.

REVIEW_DATA=FOLDER python benchmarks/cost.py

The requests are real and the replies scripted. Both are counted with GPT-2's tokenizer.
"""

import os
import re
import sys
import tempfile
from pathlib import Path

from huggingface_hub import hf_hub_download
from throughput import FIELDS, PROMPTS, StandIns
from tokenizers import Tokenizer

import review
from review.extraction import extract_with_model
from review.grounding.controls import true_claims
from review.llm import DEFAULT_MODEL
from review.llm.schema import compact

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.scripted_models import Competent, fill, sentences_of, stage  # noqa: E402
from tests.scripted_server import Says, ScriptedServer, schema_of  # noqa: E402

SOURCES = sorted(Path(os.environ["REVIEW_DATA"]).glob("corpus/*.txt"))
GPT2 = Tokenizer.from_file(hf_hub_download("openai-community/gpt2", "tokenizer.json")).compile()
PER_MESSAGE = 4  # tokens for the role and its delimiters
STAGES = ("group", "extract", "write", "judge")
DRAFTED, REWRITTEN = "As one study reports,", "As one paper reports,"


def count(text):
    return len(GPT2.encode(text).ids)


class Scripted(Competent):
    """Fills what the built-in engine can, and writes as many sentences as it is allowed.

    If `harsh`, it refuses every first draft as the judge, so that all the work is done twice.
    """

    def __init__(self, papers, *, harsh):
        self._harsh = harsh
        self._extractions = StandIns(small=False)
        extract_with_model(papers, FIELDS, model=self._extractions, prompts=PROMPTS, question=None)
        sentences = [text for paper in papers for text in sentences_of(paper.abstract)]
        self._true = {claim for text in sentences for claim in true_claims(text)}

    def __call__(self, body):
        answer = self._extractions.reply if stage(body) == "extract" else super().__call__
        reply = compact(answer(body))
        read = sum(count(message["content"]) + PER_MESSAGE for message in body["messages"])
        read += count(compact(schema_of(body)))
        return Says(reply, usage={"prompt_tokens": read, "completion_tokens": count(reply)})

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


def row(name, result):
    papers = len(result.survey.papers)
    tokens = {each.stage: each.input_tokens + each.output_tokens for each in result.usage}
    claims = [claim for section in result.survey.sections.values() for claim in section.claims]
    cells = [
        sum(claim.basis == "judged" for claim in claims),
        sum(rejection.stage == "write" for rejection in result.survey.rejections),
        sum(each.requests for each in result.usage),
        sum(each.input_tokens for each in result.usage),
        sum(each.output_tokens for each in result.usage),
        *(tokens.get(each, 0) / papers for each in STAGES),
        sum(tokens.values()) / papers,
    ]
    cost = sum(each.cost for each in result.usage)
    print(f"| {name} | {' | '.join(f'{cell:,.0f}' for cell in cells)} | ${cost:.3f} |", flush=True)


def main():
    columns = ["Judged", "Refused", "Requests", "In", "Out", *STAGES, "A paper", "Price"]
    print(f"| | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    with tempfile.TemporaryDirectory() as scratch, ScriptedServer(None) as server:

        def build(folder, **options):
            service = {"model": DEFAULT_MODEL, "base_url": server.url}
            return review.build(SOURCES, folder=Path(scratch, folder), **service, **options)

        estimate = build("estimate", dry_run=True)
        row("`--dry-run`", estimate)
        for name, harsh in (("First drafts accepted", False), ("First drafts refused", True)):
            server.reply = Scripted(estimate.survey.library.papers, harsh=harsh)
            row(name, build(name))


if __name__ == "__main__":
    main()
