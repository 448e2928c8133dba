"""Plain text: abstracts parted by blank lines."""

import re
from collections.abc import Iterator

from review.sources.drafts import Draft


def parse(text: str) -> Iterator[Draft]:
    for index, block in enumerate(re.split(r"\n\s*\n", text.strip())):
        if index or len(block.split()) > 6:
            yield Draft(values={"abstract": [block]})
