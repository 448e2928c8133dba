"""How busy extraction keeps a scripted server (1 s a request, 16 slots), beside LangExtract.

REVIEW_DATA=FOLDER python benchmarks/throughput.py [--langextract PYTHON] [--papers N]

PYTHON is the interpreter of an environment that has `langextract[openai]`.
"""

import argparse
import gzip
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

from review.extraction import extract_builtin, extract_with_model
from review.extraction.worked import EXAMPLES
from review.llm import DEFAULT_MODEL, Endpoint, Session
from review.progress import Progress
from review.sources import gather, read

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.scripted_server import ScriptedServer  # noqa: E402
from tests.scripted_workloads import FIELDS, PROMPTS, StandIns  # noqa: E402

SLOTS = 16

# At its best: whole abstracts instead of 1,000-character chunks, and one queue for all of them.
LANGEXTRACT = """
import json, sys, time
import langextract as lx
from langextract.factory import ModelConfig

job = json.load(sys.stdin)
shown = [lx.data.Extraction(name, text) for name, text in job["example_values"]]
server = {"base_url": job["url"], "api_key": "unused", "max_workers": job["slots"]}
start = time.monotonic()
documents = lx.extract(
    [lx.data.Document(abstract) for abstract in job["abstracts"]],
    prompt_description=job["prompt"],
    examples=[lx.data.ExampleData(job["example"], shown)],
    config=ModelConfig(model_id=job["model"], provider="openai", provider_kwargs=server),
    max_char_buffer=100_000,
    batch_length=len(job["abstracts"]),
    max_workers=job["slots"],
    show_progress=False,
)
assert any([document.extractions for document in documents])
print(time.monotonic() - start)
"""


def pool(count, folder):
    with gzip.open(Path(os.environ["REVIEW_DATA"]) / "gold" / "pool.jsonl.gz") as lines:
        (folder / "pool.jsonl").write_bytes(b"".join(islice(lines, count)))
    return read(gather([folder / "pool.jsonl"]), progress=Progress()).library.papers


def run_review(papers, cache, *, small):
    script = StandIns(papers, small=small)
    with ScriptedServer(script.reply, latency=1, slots=SLOTS) as server:
        start = time.monotonic()
        session = Session(
            Endpoint.choose(None, server.url),  # as a remembered URL, it is sent no key
            cache=cache,
            prompts=PROMPTS,
            progress=Progress(),
            concurrency=SLOTS,
            max_cost=100,
            small=small,
        )
        model = session.model(DEFAULT_MODEL)
        extract_with_model(papers, FIELDS, model=model, prompts=PROMPTS, question=None)
        return server, time.monotonic() - start


def run_langextract(papers, python):
    found = {
        paper.abstract: [
            {name: " ".join(value.text.split()[:25])}
            for name, values in extraction.values.items()
            for value in values
        ]
        for paper, extraction in zip(
            papers, extract_builtin(papers, FIELDS).extractions, strict=True
        )
    }

    def reply(body):
        abstract = body["messages"][-1]["content"].rpartition("\nQ: ")[2].rpartition("\nA:")[0]
        return {"extractions": found[abstract.strip()]}

    example = EXAMPLES[0]
    answers = [(field.name, example.answers.get(field.name)) for field in FIELDS]
    shown = [(name, as_text(answer)) for name, answer in answers if answer]
    shown.sort(key=lambda value: example.abstract.find(value[1]))  # it wants them in text order
    with ScriptedServer(reply, latency=1, slots=SLOTS) as server:
        job = {
            "url": server.url,
            "model": DEFAULT_MODEL,
            "slots": SLOTS,
            "abstracts": [paper.abstract for paper in papers],
            "prompt": "\n".join(f"{field.name}: {field.question}" for field in FIELDS),
            "example": example.abstract,
            "example_values": shown,
        }
        seconds = subprocess.check_output(
            [python, "-W", "ignore", "-c", LANGEXTRACT],
            input=json.dumps(job).encode(),
            env={"NO_PROXY": "127.0.0.1"},  # nothing ambient, such as a key
        )
        return server, float(seconds)


def as_text(answer):
    if isinstance(answer, dict):
        return answer["quote"]
    return answer[0] if isinstance(answer, list) else answer


def row(name, server, seconds):
    starts, ends = zip(*server.served, strict=True)
    busy = (sum(ends) - sum(starts)) / SLOTS
    sent = sum(usage["prompt_tokens"] for usage in server.usage)
    written = sum(usage["completion_tokens"] for usage in server.usage)
    print(
        f"| {name} | {len(server.requests):,} | {sent:,} | {written:,} | {seconds:.1f} s "
        f"| {busy / (max(ends) - min(starts)):.0%} | {busy / seconds:.0%} |",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--langextract", metavar="PYTHON")
    parser.add_argument("--papers", type=int, default=500)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        papers = pool(options.papers, folder)
        print(
            f"| {len(papers):,} abstracts | Requests | Tokens in | Tokens out | Wall time "
            "| Slots busy, first to last request | Slots busy, whole call |"
        )
        print("|---" * 7 + "|")
        row("review", *run_review(papers, folder / "large", small=False))
        row("review, one abstract a request", *run_review(papers, folder / "small", small=True))
        if options.langextract:
            row("LangExtract", *run_langextract(papers, options.langextract))


if __name__ == "__main__":
    main()
