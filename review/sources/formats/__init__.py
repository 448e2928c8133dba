"""Tell a file's format from its content, and read it with that family's reader."""

from collections.abc import Mapping

from review.sources.drafts import Draft
from review.sources.formats import json_records, prose
from review.sources.formats.decoding import decode, gunzip


def parse(content: bytes, name: str, columns: Mapping[str, str]) -> list[Draft]:
    text = decode(gunzip(content))
    if json_records.recognises(text):
        return list(json_records.parse(text, columns))
    return list(prose.parse(text))
