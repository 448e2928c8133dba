"""Plain text and Markdown, as people paste it.

Paragraphs are separate abstracts unless something shows that they belong together, since
joining two papers loses one.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from review.sources.drafts import Draft
from review.sources.formats.pieces import (
    FIRST_PERSON,
    SECTION,
    Piece,
    cut,
    is_byline,
    is_label,
    overlap,
)
from review.sources.names import parse_authors

_COLLECTION = re.compile(
    r"(?i)\b(?:papers|abstracts|articles|references|bibliography|reading list|to read"
    r"|search results|notes)\b"
)
_FIRST_SECTION = re.compile(r"(?i)background|context|introduction|importance|motivation")
_AIM = re.compile(r"objective|aim|purpose")
_CARRIES_ON = re.compile(
    r"(?:However|Moreover|Furthermore|Finally|Overall|Therefore|Thus|These|To (?:address|this end)"
    r"|In (?:conclusion|summary|addition)|(?:Our|The) (?:results|findings|experiments)"
    r"|We (?:also|further|then|found|conclude))\b"
)
_INTRODUCES = re.compile(r"\b[Ww]e (?:propose|present|introduce)")
_LINKED = re.compile(r"\[([^\[\]]{1,500})\]\((https?://[^\s()]+)\)")
_LONGEST_ABSTRACT = 500  # words; more under one title is a section of several abstracts
_MOST_PARAGRAPHS = 60
_WHOLE_ABSTRACT = 110  # words; two paragraphs this long are two abstracts


@dataclass
class _Passage:
    """A title, if there is one, and all that follows it."""

    line: int
    title: Piece | None = None
    details: dict[str, list[str]] = field(default_factory=dict)
    paragraphs: list[Piece] = field(default_factory=list)
    delimited: bool = False  # the text marks where it starts, and so where it ends

    @property
    def is_bare(self) -> bool:
        return not (self.details or self.paragraphs)


def parse(text: str) -> Iterator[Draft]:
    pieces = cut(text)
    # Where blank lines part the abstracts, lines with none between them are one abstract.
    spaced = any(
        above.kind == "paragraph" and not below.is_right_below(above)
        for above, below in pairwise(pieces)
    )
    passages = list(_passages(pieces))
    passages = [passage for passage in passages if passage.title or not passage.is_bare]
    titled = sum(bool(passage.title and passage.paragraphs) for passage in passages)
    for index, passage in enumerate(passages):
        abstracts = _abstracts(passage, spaced)
        if _is_heading(passage, abstracts, passages[index + 1 : index + 2], index, titled):
            passage.title = None
        if passage.title or passage.details or abstracts:
            yield _draft(passage, abstracts[0] if abstracts else None)
        for abstract in abstracts[1:]:
            yield _draft(_Passage(abstract.line), abstract)


def _passages(pieces: Sequence[Piece]) -> Iterator[_Passage]:
    passage = _Passage(1)
    for piece in pieces:
        under_title = passage.title and not passage.paragraphs
        is_unmarked = piece.kind in ("title", "paragraph") and not piece.marked
        if under_title and is_unmarked and not passage.details and _is_byline(piece, passage):
            names, *year = re.split(r"[ ,(]*(?=\b\d{4}\b)", piece.text, maxsplit=1)
            passage.details = {"authors": [re.sub(r"^[Bb]y ", "", names)], "year": year}
            continue
        if under_title and piece.kind == "title" and is_unmarked and passage.details:
            passage.details.setdefault("venue", []).append(piece.text)
            passage.details.setdefault("year", []).append(piece.text)
            continue
        if _starts_another(passage, piece):
            yield passage
            passage = _Passage(piece.line, delimited=piece.kind == "item")
        if piece.kind == "title":
            passage.title = piece
            passage.delimited = passage.delimited or piece.marked
        elif piece.kind in ("paragraph", "abstract"):
            passage.paragraphs += [piece] if piece.text else []
            passage.delimited = passage.delimited or piece.kind == "abstract"
        elif piece.kind not in ("break", "item", "other"):
            passage.details.setdefault(piece.kind, []).append(piece.text)
    yield passage


def _is_byline(piece: Piece, passage: _Passage) -> bool:
    """Names are told from a Title In Capitals by their punctuation, or by standing right below."""
    right_below = passage.title is not None and piece.is_right_below(passage.title)
    punctuated = re.search(r"[,;]|\b[A-Z]\.|et al|\d{4}", piece.text)
    return bool(right_below or punctuated) and is_byline(piece.text)


def _starts_another(passage: _Passage, piece: Piece) -> bool:
    if piece.kind == "title":
        return bool(passage.title or passage.paragraphs)
    if piece.kind == "item":  # a list of details may follow a title
        return not passage.details or bool(passage.paragraphs)
    if piece.kind in ("break", "abstract"):
        return bool(passage.paragraphs)
    return piece.kind == "authors" and "authors" in passage.details


def _abstracts(passage: _Passage, spaced: bool) -> list[Piece]:
    """A passage's paragraphs, with those of one abstract joined."""
    groups: list[list[Piece]] = []
    for paragraph in passage.paragraphs:
        if groups and _belongs_to(groups[-1], paragraph, bool(passage.title), spaced):
            groups[-1].append(paragraph)
        else:
            groups.append([paragraph])
    is_list = (
        passage.title
        and (
            _COLLECTION.search(passage.title.text)
            or not (passage.details or overlap(passage.title.text, _text_of(passage.paragraphs)))
        )
        and not any(piece.kind == "abstract" for piece in passage.paragraphs)
    )
    if groups and passage.delimited and not is_list and _could_be_one(map(_text_of, groups)):
        groups = [passage.paragraphs]
    return [Piece(group[0].line, "paragraph", [_text_of(group)]) for group in groups]


def _text_of(paragraphs: Iterable[Piece]) -> str:
    return " ".join(piece.text for piece in paragraphs)


def _could_be_one(texts: Iterable[str]) -> bool:
    """Each of several abstracts is long, or introduces its own work."""
    sizes = [(len(text.split()), _INTRODUCES.search(text)) for text in texts]
    whole = sum(size >= _WHOLE_ABSTRACT for size, _ in sizes)
    introductions = sum(bool(found) for _, found in sizes)
    return sum(size for size, _ in sizes) <= _LONGEST_ABSTRACT and whole < 2 and introductions < 2


def _section(text: str) -> str | None:
    match = SECTION.match(text)
    return (match[1] or match[2]).lower().rstrip("s") if match else None


def _belongs_to(group: Sequence[Piece], paragraph: Piece, titled: bool, spaced: bool) -> bool:
    if len(group) >= _MOST_PARAGRAPHS:
        return False
    text, before = paragraph.text, _text_of(group)
    if is_label(group[-1].text) or re.match(r"©|Copyright (?:©|\(c\)|\d{4})", text):
        return True
    if re.match(r"[a-z]+ ", text) and before[-1].islower():  # a page break inside a sentence
        return True
    if section := _section(text):
        seen = [name for start in re.split(r"(?<=[.:]) ", before) if (name := _section(start))]
        seen += [name for piece in group if (name := _section(piece.text))]
        if not seen:  # an abstract may leave its first paragraph unlabelled
            return not _FIRST_SECTION.match(section) and not _AIM.match(section)
        if _AIM.match(section):
            return all(_FIRST_SECTION.match(name) for name in seen)
        return section not in seen and not _FIRST_SECTION.match(section)
    turns_to_own_work = titled and re.match(r"Here,? we", text) and not FIRST_PERSON.search(before)
    adjoins = spaced and paragraph.is_right_below(group[-1])
    sizes = len(before.split()), len(text.split())
    if adjoins and min(sizes) < _WHOLE_ABSTRACT and sum(sizes) <= _LONGEST_ABSTRACT:
        return True
    return bool(_CARRIES_ON.match(text) or turns_to_own_work) and _could_be_one([before, text])


def _is_heading(
    passage: _Passage,
    abstracts: Sequence[Piece],
    after: Sequence[_Passage],
    index: int,
    titled: int,
) -> bool:
    """Whether a title names the file or a part of it, and no paper."""
    title = passage.title
    if title is None or passage.details:
        return False
    is_short = len(title.text.split()) <= 4
    if not abstracts:
        following = after[0].title if after else None
        outranks = following and title.level and not 0 < following.level <= title.level
        return bool(after and (index == 0 or outranks)) or bool(_COLLECTION.search(title.text))
    fit = overlap(title.text, abstracts[0].text)
    if _COLLECTION.search(title.text) and (is_short or titled == 1) and fit < 0.6:
        return True
    if len(abstracts) == 1:
        return fit == 0 and titled == 1 and index == 0 and bool(after)
    others = max(overlap(title.text, abstract.text) for abstract in abstracts[1:5])
    return fit <= others or (is_short and titled == 1)


def _draft(passage: _Passage, abstract: Piece | None) -> Draft:
    values = dict(passage.details)
    if passage.title:
        links = [link[2] for link in _LINKED.finditer(passage.title.text)]
        values |= {"title": [_LINKED.sub(r"\1", passage.title.text)]}
        values["url"] = values.get("url", []) + links
    if abstract:
        values["abstract"] = [_LINKED.sub(r"\1 (\2)", abstract.text)]
    return Draft(passage.line, values, parse_authors(values.get("authors", [""])[0]))
