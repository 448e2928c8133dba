"""Formats with a tag before each value: RIS, MEDLINE, Web of Science, EndNote and their kin."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from review.sources.drafts import Draft, pick
from review.sources.names import parse_names

# The families use the same tag for the same thing, or never use each other's. The best is first.
_TAGS = {
    "title": "TI T1 %T BTI BT TT",
    "abstract": "AB N2 %X OAB",
    "authors": "FAU AF AU A1 %A CA GP",
    "year": "PY Y1 YR %D DP DA %8 EA PD DEP",
    "venue": "JF T2 JT %J JO %B SO JA TA J2",
    "doi": "DO DI DOI %R LID AID M3 L3",
    "pmid": "PMID PM",
    "url": "UR %U US UL L2",
    "key": "%F ID",
}
_TABLE = {name: tags.split() for name, tags in _TAGS.items()}
_NAME_LISTS = set(_TABLE["authors"])
_CITATION_KEY = re.compile(r"[^\W\d][^\d\s]+(?:19|20)\d\d[^\d\s]*")  # not a record number
_SEPARATOR = re.compile(r"(?:<\d+>|<\d+\. >|Record #\d+ of \d+|EF)\s*$")


@dataclass(frozen=True)
class Dialect:
    signature: re.Pattern[str]  # a line by which to know the file
    line: re.Pattern[str]  # a tag and its value
    starts: tuple[str, ...]  # tags that a record has only once, normally first


_DIALECTS = (
    Dialect(  # RIS, MEDLINE, Ovid
        re.compile(r"^(?:[ \t]*TY\s{0,3}- ?\w+\s*$|PMID- ?\d|(?:TI|T1|AB)  - )", re.M),
        re.compile(
            r"(?:[ \t]{0,3})([A-Z][A-Z\d](?=\s{2,3}-|\s-(?:\s|$))|[A-Z]{3}(?= -(?: |$))"
            r"|[A-Z]{4}(?=-(?: |$))|(?:TY|ER)(?=-(?: |$)))\s*-(.*)"
        ),
        ("TY", "PMID"),
    ),
    Dialect(  # Web of Science, RefWorks
        re.compile(r"^(?:PT [A-Z]|RT [A-Z][\w ,/]+) *\n[A-Z][A-Z\d] |\AFN .*\nVR 1", re.M),
        re.compile(r"(?!FN |VR )([A-Z][A-Z\d])(?: |$)(.*)"),
        ("PT", "RT"),
    ),
    Dialect(  # EndNote
        re.compile(r"^%[0AT] \S.*\n+%\S ", re.M), re.compile(r"(%\S)(?:\s|$)(.*)"), ("%0",)
    ),
    Dialect(  # Cochrane Library
        re.compile(r"^Record #\d+ of \d+\s*\nID: ", re.M),
        re.compile(r"([A-Z]{2}|DOI):(?: |$)(.*)"),
        ("ID",),
    ),
)


@dataclass
class _Record:
    line: int
    values: dict[str, list[list[str]]] = field(default_factory=dict)  # tag -> values -> lines
    closed: bool = False


def recognises(text: str) -> bool:
    return _dialect(text) is not None


def parse(text: str) -> Iterator[Draft]:
    dialect = _dialect(text)
    records = list(_records(text, dialect)) if dialect else []
    for record in records:
        draft = _draft(record)
        if record is records[-1] and not record.closed and records[0].closed:
            draft.repair = "the file ends before its ER line, so it may be cut short"
        yield draft


def _dialect(text: str) -> Dialect | None:
    head = text[:20_000]
    found = [
        (match.start(), index)
        for index, dialect in enumerate(_DIALECTS)
        if (match := dialect.signature.search(head))
    ]
    return _DIALECTS[min(found)[1]] if found else None


def _records(text: str, dialect: Dialect) -> Iterator[_Record]:
    record = None
    tag, after_blank = "", False
    text = re.sub(r"(?m)^([A-Z][A-Z\d ]{3})[–—](?= |$)", r"\1-", text)  # as word processors do
    for number, line in enumerate(text.split("\n"), start=1):
        if not line.strip() or _SEPARATOR.match(line):
            after_blank = True
            continue
        match = dialect.line.match(line)
        if match and match[1] == "ER" and not match[2].strip(" -\t"):
            if record:
                record.closed = True
                yield record
            record = None
        elif match and match[1] != "ER":
            tag = match[1]
            if record and _starts_another(record, tag, dialect, after_blank):
                yield record
                record = None
            record = record or _Record(number)
            record.values.setdefault(tag, []).append([match[2].strip()])
        # Only an abstract has paragraphs: other text after a blank line is between records.
        elif record and (not after_blank or tag in _TABLE["abstract"]):
            if not re.fullmatch(r"\d+\.\s*|Link to .*https?://.*", line):
                record.values[tag][-1].append(line.strip())
        else:
            continue
        after_blank = False
    if record:
        yield record


def _starts_another(record: _Record, tag: str, dialect: Dialect, after_blank: bool) -> bool:
    if tag not in record.values:
        return False
    if tag in dialect.starts:
        return True
    opens_records = tag == next(iter(record.values)) and len(record.values) > 1
    return after_blank and (opens_records or tag in ("TI", "%T"))


def _draft(record: _Record) -> Draft:
    def look_up(tag: str) -> list[str]:
        values = record.values.get(tag, [])
        if tag in _NAME_LISTS and "PMID" not in record.values:
            return [line for lines in values for line in lines]  # a name on each line
        texts = [" ".join(lines) for lines in values]
        if tag in ("AB", "N2", "%X"):  # some exporters repeat the tag for each paragraph
            return [" ".join(dict.fromkeys(texts))]
        return texts

    values = pick(_TABLE, look_up)
    values["key"] = [key for key in values["key"] if _CITATION_KEY.fullmatch(key)]
    values["doi"] += [note for note in look_up("N1") if note.lower().startswith("doi:")]
    # Only in MEDLINE is CN a group of authors; elsewhere it is a call number.
    name_tags = _TABLE["authors"] + ["CN"] * ("PMID" in record.values)
    authors = next(filter(None, (parse_names(look_up(tag)) for tag in name_tags)), ())
    return Draft(line=record.line, values=values, authors=authors)
