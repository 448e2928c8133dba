"""Find the blocks of a Markdown page by offset, and say when two pieces of text are the same.

A real parser would lose the exact offsets and take seconds over a large survey.
"""

import html
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

# A "header" is a table's first two lines. "open" is <details> with its summary; "close" ends it.
Kind = Literal["prose", "heading", "anchor", "header", "row", "reference", "open", "close", "other"]

CITATION = re.compile(r"(?<!\\)\[\^([^\]\s\\]+)\]")
CODE_SPAN = re.compile(r"(?<![\\`])(`+)[^`]+\1")
ANCHOR = re.compile(r"""<a\s+(?:name|id)=["']([^"']+)["']\s*>\s*</a>""")

_RULE_ROW = r"(?=[^\n]*\|)[ |]*:?-+:?(?: *\|[ :-]*)* *$"
_BREAK = r" {0,3}(?:(?:- *){3,}|(?:\* *){3,}|(?:_ *){3,})$"
_TAG = r"</?(?:details|summary|div|p|table|tr|td|th|img|br|hr|center|figure|picture)\b"
_NOT_PROSE = re.compile(
    rf"""(?P<code>[ ]*(?P<fence>```+(?=[^`\n]*$)|~~~+)(?s:.*?)\n[ ]*(?P=fence)[`~]*[ ]*$)
    |(?P<comment>[ ]*<!--(?s:.*?)-->.*)
    |(?P<anchor>[ ]*{ANCHOR.pattern}[ ]*$)
    |(?P<heading>[ ]{{0,3}}\#{{1,6}}(?:[ \t].*)?$)
    |(?P<reference>[ ]{{0,3}}\[\^[^\]\s]+\]:.*)
    |(?P<open>[ ]*<details[^>\n]*>(?:\s*<summary>(?s:.*?)</summary>)?[ ]*$)
    |(?P<close>[ ]*</details>[ ]*$)
    |(?P<header>(?=.*\n[ |:]*-).*\|.*\n(?-x:{_RULE_ROW}))
    |(?P<row>[ ]*\|.*\|[ ]*$)
    |(?P<other>(?-x:{_BREAK})|[ ]*{_TAG}.*|[ >]*>[ ]*$)""",
    re.MULTILINE | re.VERBOSE,
)
_KINDS: dict[str | None, Kind] = {
    "anchor": "anchor",
    "heading": "heading",
    "reference": "reference",
    "open": "open",
    "close": "close",
    "header": "header",
    "row": "row",
}
_LINE = re.compile(r"^.*\S.*", re.MULTILINE)
_MARKER = re.compile(r"(?P<quote>(?:[ \t]*>)*)[ \t]*(?P<bullet>(?:[-+*]|\d{1,9}[.)])[ \t]+)?")
_UNDERLINE = re.compile(r"\n {0,3}(?:=+|--+) *$", re.MULTILINE)
_HIDDEN = re.compile(rf"{CODE_SPAN.pattern}|<!--.*?-->", re.DOTALL)
_WRAPPED_QUOTE = re.compile(r"\n(?:[ \t]*>)+")


class Block(NamedTuple):
    kind: Kind
    start: int
    end: int
    marker: str = ""  # the bullet or quote mark that stands just before `start`


def blocks(text: str) -> Iterator[Block]:
    """Cover everything in `text` but white space and markers. A list item is one block."""
    last: Block | None = None
    while line := _LINE.search(text, last.end if last else 0):
        if last and (longer := _continued(text, last, line)):
            last = longer
            continue
        if last:
            yield last
        last = _begun(text, last, line)
    if last:
        yield last


def _continued(text: str, last: Block, line: re.Match[str]) -> Block | None:
    """`last` with `line` added, if the line belongs to it."""
    if last.kind not in ("prose", "reference"):
        return None
    if last.kind == "reference" and line[0].startswith(("    ", "\t")):
        return last._replace(end=line.end())
    if line.start() > last.end + 1:
        return None
    one_plain_line = not last.marker and text.find("\n", last.start, last.end) < 0
    if last.kind == "prose" and one_plain_line and _UNDERLINE.match(text, last.end):
        return last._replace(kind="heading", end=line.end())
    marker = _MARKER.match(line[0])
    assert marker
    bullet = marker["bullet"] or ""
    # Wrapping can put "2024. " at the start of a line; only "1. " starts a list there.
    opens_item = bullet and (last.marker.strip("> ") or not re.match(r"[02-9]|1\d", bullet))
    opens_quote = marker["quote"].count(">") > last.marker.count(">")
    if opens_item or opens_quote or _NOT_PROSE.match(text, line.start()):
        return None
    return last._replace(end=line.end())


def _begun(text: str, last: Block | None, line: re.Match[str]) -> Block:
    if found := _NOT_PROSE.match(text, line.start()):
        return Block(_KINDS.get(found.lastgroup, "other"), *found.span())
    if last and last.kind in ("header", "row") and line.start() == last.end + 1 and "|" in line[0]:
        return Block("row", *line.span())
    marker = _MARKER.match(line[0])
    assert marker
    is_code = line[0].startswith(("    ", "\t")) and not (last and last.marker)
    if is_code or not line[0][marker.end() :].strip():
        return Block("other", *line.span())
    return Block("prose", line.start() + marker.end(), line.end(), marker[0])


def unquoted(raw: str) -> str:
    """Blank the quote marks of continuation lines, keeping every offset."""
    if ">" not in raw:
        return raw
    return _WRAPPED_QUOTE.sub(lambda marks: marks[0].replace(">", " "), raw)


def plain(raw: str) -> str:
    """Undo a formatter's choice of escapes and emphasis marks."""
    raw = raw.replace("\\", "").replace("_", "*").replace("<span>$</span>", "$")
    return html.unescape(raw)


def gist(kind: Kind, raw: str) -> str:
    """What is left of a block or sentence when its formatting is taken away."""
    if kind == "heading":
        title, _, underline = raw.strip().partition("\n")
        level = "" if not underline else "# " if "=" in underline else "## "
        raw = level + re.sub(r" #+$", "", title)
    elif kind in ("header", "row"):
        cells = plain(raw.partition("\n")[0]).strip().strip("|").split("|")
        return "|" + "|".join(" ".join(cell.split()) for cell in cells) + "|"
    elif kind == "other" and re.match(_BREAK, raw):
        return "---"
    elif kind == "reference":  # formatters turn bare addresses into <autolinks> and back
        raw = re.sub(r"<(https?:[^>\s]+)>", r"\1", raw)
    return " ".join(plain(unquoted(raw)).split())


def citations(raw: str) -> list[str]:
    """The keys that a piece of text cites, in order."""
    if "`" in raw or "<!--" in raw:
        raw = _HIDDEN.sub("", raw)
    return CITATION.findall(raw)


def anchor_of(text: str, block: Block) -> str | None:
    found = block.kind in ("anchor", "heading") and ANCHOR.search(text, block.start, block.end)
    return found[1] if found else None


def has_conflict_markers(text: str) -> int | None:
    """The line of the first marker that git left behind, if any."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    suspects = list(re.finditer(r"^(?:(?:<{7}|>{7}|\|{7})(?: .*)?|={7})$", text, re.MULTILINE))
    headings = {b.end for b in blocks(text) if b.kind == "heading"} if suspects else set()
    for marker in suspects:
        if marker[0] != "=======" or marker.end() not in headings:
            return text.count("\n", 0, marker.start()) + 1
    return None
