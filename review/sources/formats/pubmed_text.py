"""PubMed's "Abstract (text)": a citation, title, authors and abstract, parted by blank lines."""

import re
from collections.abc import Iterator

from review.sources.drafts import Draft
from review.sources.names import parse_authors

_LAST_LINE = re.compile(r"^PMID: (\d+)(?: +\[.*\])? *$", re.M)
_CITATION = re.compile(r"\s*(?:\d+\. )?([^.]{2,200})\. ((?:19|20)\d\d)[ ;.]")
_ASIDE = re.compile(
    r"Author information:|Collaborators:|Comment (?:in|on)\b|(?:Erratum|Update|Retraction) "
    r"(?:in|for|of)\b|\[Article in |Conflict of interest|DOI: |PMCID: |Copyright|©|Publisher: "
)


def recognises(text: str) -> bool:
    return bool(_CITATION.match(text) and _LAST_LINE.search(text, 0, 100_000))


def parse(text: str) -> Iterator[Draft]:
    line = 1
    pieces = _LAST_LINE.split(text)
    for record, pmid in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        blocks = [" ".join(block.split()) for block in re.split(r"\n\s*\n", record.strip())]
        blocks = [block for block in blocks if block and not _ASIDE.match(block)]
        if blocks:
            citation, title, authors, *abstract = [*blocks, "", ""]
            source = _CITATION.match(citation)
            values = {
                "title": [title],
                "abstract": [" ".join(abstract)],
                "doi": re.findall(r"\bdoi: (\S+)", citation),
                "pmid": [pmid],
            }
            if source:
                values |= {"venue": [source[1]], "year": [source[2]]}
            first_line = line + record[: len(record) - len(record.lstrip())].count("\n")
            yield Draft(first_line, values, parse_authors(authors.removesuffix(".")))
        line += record.count("\n")
