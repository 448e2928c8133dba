"""JSON and JSON Lines: CSL, Zotero, OpenAlex, Semantic Scholar, Crossref and plain lists."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from review.records import Author
from review.sources.drafts import MAX_DEPTH, Draft, Unreadable
from review.sources.formats.columns import ALIASES, aliases_with, draft_from, normal
from review.sources.names import parse_name, parse_names, person

_DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_float=str, parse_constant=str)
_BETWEEN_VALUES = re.compile(r"(?:[\s,]|//.*)*+")
_START = re.compile(r'(?:\s|//.*)*+(?:\{\s*["}]|\[\s*(?:[\[\]{"]|null\b)|\[[\d\s,.]*\]\s*$)')
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|,(?=\s*[\]}])')
_WRAPPED_LIST = re.compile(r'"(?:items|results|data|papers|records)"\s*:\s*\[')
_REST_OF_WRAPPER = re.compile(r"(?s).*?(?=\n\{|\Z)")
_MAX_ERRORS = 1000
_TOO_DEEP = f"is nested more than {MAX_DEPTH} levels deep. Export it again."
# Where services put their list of records.
_CONTAINERS = (
    *("items", "results", "data", "papers", "abstracts", "records", "references"),
    *("message", "paper"),
)
_NOT_PAPERS = ("attachment", "note", "annotation")  # Zotero's item types
_FAMILY = ("family", "lastname", "surname", "familyname", "last")
_GIVEN = ("given", "firstname", "givenname", "forename", "first")
_WHOLE_NAME = ("name", "displayname", "fullname", "rawauthorname")


def recognises(text: str) -> bool:
    return bool(_START.match(text))


def parse(text: str, columns: Mapping[str, str]) -> Iterator[Draft]:
    telling = {*ALIASES["title"], *ALIASES["abstract"], "doi", *map(normal, columns.values())}
    if re.search(
        r",\s*[\]}]\s*(?:[,\]}\n]|\Z)", text
    ):  # hand-edited, with a comma after a last item
        text = _STRING_OR_LAST_COMMA.sub(r"\1", text)
    for line, value in _values(text):
        if isinstance(value, json.JSONDecodeError):
            yield Draft(line=line, damage=f"it is not valid JSON ({value.msg.removesuffix(' at')})")
            continue
        for item in _records(value, telling, depth=0):
            if isinstance(item, str):
                yield Draft(line=line, values={"abstract": [item] if " " in item else []})
            elif item.get("itemType") not in _NOT_PAPERS:
                yield _draft(item, columns, line)


def _values(text: str) -> Iterator[tuple[int, Any]]:
    """Each top-level value, or item of a top-level list, with its line. Resumes after an error."""
    at, line, counted, errors = 0, 1, 0, 0
    in_list = in_wrapper = False
    while (at := _end_of(_BETWEEN_VALUES, text, at)) < len(text):
        if text[at] == ("]" if in_list else "["):
            at = _end_of(_REST_OF_WRAPPER, text, at) if in_wrapper else at + 1
            in_list, in_wrapper = not in_list, False
            continue
        line, counted = line + text.count("\n", counted, at), at
        try:
            value, at = _DECODER.raw_decode(text, at)
            yield line, value
        except RecursionError:
            raise Unreadable(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            if (errors := errors + 1) > _MAX_ERRORS:
                raise Unreadable(f"is not valid JSON (line {line}). Export it again.") from None
            following = _next_record(text, at)
            if not in_list and (inner := _WRAPPED_LIST.search(text, at, following)):
                at, in_list, in_wrapper = inner.end(), True, True
            else:
                at = following
                yield line, error


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    match = pattern.match(text, at)
    return match.end() if match else at


def _next_record(text: str, at: int) -> int:
    """Where the value after a broken one starts: at the same indent, or with the same first key."""
    indent = text[text.rfind("\n", 0, at) + 1 : at]
    indent = indent if indent.isspace() else ""
    if sibling := re.compile(rf"\n{indent}(?=\{{)").search(text, at):
        return sibling.end()
    if opening := re.compile(r'\{\s*"\w+"').match(text, at):
        for alike in islice(re.compile(re.escape(opening[0])).finditer(text, at + 1), _MAX_ERRORS):
            with suppress(json.JSONDecodeError, RecursionError):
                value, _ = _DECODER.raw_decode(text, alike.start())
                if _names_any(value, set(ALIASES["abstract"])):  # not an object inside a record
                    return alike.start()
    return len(text)


def _records(value: Any, telling: set[str], depth: int) -> Iterator[str | dict[str, Any]]:
    """The records in a value, however the service wrapped them."""
    if depth > MAX_DEPTH:
        raise Unreadable(_TOO_DEEP)
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _records(item, telling, depth + 1)
    elif isinstance(value, dict):
        is_record = _names_any(value, telling) and not _names_any(value, {"papers", "items"})
        is_record = is_record and not isinstance(value.get("abstracts"), list)
        wrapped = [value[name] for name in _CONTAINERS if isinstance(value.get(name), list | dict)]
        if is_record and not isinstance(value.get("paper"), dict):
            yield value
        elif wrapped:
            yield from _records(wrapped[0], telling, depth + 1)
        elif value and all(
            isinstance(text, str) and text.count(" ") > 10 for text in value.values()
        ):
            yield from value.values()  # bare abstracts under their ids
        else:  # records under their ids, or under a name of the service's own
            nested = _records(list(filter(_holds_objects, value.values())), telling, depth + 1)
            found = [one for one in nested if isinstance(one, dict) and _names_any(one, telling)]
            yield from found or [value]


def _names_any(item: dict[str, Any], names: set[str]) -> bool:
    return not names.isdisjoint(map(normal, item))


def _holds_objects(value: Any) -> bool:
    return isinstance(value, dict) or (
        isinstance(value, list) and any(isinstance(item, dict) for item in value)
    )


def _draft(item: dict[str, Any], columns: Mapping[str, str], line: int) -> Draft:
    fields = dict(_flattened(item, "", depth=0))
    aliases = aliases_with(columns, fields)
    people = [fields[name] for name in aliases["authors"] if isinstance(fields[name], list | dict)]
    wanted = (name for names in aliases.values() for name in names)
    cells = {name: _text(name, fields[name]) for name in wanted}
    cells |= {name: "" for name in aliases["authors"] if not isinstance(fields[name], str)}
    draft = draft_from(cells, columns, line)
    draft.authors = next(filter(None, map(_authors, people)), draft.authors)
    # In CSL-JSON the id is the citation key, unless a program made it up.
    identifier = item.get("id")
    is_csl = "type" in item and fields.keys() & {"issued", "containertitle", "author"}
    made_up = r"[\d/]+|https?:.*|[\da-f-]{32,}|ITEM-\d+|\d+/\w{8}"
    if is_csl and isinstance(identifier, str) and not re.fullmatch(made_up, identifier):
        draft.values["key"].append(identifier)
    return draft


def _flattened(item: dict[str, Any], prefix: str, depth: int) -> Iterator[tuple[str, Any]]:
    """Every value under its path: {"ids": {"doi": ...}} also gives "idsdoi"."""
    for name, value in item.items():
        path = prefix + normal(name)
        yield path, value
        if isinstance(value, dict) and depth < 2 and path != "abstractinvertedindex":
            yield from _flattened(value, path, depth + 1)


def _text(name: str, value: Any, depth: int = 0) -> str:
    if isinstance(value, str):
        return value
    if depth > 4:
        return ""
    if isinstance(value, list):
        parts = [_text(name, item, depth + 1) for item in value]
        return " ".join(parts) if "abstract" in name else next(filter(None, parts), "")
    if not isinstance(value, dict):
        return ""
    if name == "abstractinvertedindex":
        return _uninverted(value)
    inner = (
        "date-parts",
        "raw",
        "literal",
        "name",
        "display_name",
        "title",
        "text",
        "value",
        "year",
    )
    return _text(name, [value[key] for key in inner if key in value], depth + 1)


def _uninverted(index: dict[str, Any]) -> str:
    """OpenAlex gives an abstract as the places of each word."""
    places = [
        (int(place), word)
        for word, places in index.items()
        if isinstance(places, list)
        for place in places
        if isinstance(place, str) and re.fullmatch(r"[0-9]{1,9}", place)
    ]
    return " ".join(word for _, word in sorted(places))


def _authors(people: list[Any] | dict[str, Any]) -> tuple[Author, ...]:
    if isinstance(people, dict):
        inner = people.get("author") or people.get("authors")
        people = inner if isinstance(inner, list) else [people]
    if all(isinstance(one, str) for one in people):
        return parse_names(people)
    # Zotero lists editors and translators among the creators.
    writers = [
        one for one in people if not isinstance(one, dict) or one.get("creatorType") != "editor"
    ]
    return tuple(filter(None, map(_author, writers or people)))


def _author(one: Any) -> Author | None:
    if not isinstance(one, dict):
        return parse_name(one) if isinstance(one, str) else None
    inner = one["author"] if isinstance(one.get("author"), dict) else {}
    parts = {normal(key): text for key, text in (one | inner).items() if isinstance(text, str)}

    def part(*names: str) -> str:
        return next((parts[name] for name in names if parts.get(name)), "")

    if family := part(*_FAMILY):
        return person(f"{part('nondroppingparticle', 'droppingparticle')} {family}", part(*_GIVEN))
    if "literal" in parts or "creatortype" in parts:  # an organisation
        return person(part("literal", "name"))
    return parse_name(part(*_WHOLE_NAME))
