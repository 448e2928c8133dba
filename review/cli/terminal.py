"""Progress bars on a terminal, plain lines elsewhere."""

import re
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from review.progress import Progress

_SECONDS_BETWEEN_LINES = 5
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def say(line: str = "", *, stream: TextIO | None = None) -> None:
    """Print one line. Text from files and models cannot break it or steer the terminal."""
    print(_CONTROL.sub(" ", line), file=stream or sys.stdout, flush=True)


class Terminal(Progress):
    def engine(self, description: str) -> None:
        say(f"Engine: {description}")

    def note(self, message: str) -> None:
        say(message, stream=sys.stderr)

    def warn(self, message: str) -> None:
        self.note(f"Warning: {message}")

    @contextmanager
    def task(self, label: str, total: int) -> Iterator[Callable[[int], None]]:
        if not sys.stderr.isatty():
            yield self._lines(label, total)
            return
        from rich import console, progress

        columns = (*progress.Progress.get_default_columns(), progress.MofNCompleteColumn())
        with progress.Progress(*columns, console=console.Console(stderr=True)) as bars:
            bar = bars.add_task(label, total=total)
            yield lambda steps: bars.advance(bar, steps)

    def _lines(self, label: str, total: int) -> Callable[[int], None]:
        """A line every few seconds, and one at the end."""
        done, last, lock = 0, time.monotonic(), threading.Lock()

        def advance(steps: int) -> None:
            nonlocal done, last
            with lock:
                done += steps
                if steps and (done >= total or time.monotonic() - last > _SECONDS_BETWEEN_LINES):
                    last = time.monotonic()
                    self.note(f"{label}: {done} of {total}")

        return advance
