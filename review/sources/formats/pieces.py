"""Cut pasted text into titles, labelled details and paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from review.sources.formats.wrapping import (
    SENTENCE_END,
    Wrapping,
    find_wrapping,
    starts_afresh,
    unwrap,
)
from review.sources.names import parse_authors
from review.text.words import stems

_SECTIONS = (
    "backgrounds?|context|introduction|importance|rationale|motivation|objectives?|aims?|purposes?"
    "|goals?|hypothesis|problem|methods?|methodology|materials?|design|settings?|participants"
    "|patients|subjects|interventions?|exposures?|measurements|measures|outcomes?|approach"
    "|results?|findings|discussion|conclusions?|interpretation|limitations|implications"
    "|significance|relevance|funding|registration|availability|implementation|originality|value"
    "|sources|selection|extraction|synthesis|criteria|analysis|evidence|summary|presentation"
)
_QUALIFIERS = (
    "main|key|study|data|trial|clinical|research|practical|authors['’]?|search|case|primary"
)
_SECTION_NAME = rf"(?:(?:{_QUALIFIERS}) )?(?:{_SECTIONS})"
# "Methods:", "RESULTS.", "Design, setting, and participants:", or alone on its line.
SECTION = re.compile(
    rf"(?i:({_SECTION_NAME}(?:(?:,? and |, | & | ?/ ?| of | ){_SECTION_NAME}){{0,4}}))"
    r"(?: ?[:.：—–]| - |$|(?<=[A-Z]{3}) (?=[A-Z]))|([A-Z][A-Z ,/&'-]{8,50} [A-Z]{3,}):"
)
_DETAILS = {
    "title": "title",
    "abstract": "abstract|摘要",
    "authors": r"authors?|author\(s\)",
    "year": "year|publication year|date|published",
    "venue": "venue|journal|source|publication title",
    "doi": "doi",
    "url": "url|link",
    "arxiv": "arxiv",
    "pmid": "pmid",
    "other": "key ?words|index terms|tags|categories|comments|issn|volume|pages|pmcid",
}
_DETAIL = re.compile(
    "(?:" + "|".join(f"(?P<{name}>{labels})" for name, labels in _DETAILS.items()) + ")"
    r"(?: \d+)?(?: ?[:：—] ?|(?<=abstract)(?:\. |$))",
    re.I,
)
_RULE = re.compile(r"([-=*_~#\\])(?: ?\1)+|(?:```|~~~)\w*|<!--.*-->")
_ITEM = re.compile(r"(?:(?:Paper |Abstract |#)?(\d{1,5})[.):]|[\[(](\d{1,5})\]|[-*+•])(?:\s+|$)")
FIRST_PERSON = re.compile(r"\b(?:[Ww]e|[Oo]ur|[Tt]his (?:paper|work|study|article|review))\b")
_MAX_TITLE_WORDS = 40
_MAX_TITLE_LINES = 3


@dataclass
class Piece:
    line: int
    kind: str  # "paragraph", "title", "break", "item" (of a list), or a name in _DETAILS
    lines: list[str] = field(default_factory=list)
    marked: bool = False  # a title that the text marks as one, and not only a short line
    level: int = 0  # of a Markdown heading

    @property
    def text(self) -> str:
        return unwrap(self.lines)

    def is_right_below(self, other: "Piece") -> bool:
        return self.line == other.line + len(other.lines)


def cut(text: str) -> list[Piece]:
    lines = _without_front_matter([line.strip() for line in text.split("\n")])
    wrapping = find_wrapping(lines)
    pieces = list(_pieces(lines, wrapping))
    if wrapping:
        titled = _has_titles(pieces)
        pieces = [
            part
            for piece, above in zip(pieces, [None, *pieces], strict=False)
            for part in _title_apart(piece, above, titled)
        ]
    titled = _has_titles(pieces)
    for piece, below in zip_longest(pieces, pieces[1:]):
        if piece.kind != "paragraph":
            continue
        if SECTION.fullmatch(piece.lines[0]) and piece.lines[0][-1].isalpha():
            piece.lines[0] += ":"
        if _is_shaped_like_a_title(piece, below, titled):
            piece.kind = "title"
    _restore_short_abstracts(pieces)
    return pieces


def _is_shaped_like_a_title(piece: Piece, below: Piece | None, titled: bool) -> bool:
    heads = below is not None and _heads(piece, below)
    if label := SECTION.match(piece.text):  # "Design: a history" may still be a title
        is_free = below is not None and not SECTION.match(below.text) and not label[0].isupper()
        return heads and is_free and is_title(piece.text) and not is_label(piece.text)
    # One sentence may be a short abstract, or a title as PubMed writes them.
    above_details = below is not None and below.kind in ("authors", "abstract")
    return is_title(piece.text.rstrip(".") if above_details or (titled and heads) else piece.text)


def _restore_short_abstracts(pieces: Sequence[Piece]) -> None:
    """Where titles are not the rule, a line that heads nothing is an abstract without its stop."""
    kinds = Counter(piece.kind for piece in pieces)
    abstracts = kinds["paragraph"] + kinds["abstract"]
    if abstracts and kinds["title"] * 2 >= abstracts:
        return
    for piece, below in zip_longest(pieces, pieces[1:]):
        if piece.kind != "title" or piece.marked or len(piece.text.split()) <= 4:
            continue
        heads = (
            below is not None
            and below.kind != "title"
            and (
                piece is pieces[0]
                or below.is_right_below(piece)
                or overlap(piece.text, below.text) > 0
            )
        )
        if not heads:
            piece.kind = "paragraph"


def overlap(title: str, text: str) -> float:
    """The share of a title's words that a text uses."""
    wanted = set(stems(title))
    return len(wanted & set(stems(text[:5000]))) / len(wanted) if wanted else 0


def is_title(text: str) -> bool:
    """Short and without a full stop, unlike even the shortest abstract."""
    if len(text) > 300 or len(text.split()) > _MAX_TITLE_WORDS or SENTENCE_END.search(text):
        return False
    sentences = len(re.findall(r"[a-z]{3}\. [A-Z]|。", text)) + 1
    speaks = re.match(r"(?:We|Here we|This (?:paper|work|study)|In this \w+) [a-z]", text)
    return not speaks and (sentences == 1 or (sentences == 2 and not FIRST_PERSON.search(text)))


def is_label(line: str) -> bool:
    """The name of a section, alone on its line."""
    return line[:1].isupper() and not line.endswith(".") and bool(SECTION.fullmatch(line))


def _without_front_matter(lines: list[str]) -> list[str]:
    """A note's YAML block holds labelled details, once its fences and other keys are gone."""
    if lines[0] != "---" or "---" not in lines[2:40] or not re.match(r"\w+:", lines[1]):
        return lines
    end = lines.index("---", 2)
    block = [re.sub(r': *["\'](.*)["\']$', r": \1", line) for line in lines[: end + 1]]
    return [line if _DETAIL.match(line) else "" for line in block] + lines[end + 1 :]


def _pieces(lines: Sequence[str], wrapping: Wrapping | None) -> Iterator[Piece]:
    current: Piece | None = None
    next_marker = None  # of a numbered list
    for at, line in enumerate([*lines, ""], start=1):
        runs_on = bool(current and wrapping and line and wrapping.is_full(lines[at - 2], line))
        mid_sentence = runs_on and not SENTENCE_END.search(lines[at - 2])
        item = _ITEM.match(line)
        # Wrapping can move a number, a dash or "source:" to the start of a line.
        if item and runs_on and item[0].strip() != next_marker:
            item = None
        if item:
            next_marker = re.sub(r"\d+", lambda number: str(int(number[0]) + 1), item[0].strip())
        if mid_sentence and not item and (line[0].islower() or SECTION.fullmatch(line)):
            piece: Piece | None = Piece(at, "paragraph", [line])
        else:
            piece = _classified(at, line[item.end() :] if item else line)
        if current and piece and not item and _continues(current, piece, runs_on):
            current.lines += piece.lines
            continue
        underlines = current and re.fullmatch(r"={3,}|-{4,}", line) and is_title(current.text)
        if current:
            yield (
                Piece(current.line, "title", current.lines, marked=True) if underlines else current
            )
        if item and (not piece or piece.kind in ("paragraph", "abstract")):
            yield Piece(at, "item")
        elif _RULE.fullmatch(line) and not underlines:
            yield Piece(at, "break")
        current = piece


def _classified(at: int, line: str) -> Piece | None:
    line = re.sub(r"^(?:> ?)+(?![ \d])", "", line)
    if not line or _RULE.fullmatch(line):
        return None
    heading = re.match(r"(#{1,6}) +", line)
    text = line[heading.end() :].rstrip("# ") if heading else line
    bold = re.fullmatch(r"\*\*[^*]+\*\*|__[^_]+__", text)
    if "*" in text or bold:
        text = re.sub(r"(?<![\w*])(\*{1,3}|__)(?=\w)([^*]{1,500}?)(?<=\S)\1(?![\w*])", r"\2", text)
    if re.fullmatch(r"(?i)(?:paper|abstract|article|record|entry) #?\d+[:.]?", text):
        return Piece(at, "item", [""])
    if detail := _DETAIL.match(text):
        return Piece(at, detail.lastgroup or "other", [text[detail.end() :]], marked=True)
    if (heading or bold) and not SECTION.fullmatch(text):
        item = _ITEM.match(text)
        level = len(heading[1]) if heading else 0
        return Piece(at, "title", [text[item.end() if item else 0 :]], marked=True, level=level)
    if re.fullmatch(r"<?https?://\S+|10\.\d{4,9}/\S+", text):
        return Piece(at, "doi" if text[0] == "1" else "url", [text])
    return Piece(at, "paragraph", [text])


def _continues(current: Piece, piece: Piece, runs_on: bool) -> bool:
    """Whether a line belongs to the piece above it. `runs_on`: the line above is full."""
    last, line = current.lines[-1], piece.lines[0]
    is_text = current.kind in ("paragraph", "abstract")
    if piece.kind == "url" and is_text:  # "Code is at", and then the link
        return len(current.lines) > 1 or not is_title(last)
    if piece.kind != "paragraph" or current.level or current.kind == "item":
        return False
    if not last or (is_text and len(current.lines) == 1 and is_label(last)):
        return True  # the line above is only a label
    if SENTENCE_END.search(last):
        return runs_on and not (is_label(line))
    starts_lower = re.match(r"[a-z]+\b(?!-?[A-Z])", line)
    return bool(runs_on or starts_lower or (is_text and len(current.lines) > _MAX_TITLE_LINES))


def _heads(piece: Piece, below: Piece) -> bool:
    """Whether a piece has the shape of a title over its abstract."""
    if piece.kind != "paragraph" or below.kind != "paragraph":
        return False
    return is_title(piece.text.rstrip(".")) and len(below.text) > max(150, 2 * len(piece.text))


def _has_titles(pieces: Sequence[Piece]) -> bool:
    """Whether most of the first abstracts have a line above them that uses their words."""
    sample = pieces[:100]
    abstracts = sum(
        piece.kind == "paragraph" and not is_title(piece.text.rstrip(".")) for piece in sample
    )
    titles = sum(_heads(a, b) and overlap(a.text, b.text) >= 0.4 for a, b in pairwise(sample))
    return titles * 2 >= max(abstracts, 1)


def _title_apart(piece: Piece, above: Piece | None, titled: bool) -> list[Piece]:
    """Split off a title that happens to fill its last line."""
    has_title = above is not None and (above.kind == "title" or _heads(above, piece))
    if piece.kind not in ("paragraph", "title") or (has_title and piece.kind == "paragraph"):
        return [piece]
    for at in range(1, min(len(piece.lines) - 1, _MAX_TITLE_LINES + 1)):
        head = Piece(piece.line, piece.kind, piece.lines[:at], marked=piece.marked)
        rest = Piece(piece.line + at, "paragraph", piece.lines[at:])
        shaped = is_title(head.text.rstrip(".") if titled else head.text)
        expected = titled or piece.marked
        if (
            shaped
            and head.lines[-1]
            and starts_afresh(head.lines[-1], rest.lines[0], expected=expected)
        ):
            return [head, rest]
    return [piece]


def is_byline(text: str) -> bool:
    """Whether a line is a list of names, perhaps with a year."""
    names = re.sub(r"^[Bb]y |[ ,.(]*\b(?:19|20)\d\d\b.*$", "", text)
    people = parse_authors(names) if len(names) < 1000 else ()
    plausible = all(
        one.given and one.given[0].isupper() and one.family.split()[-1][0].isupper()
        for one in people
    )
    lower = [word for word in names.split() if word.islower() and len(word) > 3]
    return bool(people) and plausible and not lower and len(names.split()) <= 5 * len(people)
