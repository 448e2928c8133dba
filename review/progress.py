"""How stages tell whoever is watching what is going on."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Progress:
    """Logs warnings only. The command line passes a subclass that draws bars or prints lines."""

    def engine(self, description: str) -> None:
        """Which engine is at work. Said once, before anything else."""

    def note(self, message: str) -> None:
        """Something worth knowing."""

    def warn(self, message: str) -> None:
        """Something that the user may need to act on."""
        logging.getLogger("review").warning(message)

    @contextmanager
    def task(self, label: str, total: int) -> Iterator[Callable[[int], None]]:
        """Work of known size. Yields a thread-safe function that advances it by some steps."""
        yield lambda steps: None
