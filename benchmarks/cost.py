"""Tokens for each paper in a standard build of the corpus, as a hosted model would be asked.

REVIEW_DATA=FOLDER python benchmarks/cost.py

The requests are real and the replies scripted. Both are counted with GPT-2's tokenizer.
"""

import os
import sys
import tempfile
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import review
from review.llm import DEFAULT_MODEL
from review.llm.schema import compact

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.scripted_server import Says, ScriptedServer, schema_of  # noqa: E402
from tests.scripted_workloads import Wordy  # noqa: E402

SOURCES = sorted(Path(os.environ["REVIEW_DATA"]).glob("corpus/*.txt"))
GPT2 = Tokenizer.from_file(hf_hub_download("openai-community/gpt2", "tokenizer.json")).compile()
PER_MESSAGE = 4  # tokens for the role and its delimiters
STAGES = ("group", "extract", "write", "judge")


def count(text):
    return len(GPT2.encode(text).ids)


def counted(script):
    """The same replies, with the usage that a hosted model would report."""

    def answer(body):
        reply = compact(script(body))
        read = sum(count(message["content"]) + PER_MESSAGE for message in body["messages"])
        read += count(compact(schema_of(body)))
        return Says(reply, usage={"prompt_tokens": read, "completion_tokens": count(reply)})

    return answer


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
            server.reply = counted(Wordy(estimate.survey.library.papers, harsh=harsh))
            row(name, build(name))


if __name__ == "__main__":
    main()
