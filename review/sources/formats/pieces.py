"""Cut pasted text into titles, labelled details and paragraphs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from review.sources.names import parse_authors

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
    "other": "key ?words|index terms|tags|categories|subjects|comments|issn|volume|pages|pmcid",
}
_DETAIL = re.compile(
    "(?:" + "|".join(f"(?P<{name}>{labels})" for name, labels in _DETAILS.items()) + ")"
    r"(?: \d+)?(?: ?[:：—] ?|(?<=abstract)(?:\. |$))",
    re.I,
)
_RULE = re.compile(r"([-=*_~#\\])(?: ?\1)+|(?:```|~~~)\w*|<!--.*-->")
_ITEM = re.compile(r"(?:(?:Paper |Abstract |#)?(\d{1,5})[.):]|[\[(](\d{1,5})\]|[-*+•])(?:\s+|$)")
_SENTENCE_END = re.compile(r"""[.!。！…]["'”’)\]]*$|https?://\S+$""")
FIRST_PERSON = re.compile(r"\b(?:[Ww]e|[Oo]ur|[Tt]his (?:paper|work|study|article|review))\b")
_MAX_TITLE_WORDS = 35


@dataclass
class Piece:
    line: int
    kind: str  # "paragraph", "title", "break", or a name in _DETAILS
    text: str = ""
    marked: bool = False  # a title that the text marks as one, and not only a short line
    level: int = 0  # of a Markdown heading


def cut(text: str) -> list[Piece]:
    lines = [line.strip() for line in text.split("\n")]
    # Where lines are wrapped, none is much longer than most.
    lengths = sorted(len(line) for line in lines if " " in line) or [0]
    longest = lengths[len(lengths) * 19 // 20]
    run_on = sum(not _SENTENCE_END.search(line) for line in lines if len(line) > longest * 0.7)
    wrapped = longest <= 200 and run_on * 2 > sum(len(line) > longest * 0.7 for line in lines)
    return list(_pieces(_without_front_matter(lines), longest if wrapped else 0))


def is_title(text: str) -> bool:
    """Short and without a full stop, unlike even the shortest abstract."""
    if len(text) > 300 or len(text.split()) > _MAX_TITLE_WORDS or _SENTENCE_END.search(text):
        return False
    sentences = len(re.findall(r"[a-z]{3}\. [A-Z]|。", text)) + 1
    speaks = re.match(r"(?:We|Here we|This (?:paper|work|study)|In this \w+) [a-z]", text)
    return not speaks and (sentences == 1 or (sentences == 2 and not FIRST_PERSON.search(text)))


def _without_front_matter(lines: list[str]) -> list[str]:
    """A note's YAML block holds labelled details, once its fences and other keys are gone."""
    if lines[0] != "---" or "---" not in lines[2:40] or not re.match(r"\w+:", lines[1]):
        return lines
    end = lines.index("---", 2)
    block = [re.sub(r': *["\'](.*)["\']$', r": \1", line) for line in lines[: end + 1]]
    return [line if _DETAIL.match(line) else "" for line in block] + lines[end + 1 :]


def _pieces(lines: Sequence[str], width: int) -> Iterator[Piece]:
    """`width` is where lines wrap, or 0 if each line is a paragraph."""
    current: Piece | None = None
    parts: list[str] = []
    number = 0  # of the last numbered item
    for at, line in enumerate([*lines, ""], start=1):
        item = _ITEM.match(line)
        if item and (digits := item[1] or item[2]):
            # Inside a paragraph, a number that is out of turn is part of a sentence.
            in_turn = int(digits) == number + 1 and (number > 0 or not parts)
            item = item if in_turn or not parts else None
            number = int(digits) if item else number
        elif item and parts and width and not lines[at - 1 - len(parts)].startswith(line[0]):
            item = None  # a dash that wrapping moved to the start of a line
        piece = _classified(at, line[item.end() :] if item else line)
        if current and not item and piece and _continues(current, parts, piece, width):
            parts.append(piece.text)
            continue
        if current:
            underlined = bool(re.fullmatch(r"={3,}|-{4,}", line)) and is_title(parts[-1])
            current.text = " ".join(parts)
            if current.kind == "paragraph" and not SECTION.match(current.text):
                before_text = piece is not None and not item and _opens_a_record(current, piece)
                current.kind = "title" if is_title(current.text) or before_text else "paragraph"
            current.marked = current.marked or underlined
            yield current
            if underlined:
                current, parts = None, []
                continue
        if _RULE.fullmatch(line) or (
            item and (not piece or piece.kind in ("paragraph", "abstract"))
        ):
            yield Piece(at, "break" if not item else "item")
        current, parts = piece, [piece.text] if piece else []


def _classified(at: int, line: str) -> Piece | None:
    line = re.sub(r"^(?:> ?)+", "", line)
    if not line or _RULE.fullmatch(line):
        return None
    heading = re.match(r"(#{1,6}) +", line)
    text = line[heading.end() :].rstrip("# ") if heading else line
    bold = re.fullmatch(r"\*\*[^*]+\*\*|__[^_]+__", text)
    if "*" in text or bold:
        text = re.sub(r"(?<![\w*])(\*{1,3}|__)(?=\w)([^*]{1,500}?)(?<=\S)\1(?![\w*])", r"\2", text)
    if detail := _DETAIL.match(text):
        return Piece(at, detail.lastgroup or "other", text[detail.end() :], marked=True)
    if (heading or bold) and not SECTION.fullmatch(text):
        item = _ITEM.match(text)
        level = len(heading[1]) if heading else 0
        return Piece(at, "title", text[item.end() if item else 0 :], marked=True, level=level)
    if re.fullmatch(r"<?https?://\S+|10\.\d{4,9}/\S+", text):
        return Piece(at, "doi" if text[0] == "1" else "url", text)
    return Piece(at, "paragraph", text)


def _continues(current: Piece, parts: Sequence[str], piece: Piece, width: int) -> bool:
    """Whether a line belongs to the piece before it."""
    last = parts[-1]
    is_text = current.kind in ("paragraph", "abstract")
    if piece.kind == "url" and is_text:  # "Code is at" and then the link
        return len(parts) > 1 or not is_title(last)
    if piece.kind != "paragraph" or current.level:
        return False
    if not last or (is_text and SECTION.fullmatch(last)):  # a label alone on its line
        return True
    if SECTION.match(piece.text) and piece.text[0].isupper() and not width:
        return False
    starts_lower = bool(re.match(r"[a-z]+\b(?!-?[A-Z])", piece.text))
    if starts_lower and not _SENTENCE_END.search(last):
        return True
    if not width:
        return False
    was_full = len(last) + len(piece.text.split(" ", 1)[0]) + 1 > width * 0.85
    if is_text and len(parts) > 2:
        return True
    return was_full and not _is_full_line_title(parts, piece.text) if is_text else was_full


def _is_full_line_title(parts: Sequence[str], following: str) -> bool:
    """A title can happen to fill its line. Then a sentence starts where none has ended."""
    opener = r"(?:We|The|This|These|In|An?|Here|Our|To|It|Although|Despite|While|Recent\w*)[ ,]"
    starts = re.match(opener, following) or SECTION.match(following)
    return bool(starts) and is_title(" ".join(parts)) and not parts[-1].endswith((":", "?"))


def _opens_a_record(current: Piece, following: Piece) -> bool:
    """One short sentence directly above labelled details is a title with a full stop."""
    return following.kind in ("authors", "abstract") and is_title(current.text.rstrip("."))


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
