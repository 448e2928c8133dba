"""Write papers as BibTeX that reads back unchanged, with no live TeX from their text."""

import re
from collections.abc import Sequence
from itertools import accumulate

from review.records import Author, Paper

__all__ = ["to_bibtex"]

_OPENING_WORDS = 12
_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "#$%&_"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"{": r"\{", "}": r"\}", "`": r"\`{}"}
)
# BibTeX counts even escaped braces, so an unpaired one would swallow the next entries.
_ESCAPES_FOR_UNPAIRED = _ESCAPES | str.maketrans(
    {"{": r"\textbraceleft{}", "}": r"\textbraceright{}"}
)
_LIGATURE = re.compile(r"(?<=-)(?=-)|(?<=')(?=')")
_UNSAFE_IN_LINK = re.compile(r"[\\{}\s^]")


def to_bibtex(papers: Sequence[Paper]) -> str:
    return "\n".join(_entry(paper) for paper in sorted(papers, key=lambda paper: paper.key))


def _entry(paper: Paper) -> str:
    opening = " ".join(paper.abstract.split()[:_OPENING_WORDS])[:200]
    fields = {
        "author": " and ".join(map(_name, paper.authors)),
        # The second pair of braces keeps the title's capitals under any citation style.
        "title": paper.title and f"{{{_escaped(paper.title)}}}",
        "note": None if paper.title else _escaped(f"Untitled abstract beginning “{opening} …”"),
        "journal": _escaped(paper.venue or ""),
        "year": paper.year,
        "doi": _verbatim(paper.doi),
        "eprint": _verbatim(paper.arxiv),
        "archiveprefix": paper.arxiv and "arXiv",
        "url": _verbatim(paper.url),
        "abstract": _escaped(paper.abstract),
    }
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return f"@{'article' if paper.venue else 'misc'}{{{paper.key},\n{lines}}}\n"


def _name(author: Author) -> str:
    if not author.given:
        return f"{{{_escaped(author.family)}}}"
    parts = map(_escaped, (author.family, author.given))
    return ", ".join(f"{{{p}}}" if re.search(r"(?i)[,=]|\band\b", p) else p for p in parts)


def _escaped(text: str) -> str:
    depths = list(accumulate(1 if brace == "{" else -1 for brace in re.findall("[{}]", text)))
    paired = not depths or min(depths) == depths[-1] == 0
    text = " ".join(text.split()).translate(_ESCAPES if paired else _ESCAPES_FOR_UNPAIRED)
    return _LIGATURE.sub("{}", text)


def _verbatim(link: str | None) -> str | None:
    """Links are not read as TeX, so only what would end the field is encoded."""
    return link and _UNSAFE_IN_LINK.sub(lambda match: f"%{ord(match[0]):02X}", link)
