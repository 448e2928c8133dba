"""How well fields are filled: the role of the chosen sentences, and dataset and metric names.

REVIEW_DATA=FOLDER python benchmarks/fields.py [--base-url URL --model NAME [--sample N]]
"""

import argparse
import re
from pathlib import Path

from train_roles import fit, gold, labelled_abstracts

from review.extraction import extract_builtin, extract_with_model, load_schema
from review.extraction.choosing import choose
from review.extraction.roles import label
from review.llm import Endpoint, Session
from review.progress import Progress
from review.records import Paper, Span
from review.resources import Templates
from review.text.words import stems

FOLDS = 5
PROMPTS = Templates("prompts")
FIELDS = load_schema("general", Path())
ENTITY_TYPES = {"datasets": "Material", "metrics": "Metric"}


def table(header, rows):
    for row in [header, ["---"] * len(header), *rows]:
        print("|", " | ".join(map(str, row)), "|")
    print()


def share(hits):
    return f"{sum(hits) / len(hits):.0%} ({sum(hits)}/{len(hits)})" if hits else "-"


def joined(row):
    """The abstract, and the spans of its labelled sentences."""
    spans, start = [], 0
    for text in row["sentences"]:
        spans.append(Span(start=start, end=start + len(text)))
        start += len(text) + 1
    return " ".join(row["sentences"]), spans


def role_scores(rows, picks):
    """`picks` holds the span of the finding and of the method. Choosing none is a miss."""

    def hits(role, chosen):
        return [
            span is not None
            and role
            == next(
                r for s, r in zip(joined(row)[1], row["labels"], strict=True) if span.start < s.end
            )
            for row, span in zip(rows, chosen, strict=True)
            if role in row["labels"]
        ]

    findings, methods = zip(*picks, strict=True)
    return share(hits("result", findings)), share(hits("method", methods))


def roles():
    """Each abstract is scored with weights that were fitted without it."""
    rows = labelled_abstracts()
    for fold in range(FOLDS):
        weights = fit([row for i, row in enumerate(rows) if i % FOLDS != fold])
        for row in rows[fold::FOLDS]:
            abstract, spans = joined(row)
            sentences = label(abstract, spans, weights)
            chosen = choose(sentences)
            row["Likeliest role alone"] = (
                max(sentences, key=lambda sentence: sentence.result).span,
                max(sentences, key=lambda sentence: sentence.method).span,
            )
            row["Built-in engine"] = chosen.finding, chosen.method
            row["Last and middle sentence"] = spans[-1], spans[len(spans) // 2]
    lines = []
    for field in dict.fromkeys(row["field"] for row in rows):
        part = [row for row in rows if row["field"] == field]
        for system in ("Built-in engine", "Likeliest role alone", "Last and middle sentence"):
            lines.append([field, system, *role_scores(part, [row[system] for row in part])])
    table(["Abstracts", "Chosen by", "Finding is a result", "Method is a method"], lines)


def same(one, other):
    """Lenient, as the labels have rough edges: the words of one are all in the other."""
    one, other = set(stems(one)), set(stems(other))
    return bool(one and other) and (one <= other or other <= one)


def name_scores(rows, found):
    for field, kind in ENTITY_TYPES.items():
        right, recalled = [], []
        for row, names in zip(rows, found, strict=True):
            labels = [entity["text"] for entity in row["entities"] if entity["type"] == kind]
            right += [any(same(name, text) for text in labels) for name in names[field]]
            recalled += [any(same(name, text) for name in names[field]) for text in labels]
        yield from (share(right), share(recalled))


def by_pattern(row):
    return {
        "datasets": set(re.findall(r"\b[A-Z][\w-]*[A-Z\d][\w-]*", row["abstract"])),
        "metrics": set(re.findall(r"\b(?:accuracy|error|precision|recall|F1)\b", row["abstract"])),
    }


def listed(extracted):
    return [
        {field: [value.text for value in extraction.values[field]] for field in ENTITY_TYPES}
        for extraction in extracted.extractions
    ]


def names(rows, model=None):
    papers = [Paper(key=row["id"], abstract=row["abstract"]) for row in rows]
    systems = {
        "Built-in engine": listed(extract_builtin(papers, FIELDS)),
        "Acronyms; five metric words": [by_pattern(row) for row in rows],
    }
    if model:
        fields = [field for field in FIELDS if field.name in ENTITY_TYPES]
        systems[model.name] = listed(ask(model, papers, fields))
    table(
        [f"{len(rows)} abstracts", "Datasets: precision", "recall", "Metrics: precision", "recall"],
        [[system, *name_scores(rows, found)] for system, found in systems.items()],
    )


def model_roles(model, rows):
    papers = [Paper(key=row["id"], abstract=joined(row)[0]) for row in rows]
    fields = [field for field in FIELDS if field.name in ("findings", "method")]
    picks = [
        [e.values[f.name][0].evidence[0] if e.values[f.name] else None for f in fields]
        for e in ask(model, papers, fields).extractions
    ]
    table(
        [f"{len(rows)} abstracts", "Finding is a result", "Method is a method"],
        [[model.name, *role_scores(rows, picks)]],
    )


def ask(model, papers, fields):
    extracted = extract_with_model(papers, fields, model=model, prompts=PROMPTS, question=None)
    fallbacks = sum(extraction.fallback for extraction in extracted.extractions)
    print(f"{model.name}: {len(extracted.rejections)} values dropped, {fallbacks} fallbacks\n")
    return extracted


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base-url")
    parser.add_argument("--model")
    parser.add_argument("--sample", type=int, default=12)
    parser.add_argument("--cache", type=Path, default=Path(".cache/benchmarks"))
    options = parser.parse_args()
    entities = gold("entities-scirex.jsonl")
    if options.model:
        endpoint = Endpoint.choose(options.base_url, None)
        session = Session(endpoint, cache=options.cache, prompts=PROMPTS, progress=Progress())
        model = session.model(options.model)
        names(entities[: options.sample], model)
        both = [row for row in labelled_abstracts() if {"method", "result"} <= set(row["labels"])]
        model_roles(model, both[: options.sample])
    else:
        roles()
        names(entities)


if __name__ == "__main__":
    main()
