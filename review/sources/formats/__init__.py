"""Tell a file's format from its content, and read it with that family's reader."""

from collections.abc import Mapping

from review.sources.drafts import Draft, Unreadable
from review.sources.formats import (
    bibtex,
    delimited,
    json_records,
    prose,
    pubmed_text,
    tagged,
    workbooks,
    xml_records,
)
from review.sources.formats.decoding import decode, gunzip


def parse(content: bytes, name: str, columns: Mapping[str, str]) -> list[Draft]:
    content = gunzip(content)
    if workbooks.recognises(content):
        return list(workbooks.parse(content, columns))
    text = decode(content)
    if json_records.recognises(text):
        return list(json_records.parse(text, columns))
    for reader in (xml_records, tagged, bibtex, pubmed_text):
        if reader.recognises(text):
            return list(reader.parse(text))
    if "\nSOURCE: Scopus\n" in text and "\nDOCUMENT TYPE: " in text:  # its titles bear no label
        raise Unreadable("is Scopus's plain text. Export RIS or CSV from Scopus instead.")
    table = delimited.parse(text, name, columns)
    return list(prose.parse(text)) if table is None else table
