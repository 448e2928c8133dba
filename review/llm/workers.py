"""Running requests side by side, and no faster than the server allows."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

Job = TypeVar("Job")


class Stopped(Exception):
    """Another request failed for good, or the user interrupted."""


def run_all(
    work: Callable[[Job, threading.Event], None], jobs: Sequence[Job], threads: int
) -> None:
    """After a failure, work in flight (already paid for) ends and the first error is raised.

    Ctrl-C returns at once: unlike an executor's threads, these do not hold up the exit.
    """
    waiting = deque(jobs)
    errors: list[BaseException] = []
    stop = threading.Event()

    def drain() -> None:
        while not stop.is_set():
            try:
                job = waiting.popleft()
            except IndexError:
                return
            try:
                work(job, stop)
            except BaseException as error:
                errors.append(error)
                stop.set()

    pool = [threading.Thread(target=drain, daemon=True) for _ in range(min(threads, len(jobs)))]
    try:
        for thread in pool:
            thread.start()
        for thread in pool:
            while thread.is_alive():
                thread.join(0.2)  # on Windows, Ctrl-C cannot break an endless wait
    finally:
        stop.set()
    if errors:
        raise errors[0]


class Throttle:
    """Halves the requests in flight at a rate limit, and wins them back one at a time."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.allowed = float(most)
        self._in_flight = 0
        self._slowed_at = self._paused_until = float("-inf")
        self._changed = threading.Condition()

    @contextmanager
    def slot(self, stop: threading.Event) -> Iterator[None]:
        with self._changed:
            while not stop.is_set() and (
                self._in_flight >= int(self.allowed) or time.monotonic() < self._paused_until
            ):
                self._changed.wait(0.05)
            if stop.is_set():
                raise Stopped
            self._in_flight += 1
        try:
            yield
        finally:
            with self._changed:
                self._in_flight -= 1
                self._changed.notify()

    def speed_up(self) -> None:
        with self._changed:
            self.allowed = min(self.most, self.allowed + 1 / self.allowed)

    def slow_down(self, sent_at: float, pause: float) -> None:
        with self._changed:
            now = time.monotonic()
            self._paused_until = max(self._paused_until, now + pause)
            if sent_at > self._slowed_at:  # one burst of refusals halves it once
                self.allowed = max(1.0, self.allowed / 2)
                self._slowed_at = now
