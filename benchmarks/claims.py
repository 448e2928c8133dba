"""How many faults the checks flag, and how many faithful sentences they flag with them.

    REVIEW_DATA=FOLDER python benchmarks/claims.py [--judge]

`--judge` adds the local entailment model, which needs the `judge` extra.
"""

import argparse
import json
import os
import re
import time
from pathlib import Path

from review.grounding import Corpus, LocalJudge, audit, check_sentence
from review.grounding.audit import evidence_text
from review.records import Paper
from review.text.words import stems

DATA = Path(os.environ["REVIEW_DATA"])


def gold(name):
    return [json.loads(line) for line in (DATA / "gold" / name).read_text("utf-8").splitlines()]


def overlap_accepts(text, papers):
    """The baseline: the abstracts have every number, and at least half of the words."""
    source = " ".join(paper.abstract for paper in papers)
    said = set(stems(text))
    numbers = set(re.findall(r"\d+(?:\.\d+)?", text)) <= set(re.findall(r"\d+(?:\.\d+)?", source))
    return numbers and len(said & set(stems(source))) >= len(said) / 2


def run(claims, judge, library=None):
    """For each check, whether it accepts each (text, papers). Also what the rules let through."""
    accepted = {"Word overlap": [overlap_accepts(*claim) for claim in claims]}
    if library:
        accepted["Rules, cited papers only"] = [check_sentence(*claim).ok for claim in claims]
    verdicts = [check_sentence(*claim, library=library) for claim in claims]
    accepted["Rules"] = [verdict.ok for verdict in verdicts]
    passed = [(text, v, papers) for (text, papers), v in zip(claims, verdicts, strict=True) if v.ok]
    if judge:
        answers = iter(judge.supports([(evidence_text(*claim), claim[0]) for claim in passed]))
        accepted["Rules and local judge"] = [v.ok and next(answers) for v in verdicts]
    accepted["Close wording only"] = [verdict.close for verdict in verdicts]
    return accepted, passed


def table(title, groups, results):
    print(f"| {title} |", " | ".join(results), "|")
    print("|---" * (len(results) + 1) + "|")
    for name, members in groups.items():
        counts = [sum(result[n] for n in members) for result in results.values()]
        cells = (f"{count / len(members):.0%} ({count})" for count in counts)
        print(f"| {name} ({len(members)}) |", " | ".join(cells), "|")
    print()


def survey_sentences(judge):
    rows = gold("survey-sentences.jsonl")
    (file,) = {row["file"] for row in rows}
    blocks = (DATA / "corpus" / file).read_text("utf-8").split("\n\n")
    papers = [Paper(key=f"p{n}", abstract=" ".join(text.split())) for n, text in enumerate(blocks)]
    claims = [(row["sentence"], [papers[n] for n in row["abstracts"]]) for row in rows]
    accepted, passed = run(claims, judge, Corpus(papers[1:]))

    groups = {}
    for label, name in (("unfaithful", "All faults"), ("faithful", "Faithful sentences")):
        members = groups[name] = [n for n, row in enumerate(rows) if row["label"] == label]
        groups[f"{name}: odd rows"] = [n for n in members if n % 2 == 0]
        groups[f"{name}: even rows"] = [n for n in members if n % 2 == 1]
        for kind in sorted({rows[n]["kind"] for n in members}):
            groups[kind] = [n for n in members if rows[n]["kind"] == kind]
    table("Flagged", groups, {check: [not ok for ok in oks] for check, oks in accepted.items()})

    start = time.process_time()
    for claim in claims:
        check_sentence(*claim)
    print(
        f"The rules take {(time.process_time() - start) / len(claims) * 1000:.1f} ms a sentence.\n"
    )
    if judge:
        trusted = audit(judge, passed) is not None
        print(f"The judge {'passes' if trusted else 'fails'} its own test on these sentences.\n")


def scifact(judge):
    rows = gold("claims-scifact.jsonl")
    claims = [(row["claim"], [Paper(key="p", abstract=row["abstract"])]) for row in rows]
    labels = ("supported", "contradicted", "not_enough_info")
    groups = {label: [n for n, row in enumerate(rows) if row["label"] == label] for label in labels}
    table("SciFact, accepted", groups, run(claims, judge)[0])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--judge", action="store_true")
    local = LocalJudge() if parser.parse_args().judge else None
    survey_sentences(local)
    scifact(local)
