"""Short names for themes, safe as file names, anchors and command arguments."""

import re
import unicodedata
from collections.abc import Collection
from itertools import chain, count

from review.records import RESERVED_SLUGS
from review.text.words import FUNCTION_WORDS

# Windows refuses these as file names, whatever the ending.
_DEVICES = {"con", "prn", "aux", "nul"} | {f"{p}{n}" for p in ("com", "lpt") for n in range(10)}
_LONGEST = 32


def slugify(title: str, taken: Collection[str]) -> str:
    """A slug made of the title's first words that is neither taken nor reserved."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    first_half = re.split(", | and ", plain)[0]
    options = [slug for slug in (_joined(first_half), _joined(plain)) if slug] or ["theme"]
    numbered = (f"{options[0]}-{number}" for number in count(2))
    unusable = {*taken, *RESERVED_SLUGS, *_DEVICES}
    return next(slug for slug in chain(options, numbered) if slug not in unusable)


def _joined(text: str) -> str:
    words = re.findall(r"[a-z0-9]+(?:-[a-z0-9]+)*", text)
    slug = "-".join(word for word in words if word not in FUNCTION_WORDS)
    return slug if len(slug) <= _LONGEST else slug[: _LONGEST + 1].rsplit("-", 1)[0][:_LONGEST]
