"""BibTeX and BibLaTeX.

Databases write files that BibTeX itself refuses: repeated or missing keys, unpaired braces and
quotes. So the file is first cut into entries, and a fault never reaches beyond its own field.
"""

import re
from collections.abc import Iterator

from review.records import Author
from review.sources.drafts import MAX_FIELD_CHARS, Draft, pick
from review.sources.names import parse_authors, parse_name, person
from review.text.markup import clean_text

_FIELDS = {
    "title": ("title",),
    "abstract": ("abstract", "abstractnote"),
    "year": ("year", "date"),
    "venue": ("journal", "journaltitle", "booktitle", "eventtitle", "school", "institution"),
    "doi": ("doi",),
    "arxiv": ("eprint", "arxivid", "arxiv", "volume"),
    "pmid": ("pmid",),
    "url": ("url", "howpublished"),
}
# IEEE starts an entry on the line that ends the one before.
_ENTRY = re.compile(r"(?:^[ \t]*|(?<=\})(?=,? ?@[A-Za-z]{4,}\{),? ?)@([A-Za-z_-]+)\s*[{(]", re.M)
_KEY = re.compile(r"([^,=\n]*),|\s*([^,=\s]+)[ \t]*\n")
_GAP = r"(?:[\s,]|%[^\n]*\n)*+"
_NAME = r"[^\W\d][\w.:/+ ()-]{0,60}+\s*="
_FIELD = re.compile(rf"{_GAP}({_NAME})\s*")
_CLOSE = rf"{_GAP}[}})][ \t,;]*(?:\n|%|\Z)"
_CLOSING = re.compile(_CLOSE)
_AFTER_VALUE = re.compile(rf"(?=\s*[,\n%]){_GAP}{_NAME}|{_CLOSE}")
_LAST_RESORT = re.compile(
    rf"[}}\"](?=[ \t]*,\s*{_NAME}\s*[{{\"\d]|[ \t]*,?\s*\}}[ \t]*(?:\n|\Z)|,?\s*\Z)"
)
_DELIMITER = re.compile(r'\\.|[{}"]', re.S)
_BARE = re.compile(r"[^,#{}\n)]*")
_JOIN = re.compile(r"\s*#\s*")


def recognises(text: str) -> bool:
    entry = r"^[ \t]*@[A-Za-z_-]+\s*[{(][^\n=]*(?:,|=|\n\s*\w+\s*=)"
    return bool(re.search(entry, text[:100_000], re.M))


def parse(text: str) -> Iterator[Draft]:
    macros: dict[str, str] = {}
    starts = list(_ENTRY.finditer(text))
    ends = [start.start() for start in starts[1:]] + [len(text)]
    line, counted = 1, 0
    for start, end in zip(starts, ends, strict=False):
        line, counted = line + text.count("\n", counted, start.start()), start.start()
        kind, body = start[1].lower(), text[start.end() : end]
        if kind == "string":
            macros |= _fields(body, macros, Draft())
        elif kind not in ("comment", "preamble", "control", "set", "xdata"):
            yield _draft(body, macros, line)


def _draft(body: str, macros: dict[str, str], line: int) -> Draft:
    draft = Draft(line=line, bibtex=True)
    key = _KEY.match(body)
    fields = _fields(body[key.end() if key else 0 :], macros, draft)
    if fields.get("title") and fields.get("subtitle"):
        fields["title"] += f": {fields['subtitle']}"
    draft.values = pick(_FIELDS, lambda name: [fields.get(name, "")])
    for name in ("doi", "url"):  # meant to be verbatim, yet often escaped
        draft.values[name] = [re.sub(r"\\(?:url)?|[{}]", "", link) for link in draft.values[name]]
    draft.values["key"] = [key[1] or key[2] or ""] if key else []
    draft.authors = _authors(fields.get("author", "")[:MAX_FIELD_CHARS])
    return draft


def _fields(body: str, macros: dict[str, str], draft: Draft) -> dict[str, str]:
    """An entry's fields. What is wrong with it is noted in `draft`."""
    fields: dict[str, str] = {}
    at = 0
    while field := _FIELD.match(body, at):
        name = field[1].rstrip("= \t\n").lower()
        value, at = _value(body, field.end(), macros)
        if value is None or not _AFTER_VALUE.match(body, at):
            end = _LAST_RESORT.search(body, field.end() + 1)
            if end is None or draft.repair:
                draft.damage = f"its {name} field is not closed"
                return fields
            value, at = body[field.end() + 1 : end.start()], end.end()
            draft.repair = f"its {name} field has an unpaired brace or quote, or the entry no end"
        fields[name] = fields.get(name) or value
    if not (draft.repair or _CLOSING.match(body, at)):
        draft.damage = "its fields cannot be told apart"
    return fields


def _value(body: str, at: int, macros: dict[str, str]) -> tuple[str | None, int]:
    """The value that starts at `at`, with its macros filled in, and where it ends."""
    value = ""
    while len(value) <= MAX_FIELD_CHARS:  # macros made of macros can grow without bound
        if body.startswith(("{", '"'), at):
            end = _closing(body, at)
            if end is None:
                return None, at
            value, at = value + body[at + 1 : end], end + 1
        elif bare := _BARE.match(body, at):
            value, at = value + macros.get(bare[0].strip().lower(), bare[0].strip()), bare.end()
        if not (join := _JOIN.match(body, at)):
            break
        at = join.end()
    return value, at


def _closing(body: str, at: int) -> int | None:
    closer = "}" if body[at] == "{" else '"'
    depth = 0
    for mark in _DELIMITER.finditer(body, at + 1):
        if mark[0] == closer and depth == 0:
            return mark.start()
        depth += {"{": 1, "}": -1}.get(mark[0], 0)
    return None


def _split(text: str, separator: str) -> list[str]:
    """Split outside braces."""
    parts, depth, start = [], 0, 0
    for mark in re.finditer(rf"({separator})|\\.|[{{}}]", text):
        depth += {"{": 1, "}": -1}.get(mark[0], 0)
        if mark[1] and depth == 0:
            parts.append(text[start : mark.start()].strip())
            start = mark.end()
    return [*parts, text[start:].strip()]


def _authors(text: str) -> tuple[Author, ...]:
    names = _split(" ".join(text.split()), " (?:and|AND) ")
    return tuple(author for name in names if name for author in _named(name) if author)


def _named(name: str) -> tuple[Author | None, ...]:
    parts = _split(name, ",")
    if all(re.match(r"[a-z-]+ ?=", part) for part in parts):  # BibLaTeX's family=..., given=...
        named = {key.strip(): value for key, _, value in (part.partition("=") for part in parts)}
        family = f"{named.get('prefix', '')} {named.get('family', '')}"
        return (person(family, named.get("given"), bibtex=True),)
    has_suffix = len(parts) == 3 and re.fullmatch(r"\W*(?:Jr|Sr|I+|IV)\W*", parts[1])
    if len(_split(name, ";")) > 1 or (
        len(parts) > 2 and not has_suffix
    ):  # a list, against the rules
        return parse_authors(clean_text(name, bibtex=True))
    if len(parts) > 1:
        return (person(parts[0], parts[-1], bibtex=True),)
    *given, family = _split(name, " ")
    if re.fullmatch(r"\{.*\}", family) and (" " in family or not given):
        return (person(family, " ".join(given), bibtex=True),)
    return (parse_name(clean_text(name, bibtex=True)),)
