"""Turn the LaTeX, HTML and JATS found in titles and abstracts into plain text on one line.

Such markup is often half broken, and `%`, `$`, `&` and `<` are as often plain text, so nothing
here parses strictly: what is recognised is converted, and the rest stays as it was written.
"""

import html
import re
import unicodedata
from html.entities import html5

from review.text.latex import latex_to_text, script

__all__ = ["COLOUR_CODE", "clean_text", "one_line"]

COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")  # left by copying from a terminal
_BLOCK_TAGS = "p|br|div|sec|title|h[1-6]|ul|ol|li|list|list-item|abstract|abstracttext|para"
_INLINE_TAGS = (
    "a|b|i|u|em|strong|span|font|small|tt|code|sub|sup|inf|scp|sc|italic|bold|underline|monospace"
    "|ext-link|uri|xref|named-content|styled-content|inline-formula|formula|tex|tex-math"
    "|alternatives|inline-graphic|math|mi|mn|mo|mrow|msub|msup|mtext"
)
_ATTRIBUTES = r"""(?:\s+[\w:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*\s*/?>"""
# Only known names, so that "a<b and c>d" and "the <mask> token" stay.
_BLOCK = re.compile(rf"</?(?:\w+:)?(?:{_BLOCK_TAGS}){_ATTRIBUTES}", re.I)
_INLINE = re.compile(rf"</?(?:(?:jats|mml):[\w-]+|(?:\w+:)?(?:{_INLINE_TAGS})){_ATTRIBUTES}", re.I)
_HEADING = re.compile(r"<((?:jats:)?title|h[1-6])>\s*([^<>]{0,80}?)[\s:.]*</\1>", re.I)
_SCRIPT = re.compile(r"<((?:jats:)?(su[bp]|inf))>([^<>]{1,40})</\1>", re.I)
# Unlike html.unescape alone, this leaves "R&D" and "?a=1&copy=2" as they are.
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|(\w{2,31}));")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
# UTF-8 that an earlier program read as Windows-1252: "cafÃ©", "itâ€™s".
_MOJIBAKE = re.compile("[ÂÃÎ][\xa0-\xbf–—‰œŸ]|â[€ˆ‰][^\x00-\x7f]")


def clean_text(text: str, *, bibtex: bool = False) -> str:
    """Plain text. In a BibTeX value braces only protect capitals, so they are dropped."""
    # Reference managers escape HTML as LaTeX, and publishers put LaTeX inside HTML.
    text = one_line(_without_html(text))
    converted = latex_to_text(text, bibtex=bibtex)
    return text if converted == text else one_line(_without_html(converted))


def one_line(text: str) -> str:
    """Composed characters and single spaces, with nothing invisible."""
    if not text.isascii():
        text = _MOJIBAKE.sub(_decoded_again, text)
    if not text.isprintable():
        text = " ".join(_INVISIBLE.sub("", COLOUR_CODE.sub("", text)).split())
    elif "  " in text:
        text = " ".join(text.split())
    return unicodedata.normalize("NFC", text.strip())


def _decoded_again(match: re.Match[str]) -> str:
    try:
        return match[0].replace("\x9d", "\0").encode("cp1252").replace(b"\0", b"\x9d").decode()
    except UnicodeError:
        return match[0]


def _without_html(text: str) -> str:
    for _ in range(3):  # exports escape what was escaped already
        if "&" in text:
            text = _ENTITY.sub(_character, text)
    if "<" in text:
        text = _HEADING.sub(lambda match: f" {match[2]}: " if match[2] else " ", text)
        text = _SCRIPT.sub(_raised_or_lowered, text)
        text = _INLINE.sub("", _BLOCK.sub(" ", text))
    return text


def _character(entity: re.Match[str]) -> str:
    return entity[0] if entity[1] and f"{entity[1]};" not in html5 else html.unescape(entity[0])


def _raised_or_lowered(match: re.Match[str]) -> str:
    after_digit = match.string[match.start() - 1 : match.start()].isdigit()
    if match[2].lower() != "sup":
        return f"_{match[3]}" if after_digit else match[3]  # "CO2", "HbA1c"
    raised = script("^", match[3])
    # A mark is needed only where digits would run together: "10^0.5", but "2nd" and "ApoE-/-".
    needs_mark = after_digit and not match[3].isalpha()
    return match[3] if raised.startswith("^") and not needs_mark else raised
