"""Keep text as text. Templates escape every value that is not already Markdown."""

import re
from urllib.parse import quote

_SYNTAX = re.compile(
    r"(?=[\W_])(?:"  # for speed: most characters are letters
    r"[\\`*\[\]<>|~]"
    r"|(?<![^\W_])_|_(?![^\W_])"  # an underscore inside a word is harmless
    r"|&(?=#?\w+;)"
    r"|^[-+=:#]|(?<= )#(?=#*$)|!$"  # a citation after "!" would start an image
    r"|:(?=//)|(?<=\bwww)\.)",  # GitHub links bare addresses
    re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
# A backslash stops neither GitHub's maths nor its e-mail links.
_NEEDS_SPAN = re.compile(r"\$|(?<=[\w.+-])@(?=[\w-]+\.\w)")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Markdown(str):
    """Markdown made by code, which templates print as it is."""


def one_line(text: str) -> str:
    return " ".join(_CONTROL.sub(" ", text).split())


def escape(text: str) -> Markdown:
    escaped = _LIST_NUMBER.sub(r"\1\\\2", _SYNTAX.sub(r"\\\g<0>", one_line(text)))
    return Markdown(_NEEDS_SPAN.sub(r"<span>\g<0></span>", escaped))


def printable(value: object) -> object:
    """What a template prints for a value."""
    return value if isinstance(value, Markdown | int | float) else escape(str(value or ""))


def link_target(url: str) -> Markdown:
    return Markdown(quote(url, safe=":/?#&=%+,;@"))
