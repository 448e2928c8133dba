"""How quickly the HTML export loads and responds, with 300 and with 3,000 papers.

Needs REVIEW_DATA and Chromium; prints a Markdown table. Name a folder to keep the surveys in it.
"""

import gzip
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import review
from review.commands.exporting import export
from tests.exports.browser import chromium

POOL = Path(os.environ["REVIEW_DATA"]) / "gold" / "pool.jsonl.gz"
SIZES = (300, 3000)
RUNS = 5

PAINT = "await new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
LARGEST_TABLE = (
    "[...document.querySelectorAll('table')].sort((a, b) => b.rows.length - a.rows.length)[0]"
)
ACTIONS = {
    "Show a citation": "find('a.cite').click()",
    "Unfold the largest table": "table.closest('details').open = true; table.scrollIntoView()",
    "Sort it": "find('th:nth-child(2) button', table).click()",
    "Filter it": "const input = find('input', table.closest('.table')); input.value = 'show'; "
    "input.dispatchEvent(new Event('input'))",
    "Go to the map": "find('.map').scrollIntoView()",
    "Follow a dot to its paper": "location.hash = find('.map g:last-child a').getAttribute('href')",
}


def timed(action: str) -> str:
    return f"""(async () => {{
        const find = (selector, within = document) => within.querySelector(selector);
        const table = {LARGEST_TABLE}, started = performance.now();
        {action}; {PAINT}; return performance.now() - started }})()"""


def measure(size: int, place: Path) -> dict[str, str]:
    lines = gzip.decompress(POOL.read_bytes()).splitlines(keepends=True)
    source, folder, page = (place / f"{size}{ending}" for ending in (".jsonl", "", ".html"))
    source.write_bytes(b"".join(lines[:: len(lines) // size][:size]))
    review.build(source, folder=folder, model="none", embedder="none")
    export(folder, page)  # so that neither size pays for the imports
    started = time.perf_counter()
    export(folder, page)
    figures = {
        "Papers": f"{len(review.load(folder).papers):,}",
        "Export": f"{time.perf_counter() - started:.1f} s",
        "File": f"{page.stat().st_size / 1e6:.1f} MB",
    }
    times: dict[str, list[float]] = {"Load, until painted and interactive": []}
    with chromium() as tab:
        for _ in range(RUNS):
            tab.open(page)
            tab.painted()
            times["Load, until painted and interactive"].append(tab.run("performance.now()"))
            for name, action in ACTIONS.items():
                times.setdefault(name, []).append(tab.run(timed(action)))
        figures["Rows in the largest table"] = str(tab.run(f"{LARGEST_TABLE}.rows.length - 1"))
    return figures | {name: f"{statistics.median(each):.0f} ms" for name, each in times.items()}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        columns = [measure(size, Path(sys.argv[1] if sys.argv[1:] else scratch)) for size in SIZES]
    print(f"| |{''.join(f' {size:,} records |' for size in SIZES)}\n|---|---:|---:|")
    for name in columns[0]:
        print(f"| {name} | {' | '.join(column[name] for column in columns)} |")
