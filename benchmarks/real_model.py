"""Build part of the corpus with a real model, and count what the checks did.

REVIEW_DATA=FOLDER python benchmarks/real_model.py FOLDER --base-url URL --model NAME

Replies are cached in FOLDER, so a run can be resumed. Every sentence that the model wrote is
printed beside its evidence, to be read.
"""

import argparse
import json
import os
import shutil
from collections import Counter
from pathlib import Path

import review
from review.cli.terminal import Terminal
from review.extraction.worked import EXAMPLES
from review.llm.cache import Cache
from review.text.words import words


def phrases(text):
    found = words(text)
    return set(zip(found, found[1:], found[2:], found[3:], strict=False))


def keep_accounts(folder):
    """Returns the tokens of each reply that the run uses, even if an earlier run paid for it."""
    used, get, put = {}, Cache.get, Cache.put

    def getting(cache, key):
        if (found := get(cache, key)) is not None:
            used[key] = json.loads((folder / key).read_text())
        return found

    def putting(cache, key, completion):
        used[key] = [completion.tokens.input, completion.tokens.output]
        (folder / key).write_text(json.dumps(used[key]))
        put(cache, key, completion)

    folder.mkdir(exist_ok=True)
    Cache.get, Cache.put = getting, putting
    return used


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--base-url", required=True)
    parser.add_argument("--model", required=True)
    parser.add_argument("--papers", type=int, help="the first N; all by default")
    parser.add_argument("--concurrency", type=int)
    options = parser.parse_args()

    records = review.read(sorted(Path(os.environ["REVIEW_DATA"]).glob("corpus/*.txt")))
    abstracts = [record.abstract for record in records if record.status == "paper"]
    abstracts = abstracts[: options.papers]
    folder, source = options.folder / "survey", options.folder / "abstracts.jsonl"
    folder.mkdir(parents=True, exist_ok=True)
    for path in folder.glob("[!.]*"):  # start afresh, apart from the cache
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    source.write_text("".join(json.dumps({"abstract": text}) + "\n" for text in abstracts))

    tokens = keep_accounts(options.folder / "tokens")
    service = {"model": options.model, "base_url": options.base_url}
    result = review.build(
        source, folder=folder, concurrency=options.concurrency, progress=Terminal(), **service
    )
    survey = result.survey
    claims = [claim for section in survey.sections.values() for claim in section.claims]
    for claim in claims:
        if claim.basis != "quoted":
            print(claim.text, *(f"    {survey.quotation(e)}" for e in claim.evidence), sep="\n")

    # Wording that only the prompt's worked examples have.
    planted = phrases(" ".join(example.abstract for example in EXAMPLES)) - phrases(
        " ".join(abstracts)
    )
    pages = " ".join(page.read_text(encoding="utf-8") for page in folder.rglob("*.md"))
    values = [v for key in survey.papers for found in survey.values(key).values() for v in found]
    counts = {
        "Papers": len(survey.papers),
        "Requests": len(tokens),
        "Tokens in": sum(read for read, _ in tokens.values()),
        "Tokens out": sum(written for _, written in tokens.values()),
        "Fallbacks": sum(extraction.fallback for extraction in survey.extractions.values()),
        "Values kept": len(values),
        "Refused": dict(Counter(rejection.stage for rejection in survey.rejections)),
        "Sentences": dict(Counter(claim.basis for claim in claims)),
        "Judge ignored": any(section.judge_ignored for section in survey.sections.values()),
        "Refusals that copy a worked example": sum(
            bool(planted & phrases(rejection.text)) for rejection in survey.rejections
        ),
        "Phrases of a worked example on the pages": len(planted & phrases(pages)),
        "Findings of `review check`": len(review.check(folder)),
    }
    print("\n| Count | |\n| --- | --- |")
    for name, count in counts.items():
        print(f"| {name} | {count} |")


if __name__ == "__main__":
    main()
