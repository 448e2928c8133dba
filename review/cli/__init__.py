"""Arguments, progress and messages. Commands import their work late, so that --help is quick."""

import gc
import sys

from review.cli.app import app
from review.errors import ModelError, ReviewError


def main() -> None:
    gc.set_threshold(100_000)  # nearly all that a command makes lasts until it ends
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # abstracts hold any character, whatever the locale
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="review")
    except ReviewError as error:
        from review.cli.terminal import say

        say(f"Error: {error}", stream=sys.stderr)
        sys.exit(3 if isinstance(error, ModelError) else 2)
