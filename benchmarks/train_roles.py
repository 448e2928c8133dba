"""Fit the weights that tell a sentence's role, and write review/extraction/roles.json.

REVIEW_DATA=../shared python benchmarks/train_roles.py
"""

import json
import os
from collections import Counter
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from review.extraction.roles import ROLES, WEIGHTS_FILE, cues_in, features

FILES = {"Computer science": "roles-csabstruct.jsonl", "Medicine": "roles-medical-headings.jsonl"}
SAME_AS = {"methods": "method", "results": "result", "conclusions": "result"}
FEWEST_ABSTRACTS = 6  # rarer words tell the subject, not the role
CREDIT = (
    "Fitted by benchmarks/train_roles.py to CSAbstruct (Cohan et al., EMNLP 2019; Apache-2.0) and "
    "to the authors' own headings in abstracts of the SciFact corpus (Wadden et al., EMNLP 2020, "
    "from S2ORC, Lo et al., ACL 2020; ODC-By 1.0)."
)


def gold(file):
    lines = (Path(os.environ["REVIEW_DATA"]) / "gold" / file).read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def labelled_abstracts():
    rows = [{**row, "field": field} for field, file in FILES.items() for row in gold(file)]
    for row in rows:
        texts = row["sentences"]
        found = [cues_in(text) for text in texts]
        row["labels"] = [SAME_AS.get(label, label) for label in row["labels"]]
        row["features"] = [features(texts, found, index) for index in range(len(texts))]
    return rows


def fit(rows):
    """Feature -> a weight for each role."""
    spread = Counter(name for row in rows for name in set().union(*row["features"]))
    samples, labels = [], []
    for row in rows:
        for names, label in zip(row["features"], row["labels"], strict=True):
            if label in ROLES:
                samples.append({name: 1 for name in names if spread[name] >= FEWEST_ABSTRACTS})
                labels.append(ROLES.index(label))
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(samples)
    model = LogisticRegression(C=0.1, fit_intercept=False, max_iter=500).fit(matrix, labels)
    return {
        name: [round(float(weight), 2) + 0.0 for weight in weights]
        for name, weights in zip(vectorizer.feature_names_, model.coef_.T, strict=True)
        if abs(weights).max() >= 0.05
    }


if __name__ == "__main__":
    weights = fit(labelled_abstracts())
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(row)}" for name, row in weights.items())
    WEIGHTS_FILE.write_text(
        f'{{"credit": {json.dumps(CREDIT)},\n"weights": {{\n{lines}\n}}}}\n', encoding="utf-8"
    )
    print(f"Wrote {len(weights)} features to {WEIGHTS_FILE.name}")
