"""Bytes to text, or a message that says what kind of file this is instead."""

import codecs
import re
import zlib

from review.sources.drafts import Unreadable
from review.sources.files import MAX_FILE_BYTES, TOO_LARGE
from review.text.markup import COLOUR_CODE

EXPORT_INSTEAD = (
    "Export RIS, BibTeX or CSV with abstracts, or paste the abstracts into a text file."
)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f\ufffd]")
# Bytes that were not UTF-8, as "surrogateescape" leaves them -> their meaning in Windows-1252.
_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}


def gunzip(content: bytes) -> bytes:
    parts, room = [], MAX_FILE_BYTES
    while content.startswith(b"\x1f\x8b"):
        stream = zlib.decompressobj(wbits=31)
        try:
            parts.append(stream.decompress(content, room + 1))
        except zlib.error:
            raise Unreadable("is a damaged gzip file. Download it again.") from None
        room -= len(parts[-1])
        if room < 0:
            raise Unreadable(TOO_LARGE)
        if not stream.eof:
            raise Unreadable("is a gzip file that was cut short. Download it again.")
        content = stream.unused_data
    return b"".join(parts) if parts else content


def decode(content: bytes) -> str:
    """Text with Unix line ends. A byte order mark decides, then UTF-8, then Windows-1252."""
    if content.lstrip().startswith(b"%PDF-"):
        raise Unreadable(f"is a PDF. {EXPORT_INSTEAD}")
    if content.startswith(b"{\\rtf"):
        raise Unreadable(f"is a Word (RTF) document. {EXPORT_INSTEAD}")
    wide = next((name for mark, name in _MARKS if content.startswith(mark)), _bare_utf16(content))
    text = content.decode(wide, "replace") if wide else _narrow(content)
    text = COLOUR_CODE.sub("", text.rstrip("\0\x1a")).replace("\xa0", " ")
    sample = text[:20_000]
    if len(_CONTROL.findall(sample)) > max(len(sample) / 50, len(sample) > 20):
        raise Unreadable(f"is not a text file. {EXPORT_INSTEAD}")
    # Marks turn up in the middle of files that were joined.
    text = re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", "").replace("\0", ""))
    text = _without_fence(text)
    if not text.strip():
        raise Unreadable("is empty. Export the references again, or leave the file out.")
    return text


def _without_fence(text: str) -> str:
    """Text copied from a chat or a README often comes inside one Markdown code fence."""
    opening = re.match(r"\s*```\w* *(?=\n)", text)
    inside = text[opening.end() :].rstrip() if opening else ""
    return inside.removesuffix("```") if inside.endswith("\n```") else text


def _bare_utf16(content: bytes) -> str | None:
    """Without a mark, UTF-16 shows as a zero in every other byte."""
    even, odd = content[0:2000:2].count(0), content[1:2000:2].count(0)
    if max(even, odd) > len(content[:2000]) / 4 and min(even, odd) < max(even, odd) / 10:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _narrow(content: bytes) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError:
        text = content.decode(errors="surrogateescape")
    stray = len(re.findall("[\udc80-\udcff]", text))
    sound = len(re.findall("[^\x00-\x7f\udc80-\udcff]", text))
    if sound * 4 >= stray and stray < len(text) / 20:  # UTF-8 with a pasted-in part
        return text.translate(_WINDOWS)
    # No language that Windows-1252 serves has so many accents in a row.
    foreign = sum(map(len, re.findall(rb"[\x80-\xff]{4,}", content)))
    if foreign > len(content) / 20 and not re.search(rb"[\x00-\x08]", content):
        raise Unreadable("is in an encoding that cannot be told. Save it as UTF-8.")
    return content.decode("cp1252", "replace")
