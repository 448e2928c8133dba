"""People's names, and lists of them, in the many ways that exporters write them."""

import re
from collections.abc import Iterable

from review.records import Author
from review.text.markup import clean_text

_PARTICLES = frozenset(
    "van von der den de del della di da das do dos du la le el al bin ben ter ten zu".split()  # noqa: SIM905
)
_SUFFIX = re.compile(r",? (?:Jr|Sr|II|III|2nd|3rd|PhD|Ph\.D)\b\.?(?=[,;]|$| and )")
_ORGANISATION = re.compile(
    r"\b(?:Group|Consortium|Collaborat\w+|Committee|Team|Organi[sz]ation|Association|Society"
    r"|Institutes?|University|Council|Investigators|Network|Cent(?:er|re)s?|Agency|Foundation"
    r"|Department|Ministry|Commission|Initiative|Project|Board|Office|Task Force|Inc|Ltd)\b"
)
_NOBODY = re.compile(
    r"\W*(?:others|et al|anon(?:ymous)?|unknown|n/?a|nan|null|none|no authors?\b.*)?\W*", re.I
)
# Scopus numbers, affiliation marks, e-mail addresses, "et al."
_NOISE = re.compile(r" ?\([\d, ]+\)|[*†‡¹²³⁴⁵⁶⁷⁸⁹]|,? et\.? al\b\.?| \d{4}$| ?[<(]?\b\S{1,64}@\S+")
_RUN_TOGETHER = re.compile(r"(?<=[ .-]\w\.)(?=[^\W\d_][^\s.]+(?: [^\s.]+){0,3} \w\.)")


def person(family: str, given: str | None = None, *, bibtex: bool = False) -> Author | None:
    """A name whose parts are known."""
    family, given = (
        _NOISE.sub("", clean_text(part or "", bibtex=bibtex)).strip(" ,;")
        for part in (family, given)
    )
    if given.lower() in ("null", "none"):
        given = ""
    if not family:
        family, given = given, ""
    if not family or (not given and _NOBODY.fullmatch(family)):
        return None
    return Author(family=family, given=given or None)


def parse_name(text: str) -> Author | None:
    """Read "Berg, Ada", "Ada van Berg", "Berg AB" or "The Berg Study Group"."""
    text = _SUFFIX.sub("", _NOISE.sub("", clean_text(text))).strip()
    if _NOBODY.fullmatch(text):
        return None
    family, comma, given = text.partition(",")
    if _ORGANISATION.search(text) and not (comma and len(family.split()) == 1):
        return person(text)
    if comma:
        return person(family, given)
    words = text.split()
    split = len(words)
    while split > 1 and _is_initials(words[split - 1]):
        split -= 1
    if split < len(words) and not _is_initials(words[0], dotted=True):
        return person(" ".join(words[:split]), " ".join(words[split:]))
    particles = (at for at in range(len(words) - 1) if _is_particle(words[at], first=at == 0))
    split = next(particles, len(words) - 1)
    return person(" ".join(words[split:]), " ".join(words[:split]))


def parse_names(names: Iterable[str]) -> tuple[Author, ...]:
    """Read a list that has one name in each item, or all of them in its only item."""
    names = list(names)
    if len(names) == 1 and re.search(r";| and |,.*,|\., ", names[0]):
        return parse_authors(names[0])
    return tuple(filter(None, map(parse_name, names)))


def parse_authors(text: str) -> tuple[Author, ...]:
    """Read a whole list of authors from one piece of text."""
    text = _SUFFIX.sub("", _NOISE.sub("", clean_text(re.sub(r"\s*\n", ";", text.strip()))))
    if re.fullmatch(r"\[['\"].*['\"]\]", text):  # a list as Python or JSON prints it
        text = re.sub(r"['\"], ?['\"]", ";", text[2:-2]) + ";"
    if re.search(r"[;|；、，]", text):
        names = re.split(r"[;|；、，](?: ?(?:and|&) )?| (?:and|&) (?=[^;|]*$)", text)
    elif _ORGANISATION.search(text) and "," not in text:
        names = re.split(r" (?:and|for|on behalf of) (?=the )", text)
    else:
        parts = re.split(r",? (?:and|AND|&) ", text)
        inverted = len(parts) > 1 and all(part.count(",") == 1 for part in parts)
        names = parts if inverted else [name for part in parts for name in _split_at_commas(part)]
    return tuple(filter(None, map(parse_name, names)))


def _split_at_commas(text: str) -> list[str]:
    """Commas may part people ("Ada Berg, Bo Ek"), a name ("Berg, Ada") or both."""
    pieces = [piece.strip() for piece in text.split(",") if piece.strip()]
    if len(pieces) == 1:
        return _RUN_TOGETHER.split(pieces[0])  # "Berg A.Ek B. C."
    initials = [all(map(_is_initials, piece.split())) for piece in pieces]
    if any(initials):
        names: list[str] = []
        for piece, is_given in zip(pieces, initials, strict=True):
            names.append(f"{names.pop()}, {piece}" if is_given and names else piece)
        return names
    whole = [sum(not _is_particle(word) for word in piece.split()) > 1 for piece in pieces]
    if len(pieces) % 2 or all(whole) or sum(whole[::2]) > len(pieces) / 3 > 1:
        return pieces
    return [f"{family}, {given}" for family, given in zip(pieces[::2], pieces[1::2], strict=True)]


def _is_initials(word: str, *, dotted: bool = False) -> bool:
    if re.fullmatch(r"(?:-?[^\W\d_]\.){1,5}(?:-?[^\W\d_])?", word):
        return word[0].isupper() or word[0] == "-"
    return not dotted and word.isupper() and bool(re.fullmatch(r"(?:[^\W\d_]-?){1,3}", word))


def _is_particle(word: str, *, first: bool = False) -> bool:
    """Capitalised, "Van", "Ben" and "Di" are given names when they come first."""
    return word in _PARTICLES or (not first and word.lower() in _PARTICLES - {"ben", "al", "bin"})
