"""PubMed XML, EndNote XML and arXiv's Atom.

Each record is cut out and parsed alone. So a damaged one spoils no other, and the parser never
sees a document type, which is where entities to expand or fetch would be declared.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from review.records import Author
from review.sources.drafts import MAX_DEPTH, Draft, Unreadable, pick
from review.sources.formats.decoding import EXPORT_INSTEAD
from review.sources.names import parse_name, person


@dataclass(frozen=True)
class Vocabulary:
    records: str  # a pattern for the name of a record's element
    paths: Mapping[str, tuple[str, ...]]  # our field -> where it is in a record, the best first
    authors: tuple[str, ...]


_VOCABULARIES = (
    Vocabulary(
        "PubmedArticle|PubmedBookArticle",
        {
            "title": (".//ArticleTitle", ".//VernacularTitle", ".//BookTitle"),
            "abstract": (".//Abstract", ".//OtherAbstract"),
            "year": (".//PubDate/Year", ".//PubDate/MedlineDate", ".//ArticleDate/Year"),
            "venue": (".//Journal/Title", ".//BookTitle"),
            # Not at any depth: the works that an article cites have identifiers too.
            "doi": ("*/ArticleIdList/ArticleId[@IdType='doi']", ".//ELocationID[@EIdType='doi']"),
            "pmid": ("*/PMID",),
        },
        ("*/Article/AuthorList/Author", "*/AuthorList/Author", "*/Book/*[@Type='authors']/Author"),
    ),
    Vocabulary(
        "record",
        {
            "title": ("titles/title",),
            "abstract": ("abstract",),
            "year": ("dates/year", "dates/pub-dates/date"),
            "venue": ("periodical/full-title", "titles/secondary-title"),
            "doi": ("electronic-resource-num",),
            "url": ("urls/related-urls/url", "urls/web-urls/url"),
        },
        ("contributors/authors/author",),
    ),
    Vocabulary(
        "entry",
        {
            "title": ("title",),
            "abstract": ("summary",),
            "year": ("published", "updated"),
            "venue": ("journal_ref",),
            "doi": ("doi",),
            "url": ("id",),
        },
        ("author/name",),
    ),
)
_START = re.compile(
    r"\s*<(?:\?xml|!DOCTYPE|html\b|xml>|records>|feed\b|Pubmed(?:Book)?Article)", re.I
)
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|&#(?:x0*[BC]|0*1[12]);", re.I)
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)")
_SCRIPTS = {"sup": "sup", "superscript": "sup", "sub": "sub", "subscript": "sub"}


class _TooDeep(Exception):
    pass


def recognises(text: str) -> bool:
    return bool(_START.match(text))


def parse(text: str) -> Iterator[Draft]:
    if "<!ENTITY" in text:
        raise Unreadable("declares XML entities, which are never expanded. Export it again.")
    for vocabulary in _VOCABULARIES:
        if starts := list(re.finditer(rf"<({vocabulary.records})(?=[\s>])", text)):
            break
    else:
        raise Unreadable(f"holds no PubMed, EndNote or arXiv records. {EXPORT_INSTEAD}")
    line, counted = 1, 0
    for start, limit in zip(starts, [s.start() for s in starts[1:]] + [len(text)], strict=True):
        line, counted = line + text.count("\n", counted, start.start()), start.start()
        record, closing, _ = text[start.start() : limit].partition(f"</{start[1]}>")
        try:
            yield _draft(_tree(record + closing), vocabulary, line)
        except expat.ExpatError as error:
            damage = f"its XML is broken ({expat.ErrorString(error.code)})"
            yield Draft(line=line + (error.lineno - 1 if closing else 0), damage=damage)
        except _TooDeep:
            yield Draft(line=line, damage=f"it is nested more than {MAX_DEPTH} levels deep")


def _tree(record: str) -> Element:
    """Parse with namespace prefixes dropped, since their declarations are outside the record."""
    builder = TreeBuilder()
    names: list[str] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        names.append(name.rpartition(":")[2])
        if len(names) > MAX_DEPTH:
            raise _TooDeep
        builder.start(names[-1], attributes)

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda name: builder.end(names.pop())
    parser.CharacterDataHandler = builder.data
    parser.Parse(_BARE_AMPERSAND.sub("&amp;", _FORBIDDEN.sub(" ", record)), True)
    return builder.close()


def _draft(record: Element, vocabulary: Vocabulary, line: int) -> Draft:
    values = pick(vocabulary.paths, lambda path: map(_text, record.iterfind(path)))
    people: list[Element] = next(filter(None, map(record.findall, vocabulary.authors)), [])
    return Draft(line=line, values=values, authors=tuple(filter(None, map(_author, people))))


def _text(element: Element) -> str:
    if element.tag in ("CopyrightInformation", "annotation"):
        return ""
    text = (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
    if element.tag == "AbstractText":
        label = element.get("Label", "").rstrip(": ")
        return f" {label}: {text} " if label and text.strip() else f" {text} "
    script = _SCRIPTS.get(element.tag) or _SCRIPTS.get(element.get("face", "").split(" ")[-1])
    return f"<{script}>{text}</{script}>" if script and text.strip() else text


def _author(element: Element) -> Author | None:
    parts = {child.tag: _text(child) for child in element}
    if "LastName" in parts:
        return person(parts["LastName"], parts.get("ForeName") or parts.get("Initials"))
    if "CollectiveName" in parts:
        return person(parts["CollectiveName"])
    return parse_name(_text(element))
