"""Clean a draft's values, in the same way whichever format they came from."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar
from urllib.parse import unquote

from review.records import Author
from review.sources.drafts import Draft
from review.text.markup import clean_text, one_line

T = TypeVar("T")

_NOTHING = re.compile(
    r"\W*(?:n/?a|nan|null|none|unknown|untitled|no title(?: available)?)?\W*", re.I
)
_NO_ABSTRACT = re.compile(
    r"\W*(?:(?:an? |the )?(?:abstract|summary)(?: is)?(?: not| un)? ?(?:available|provided|found)?"
    r"|(?:there is )?no (?:abstract|summary)(?: is| was)?(?: available| provided| found| given)?"
    r"|(?:this \w+ (?:does not have an|has no)|without|missing) abstract|not available)"
    r"(?: for this \w+)?\W*",
    re.I,
)
# Without punctuation, "Abstract" may open a sentence: "Abstract Meaning Representation is".
_LABEL = re.compile(
    r"(?:(?:Abstract|ABSTRACT)(?: ?[:.—–] ?| - "
    r"| ?(?=[A-Z][a-z]*(?::|,? [a-z])|Background|Objective))"
    r"|ABSTRACT |UNLABELLED: )+"
)
# A notice starts with one of these and is the last thing in the abstract.
_NOTICE = re.compile(
    r"\(?(?:Crown )?(?:Copyright|COPYRIGHT):? ?(?:©|\([cC]\)|(?:19|20)\d\d\b)|[©Ⓒⓒ] ?(?=\d{4})"
    r"|(?:^|(?<=[.!?)\]])) ?(?:[©Ⓒⓒ]|\([cC]\) ?(?:(?:19|20)\d\d\b|The Author|RSNA)"
    r"|\(Psyc(?:INFO|Info) Database Record|\(ABSTRACT TRUNCATED|\[ABSTRACT FROM [A-Z]+\]"
    r"|This article is protected by copyright|All [rR]ights [rR]eserved"
    r"|Published by (?:Elsevier|Oxford|Wiley|John Wiley|Springer|BMJ|Wolters|AIP))"
)
_LEADING_NOTICE = re.compile(
    r"(?:Copyright )?© ?.{0,160}?(?:All rights reserved|Ltd|Inc|B\.V|LLC|IEEE|Authors?|Author\(s\)"
    r"|Society|Nature|Group)\.? ?(?:All rights reserved\. ?)?(?=[A-Z][a-z]*:? [a-zA-Z].{40})"
)
_SIGNS_OF_A_NOTICE = (
    "©",
    "Ⓒ",
    "ⓒ",
    "(c)",
    "(C)",
    "opyright",
    "COPYRIGHT",
    "ights ",
    "Psyc",
    "ABSTRACT",
    "Published",
)
_EBSCO_NOTICE = re.compile(
    r" ?(?:\[?ABSTRACT FROM [A-Z]+\];? ?)?Copyright of .{1,300}? is the property of .{1,900}?"
    r"(?:\(Copyright applies to all Abstracts\.\) ?|$)"
)
_OWN_PROSE = re.compile(r"\b(?:[Ww]e|[Oo]ur|[Rr]esults)\b")
_DOI = re.compile(r"(?<![\d.])10\.\d{4,9}/[^\s\"]+")
_ARXIV_ID = r"(\d{4}\.\d{4,5}|[a-z-]+(?:\.[A-Z]{2})?/\d{7})(?!\d)"
_ARXIV = re.compile(rf"(?i:arxiv(?:\.org/(?:abs|pdf)/|[:.-] ?)|^abs/){_ARXIV_ID}")
_LINK = re.compile(r"https?://[^\s<>\"“”{}|\\^`]+", re.I)


@dataclass(frozen=True)
class Entry:
    """One record with clean values."""

    key: str | None = None  # the user's own
    title: str | None = None
    abstract: str | None = None
    authors: tuple[Author, ...] = ()
    year: int | None = None
    venue: str | None = None
    doi: str | None = None
    arxiv: str | None = None
    pmid: str | None = None
    url: str | None = None

    @property
    def is_blank(self) -> bool:
        """Nothing says which work this is."""
        return not (self.title or self.abstract or self.doi)


def clean(draft: Draft) -> Entry:
    def values(*fields: str) -> list[str]:
        return [value for field in fields for value in draft.values.get(field, ())]

    def text(value: str) -> str | None:
        value = clean_text(value, bibtex=draft.bibtex)
        return None if _NOTHING.fullmatch(value) else value

    doi_links = [url for url in values("url") if "doi.org/" in url]
    return Entry(
        key=_first(one_line, values("key")),
        title=_first(text, values("title")),
        abstract=_first(lambda value: _abstract(text(value) or ""), values("abstract")),
        authors=draft.authors,
        year=_first(_year, values("year")),
        venue=_first(text, values("venue")),
        doi=_first(_doi, values("doi") + doi_links),
        arxiv=_first(lambda value: _group(rf"^{_ARXIV_ID}(?:v\d+)?$", value), values("arxiv"))
        or _first(lambda value: _group(_ARXIV, value), values("arxiv", "url", "doi", "venue")),
        pmid=_first(lambda value: _group(r"(?:^|/)([1-9]\d{0,8})/?$", value), values("pmid")),
        url=_first(first_link, values("url")),
    )


def first_link(text: str) -> str | None:
    link = _LINK.search(one_line(text))
    return _without_closing_punctuation(link[0]) if link else None


def _first(parse: Callable[[str], T | None], values: Iterable[str]) -> T | None:
    return next(filter(None, map(parse, values)), None)


def _group(pattern: str | re.Pattern[str], text: str) -> str | None:
    match = re.search(pattern, text.strip())
    return match[1] if match else None


def _abstract(text: str) -> str | None:
    """The authors' words, without a label before them or a publisher's notice around them."""
    for opening in (_LEADING_NOTICE, _LABEL):
        if match := opening.match(text):
            text = text[match.end() :]
    if "Copyright of " in text:
        text = _EBSCO_NOTICE.sub(" ", text).strip()
    if any(sign in text for sign in _SIGNS_OF_A_NOTICE):
        for notice in _NOTICE.finditer(text, max(0, len(text) - 900)):
            opens_abstract = notice.start() == 0 and len(text) > 200
            if not opens_abstract and not _OWN_PROSE.search(text, notice.end()):
                text = text[: notice.start()].rstrip()
                break
    return None if _NO_ABSTRACT.fullmatch(text) or _NOTHING.fullmatch(text) else text


def _year(text: str) -> int | None:
    text = re.sub(r"^([12])[,. '’\xa0\u202f](\d{3})(?:[.,]0+)?$", r"\1\2", text.strip())  # 2,012
    year = _group(r"(?<!\d)(1[5-9]\d\d|20\d\d)(?:[01]\d[0-3]\d)?(?!\d)", text)
    return int(year) if year else None


def _doi(text: str) -> str | None:
    if re.search(r"https?:|%2[fF]", text):
        text = unquote(re.split(r"[?&#]\w+=", text)[0])
    doi = _DOI.search(one_line(text))
    return _without_closing_punctuation(doi[0]) if doi else None


def _without_closing_punctuation(link: str) -> str:
    """Drop what belongs to the sentence around a link; brackets inside it come in pairs."""
    unopened = {")": link.count(")") - link.count("("), "]": link.count("]") - link.count("[")}
    end = len(link)
    while link[end - 1] in ".,;:!?'’*。" or unopened.get(link[end - 1], 0) > 0:
        end -= 1
        unopened[link[end]] = unopened.get(link[end], 0) - 1
    return link[:end]
