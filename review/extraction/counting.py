"""Count how many papers give each value of a field."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable

from review.records import Extraction, Field

_GENERIC_ENDING = re.compile(r"(?<=\S) (?:data ?sets?|benchmarks?|corpus|scores?|metrics?)$", re.I)


def tally(extractions: Iterable[Extraction], field: Field) -> list[tuple[str, tuple[str, ...]]]:
    """Each value in its commonest spelling, with the keys of its papers; the most used first."""
    keys: dict[str, set[str]] = defaultdict(set)
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for extraction in extractions:
        for value in extraction.values.get(field.name, ()):
            same = spelling(value.text) if field.type == "list" else value.text
            keys[same].add(extraction.key)
            spellings[same][value.text] += 1
    rows = [(_commonest(spellings[same]), tuple(sorted(keys[same]))) for same in keys]
    return sorted(rows, key=lambda row: (-len(row[1]), row[0].casefold(), row[0]))


def spelling(name: str) -> str:
    """What the spellings of one name share, and the names of different things do not."""
    bare = unicodedata.normalize("NFKC", name).strip()
    bare = _GENERIC_ENDING.sub("", re.sub(r"^[Tt]he ", "", bare))
    # Only a small s makes a plural: "CNNs" is one, "MMS" is not.
    bare = re.sub(r"(?<=\w\w[^\Wsui\d])s$", "", re.sub(r"(?<=\w\w\w)ies$", "y", bare))
    # Between digits a separator means something: "v1.1" is not "v11".
    bare = re.sub(r"(?<=\d)[\s_.–-]+(?=\d)", "|", bare)
    return re.sub(r"[\s_.'’‐–-]", "", bare).casefold() or name


def _commonest(spellings: Counter[str]) -> str:
    # Among equals: the shortest in words, and "accuracy" before a sentence-opening "Accuracy".
    return min(spellings, key=lambda s: (-spellings[s], len(s.split()), s.istitle(), s))
