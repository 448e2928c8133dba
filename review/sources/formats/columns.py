"""What spreadsheets and JSON files call our fields."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from review.errors import InputError
from review.sources.drafts import Draft, pick
from review.sources.names import parse_authors

Aliases = Mapping[str, tuple[str, ...]]

# The best name comes first. Two-letter names are Web of Science's and RIS's tags.
_NAMES = {
    "title": (
        "title, document title, article title, paper title, primary title, item title, ti, "
        "t1, title primary, study title, display name, titel, titre, título, titolo, 标题, 题名, "
        "paper, paper name"
    ),
    "abstract": (
        "abstract, abstract note, abstract text, abstracts, paper abstract, ab, n2, notes "
        "abstract, abstract inverted index, original abstract, summary, zusammenfassung, "
        "résumé, resumen, resumo, 摘要, description, text"
    ),
    "authors": (
        "author full names, af, authors, author, author s, author names, author name, au, "
        "authorships, authorships author display name, authorships raw author name, author "
        "list, authors primary, author string, creators, creator, first authors, first "
        "author, contributors,  group authors, autor, autoren, autores, auteur, auteurs, 作者"
    ),
    "year": (
        "year, publication year, pub year, published year, year published, year of "
        "publication, publication date year, py, issued, publication date, date published, "
        "date of publication, published, pub date, cover date, date, jahr, année, año, ano, "
        "年份"
    ),
    "venue": (
        "venue, journal, source title, publication title, container title, journal title, "
        "journal name, journal book, so, book title, proceedings title, conference name, "
        "conference, periodical full, pub title, primary location source display name, host "
        "venue, secondary title, publication, source"
    ),
    "doi": (
        "doi, di, item doi, doi link, doi url, external ids doi, ids doi, digital object identifier"
    ),
    "arxiv": "arxiv, arxiv id, external ids arxiv, eprint, archive id, entry id, extra, id",
    "pmid": "pmid, pubmed id, medline pmid, pm, external ids pubmed, ids pmid",
    "url": "url, link, article url, external url, primary location landing page url, pdf link",
    "key": "citation key, cite key, bibtex key, bib key, key",
}
_VAGUE = ("summary", "description", "text")


@lru_cache(maxsize=4096)
def normal(header: str) -> str:
    """A header without case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", header.casefold())


ALIASES = {field: tuple(map(normal, names.split(","))) for field, names in _NAMES.items()}


def check_columns(columns: Mapping[str, str]) -> None:
    for field in columns:
        if field not in ALIASES:
            raise InputError(f"--column has no field {field!r}. Use one of: {', '.join(ALIASES)}.")


def aliases_with(columns: Mapping[str, str], headers: Iterable[str]) -> Aliases:
    """The names among `headers` for each field. One that the user assigned has no other use."""
    return _aliases(tuple(columns.items()), frozenset(headers))


@lru_cache(maxsize=256)  # every record of a file asks the same
def _aliases(columns: tuple[tuple[str, str], ...], headers: frozenset[str]) -> Aliases:
    chosen = {field: normal(name) for field, name in columns if normal(name) in headers}
    free = headers - set(chosen.values())
    found = {
        field: tuple(name for name in names if name in free) for field, names in ALIASES.items()
    }
    # A description stands in for a missing column of abstracts, not for one missing abstract.
    found["abstract"] = (
        tuple(name for name in found["abstract"] if name not in _VAGUE) or found["abstract"][:1]
    )
    return found | {field: (name,) for field, name in chosen.items()}


def draft_from(cells: Mapping[str, str], columns: Mapping[str, str], line: int) -> Draft:
    """A record from cells under normalised headers."""
    values = pick(aliases_with(columns, cells), lambda name: [cells[name]])
    # Under "key", row numbers and Zotero's or Rayyan's item codes are not citation keys.
    values["key"] = [
        key for key in values["key"] if not re.fullmatch(r"[\d.]+|[A-Z\d]{8}|[a-z]+-\d+|.* .*", key)
    ]
    authors = next(filter(None, map(parse_authors, values["authors"])), ())
    assigned = tuple(field for field, name in columns.items() if normal(name) in cells)
    return Draft(line=line, values=values, authors=authors, assigned=assigned)
