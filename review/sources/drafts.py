"""What every format's reader hands back."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from review.records import Author

MAX_DEPTH = 100  # of nested JSON and XML
MAX_FIELD_CHARS = 100_000


class Unreadable(Exception):
    """A whole file is of no use. The message continues its name: "is empty. Export it again." """


@dataclass
class Draft:
    """A record as its file has it, before any cleaning."""

    line: int | None = None
    # key, title, abstract, year, venue, doi, arxiv, pmid or url -> candidates, the best first
    values: dict[str, list[str]] = field(default_factory=dict)
    authors: tuple[Author, ...] = ()
    bibtex: bool = False  # the values are written in BibTeX's LaTeX
    assigned: tuple[str, ...] = ()  # the fields found under a header that the user named
    damage: str | None = None  # why the record cannot be used
    repair: str | None = None  # what was wrong with a record that could be read all the same


def pick(
    table: Mapping[str, Iterable[str]], look_up: Callable[[str], Iterable[str]]
) -> dict[str, list[str]]:
    """Candidates for each of our fields, from a table of a format's own names for it."""
    return {
        ours: [value for name in theirs for value in look_up(name) if value.strip()]
        for ours, theirs in table.items()
    }
