"""Themes against human labels, beside BERTopic. Neither is told how many themes there are.

    python benchmarks/themes.py --bertopic /path/to/python-with-bertopic

Each system runs in a process of its own for each corpus, with its model already on disk. The clock
runs from the start of that process to its first grouping; the later groupings reuse the vectors.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SEEDS = range(3)


def ours(rows, folder):
    from review.progress import Progress
    from review.records import Paper
    from review.themes import DEFAULT_EMBEDDER, Embedder, PhraseNamer, group

    embedder = Embedder(DEFAULT_EMBEDDER, folder, Progress())
    papers = [Paper(key=row["id"], title=row["title"], abstract=row["abstract"]) for row in rows]

    def labels(kept, seed):
        themes = group([papers[i] for i in kept], embedder=embedder, namer=PhraseNamer())
        assert embedder.used == DEFAULT_EMBEDDER
        theme_of = {key: theme.slug for theme in themes for key in theme.all_papers}
        return [theme_of[papers[i].key] for i in kept]

    return labels


def bertopic(rows, folder):
    from bertopic import BERTopic
    from sentence_transformers import SentenceTransformer

    texts = [f"{row['title']}. {row['abstract']}" for row in rows]
    vectors = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2").encode(texts)

    def labels(kept, seed):
        model, documents = BERTopic(), [texts[i] for i in kept]
        model.umap_model.random_state = seed
        topics, _ = model.fit_transform(documents, vectors[kept])
        if -1 in topics and len(set(topics)) > 1:
            topics = model.reduce_outliers(
                documents, topics, strategy="embeddings", embeddings=vectors[kept]
            )
        return [int(topic) for topic in topics]

    return labels


SYSTEMS = {"review": ours, "BERTopic": bertopic}


def read(corpus):
    return [json.loads(line) for line in corpus.read_text(encoding="utf-8").splitlines()]


def work(system, corpus):
    """Print a line for each grouping: of all the papers, and of a random nine tenths."""
    rows = read(corpus)
    everything = list(range(len(rows)))
    with tempfile.TemporaryDirectory() as folder:
        labels = SYSTEMS[system](rows, Path(folder))
        for seed in SEEDS:
            most = sorted(random.Random(seed).sample(everything, len(rows) * 9 // 10))
            for kept in (everything, most):
                found = {"kept": kept, "labels": labels(kept, seed), "cpu": time.process_time()}
                print(json.dumps(found), flush=True)


def measure(python, system, corpus):
    from sklearn.metrics import adjusted_mutual_info_score as ami

    start = time.perf_counter()
    command = [python, __file__, "--work", system, str(corpus)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        runs = [json.loads(line) | {"wall": time.perf_counter() - start} for line in process.stdout]
    if process.returncode:
        sys.exit(f"{system} failed on {corpus.name}.")
    truth = [row["label"] for row in read(corpus)]
    whole, partial = runs[::2], runs[1::2]
    return [
        statistics.median(len(set(run["labels"])) for run in whole),
        statistics.median(ami(truth, run["labels"]) for run in whole),
        statistics.mean(ami([truth[i] for i in run["kept"]], run["labels"]) for run in partial),
        statistics.mean(
            ami([full["labels"][i] for i in run["kept"]], run["labels"])
            for full, run in zip(whole, partial, strict=True)
        ),
        runs[0]["wall"],
        runs[0]["cpu"],
    ]


def show(corpus, system, figures):
    line = "| {} | {} | {:.0f} | {:.3f} | {:.3f} | {:.2f} | {:.1f} | {:.1f} |"
    print(line.format(corpus, system, *figures), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--bertopic", metavar="PYTHON", help="an interpreter that has bertopic")
    parser.add_argument("--work", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.work:
        return work(options.work[0], Path(options.work[1]))
    corpora = sorted(Path(os.environ.get("REVIEW_DATA", ""), "gold").glob("themes-*.jsonl"))
    if not corpora:
        sys.exit("Set REVIEW_DATA to the folder that holds gold/themes-*.jsonl.")

    pythons = {"review": sys.executable}
    if options.bertopic:
        pythons["BERTopic"] = options.bertopic
    print("| Corpus | System | Themes | AMI | AMI on 90% | Stability | Wall (s) | CPU (s) |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    results = {system: [] for system in pythons}
    for corpus in corpora:
        for system, python in pythons.items():
            results[system].append(measure(python, system, corpus))
            show(corpus.stem.removeprefix("themes-"), system, results[system][-1])
    for system, figures in results.items():
        show("mean", system, map(statistics.mean, zip(*figures, strict=True)))
    return None


if __name__ == "__main__":
    main()
