"""How well and how fast duplicates are merged. Needs REVIEW_DATA; prints Markdown tables."""

import json
import os
import re
import resource
import time
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import combinations
from pathlib import Path

from review.progress import Progress
from review.sources import gather, read

GOLD = Path(os.environ["REVIEW_DATA"]) / "gold"


class Quiet(Progress):
    def warn(self, message: str) -> None:
        """Two of the sets have no abstracts, which is no news here."""


def pairs(labels: Iterable[Hashable]) -> set[tuple[int, int]]:
    groups = defaultdict(list)
    for index, label in enumerate(labels):
        groups[label].append(index)
    return {pair for group in groups.values() for pair in combinations(group, 2)}


def scores(found: set[tuple[int, int]], true: set[tuple[int, int]]) -> str:
    precision, recall = len(found & true) / len(found), len(found & true) / len(true)
    f1 = 2 * precision * recall / (precision + recall)
    return f"{precision:.3f} | {recall:.3f} | {f1:.3f} | {len(found - true)}"


def accuracy() -> None:
    print("| Set | Method | Precision | Recall | F1 | False pairs |\n|---|---|---|---|---|---|")
    pooled: dict[str, list[Hashable]] = defaultdict(list)
    for path in sorted(GOLD.glob("duplicates-*.jsonl")):
        rows = [json.loads(line) for line in path.read_bytes().splitlines()]
        labels = {
            "gold": [row["group"] for row in rows],
            "review": [record.key for record in read(gather([path]), progress=Quiet()).records],
            "same title and year": [
                (re.sub(r"\W", "", r["title"].lower()), r["year"]) for r in rows
            ],
        }
        report(path.stem.removeprefix("duplicates-"), labels)
        for method, values in labels.items():
            pooled[method] += [(path.name, value) for value in values]
    report("all three", pooled)


def report(name: str, labels: Mapping[str, Sequence[Hashable]]) -> None:
    for method in ("review", "same title and year"):
        assert len(labels[method]) == len(labels["gold"])
        figures = scores(pairs(labels[method]), pairs(labels["gold"]))
        print(f"| {name} ({len(labels['gold']):,} records) | {method} | {figures} |")


def speed() -> None:
    started, cpu = time.perf_counter(), time.process_time()
    reading = read(gather([GOLD / "pool.jsonl.gz"]), progress=Quiet())
    seconds, cpu = time.perf_counter() - started, time.process_time() - cpu
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print("| Records | Papers | Time | CPU time | Peak memory |\n|---|---|---|---|---|")
    print(
        f"| {len(reading.records):,} | {len(reading.library.papers):,} "
        f"| {seconds:.1f} s | {cpu:.1f} s | {megabytes:.0f} MB |"
    )


if __name__ == "__main__":
    speed()
    print()
    accuracy()
