"""Fit the weights that tell a sentence's role, and write review/extraction/roles.json.

REVIEW_DATA=FOLDER python benchmarks/train_roles.py
"""

import gzip
import json
import os
from collections import Counter
from itertools import islice
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from review.extraction.roles import ROLES, WEIGHTS_FILE, cues_in, features, under_headings
from review.text.sentences import split_sentences

GOLD = Path(os.environ["REVIEW_DATA"]) / "gold"
ASTROPHYSICS = 150  # abstracts
FILES = {"Computer science": "roles-csabstruct.jsonl", "Medicine": "roles-medical-headings.jsonl"}
SAME_AS = {"methods": "method", "results": "result", "conclusions": "result"}
FEWEST_ABSTRACTS = 6  # rarer words tell the subject, not the role
CREDIT = (
    "Fitted by benchmarks/train_roles.py to CSAbstruct (Cohan et al., EMNLP 2019; Apache-2.0) and "
    "to the authors' own headings in abstracts of the SciFact corpus (Wadden et al., EMNLP 2020, "
    "from S2ORC, Lo et al., ACL 2020; ODC-By 1.0) and of arXiv astro-ph (CC0)."
)


def gold(file):
    lines = (GOLD / file).read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def astrophysics():
    """Abstracts with the headings Aims, Methods and Results, which become their labels."""
    with gzip.open(GOLD / "pool.jsonl.gz", "rt", encoding="utf-8") as lines:
        for line in lines:
            if "Aims" in line and "Methods" in line:
                abstract = json.loads(line)["abstract"]
                parts = under_headings(abstract, split_sentences(abstract))
                labels = [heading.lastgroup if heading else "background" for _, heading in parts]
                if set(labels) == set(ROLES):
                    sentences = [span.of(abstract) for span, _ in parts]
                    yield {"field": "Astrophysics", "sentences": sentences, "labels": labels}


def labelled_abstracts():
    rows = [{**row, "field": field} for field, file in FILES.items() for row in gold(file)]
    rows += islice(astrophysics(), ASTROPHYSICS)
    for row in rows:
        texts = row["sentences"]
        found = [cues_in(text) for text in texts]
        row["labels"] = [SAME_AS.get(label, label) for label in row["labels"]]
        row["features"] = features(texts, found)
    return rows


def emphasis(name):
    """A larger value escapes more of the penalty: cues carry over between fields, words less so."""
    return 3 if name.startswith(("@cue", "@bias")) else 1.5 if name.startswith("@") else 1


def fit(rows):
    """Feature -> a weight for each role."""
    spread = Counter(name for row in rows for name in set().union(*row["features"]))
    samples, labels, shares = [], [], []
    for row in rows:
        for names, label in zip(row["features"], row["labels"], strict=True):
            if label in ROLES:
                samples.append({n: emphasis(n) for n in names if spread[n] >= FEWEST_ABSTRACTS})
                labels.append(ROLES.index(label))
                # Structured abstracts are longer, and would outvote the free-form ones.
                shares.append(1 if row["field"] == "Computer science" else 0.4)
    vectorizer = DictVectorizer()
    model = LogisticRegression(C=0.02, fit_intercept=False, max_iter=500)
    model.fit(vectorizer.fit_transform(samples), labels, sample_weight=shares)
    return {
        name: [round(float(weight) * emphasis(name), 2) + 0.0 for weight in weights]
        for name, weights in zip(vectorizer.feature_names_, model.coef_.T, strict=True)
        if abs(weights).max() >= 0.02
    }


if __name__ == "__main__":
    weights = fit(labelled_abstracts())
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(row)}" for name, row in weights.items())
    WEIGHTS_FILE.write_text(
        f'{{"credit": {json.dumps(CREDIT)},\n"weights": {{\n{lines}\n}}}}\n', encoding="utf-8"
    )
    print(f"Wrote {len(weights)} features to {WEIGHTS_FILE.name}")
