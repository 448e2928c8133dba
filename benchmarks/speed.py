"""Whole-process time and memory of the commands, with the built-in engine.

REVIEW_DATA=FOLDER python benchmarks/speed.py [--pool]
"""

import gzip
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from subprocess import DEVNULL, PIPE

DATA = Path(os.environ["REVIEW_DATA"]).resolve()
REVIEW = [sys.executable, "-m", "review"]
NEWCOMER = "We time the invented pulsar Quill 1 for a year. We find that its spin slows by 2%."


def measure(label, command, folder, runs=1):
    """Prints the median run, and returns what the command printed."""
    results = []
    for _ in range(runs):
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=PIPE, stderr=DEVNULL)
        output = process.stdout.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"{label} failed.")
        results.append((time.perf_counter() - start, usage.ru_maxrss / 1024))
    seconds, megabytes = sorted(results)[runs // 2]
    print(f"| {label} | {seconds:.2f} s | {megabytes:,.0f} MB |", flush=True)
    return output


def survey(name, sources, folder, runs):
    shutil.rmtree(folder / "survey", ignore_errors=True)
    measure(f"Build, {name}", [*REVIEW, "build", *sources, "--model", "none"], folder)
    measure("Unchanged rebuild", [*REVIEW, "build"], folder, runs)
    measure("Check", [*REVIEW, "check"], folder, runs)


def revise(folder):
    """Type a line, add a paper, and see that the line lasts and reaches the diff."""
    git = ["git", "-c", "user.name=benchmark", "-c", "user.email=benchmark@example.org"]
    for command in (["init"], ["add", "survey"], ["commit", "-m", "Build"]):
        subprocess.run([*git, *command], cwd=folder, check=True, capture_output=True)
    page, typed = min(folder.glob("survey/themes/*.md")), "A line typed by hand."
    page.write_text(page.read_text().replace("\n**", f"\n{typed}\n\n**", 1))
    (folder / "new.txt").write_text(NEWCOMER)
    measure("Add a paper, keeping an edit", [*REVIEW, "build", "new.txt"], folder)
    summary = measure("Diff", [*REVIEW, "diff"], folder)
    if typed not in page.read_text() or typed not in summary:
        raise SystemExit("The edit was lost.")


def main():
    print("| Command | Time | Peak memory |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if "--pool" in sys.argv:
            lines = gzip.decompress((DATA / "gold/pool.jsonl.gz").read_bytes()).splitlines()
            for count in (len(lines) // 10, len(lines)):
                (folder / "pool.jsonl").write_bytes(b"\n".join(lines[:count]))
                survey(f"{count:,} abstracts", ["pool.jsonl"], folder, runs=1)
            revise(folder)
            sizes = [page.stat().st_size for page in folder.rglob("*.md")]
            print(f"\n{len(sizes)} pages, the largest of {max(sizes) / 1000:.0f} kB.")
        else:
            measure("Baseline: Python alone", [sys.executable, "-c", ""], folder, 5)
            libraries = "import onnxruntime, sklearn.cluster, pydantic, jinja2"
            measure(
                "Baseline: importing the libraries", [sys.executable, "-c", libraries], folder, 3
            )
            measure("`review --help`", [*REVIEW, "--help"], folder, 5)
            survey("360 abstracts", sorted(DATA.glob("corpus/*.txt")), folder, runs=5)


if __name__ == "__main__":
    main()
