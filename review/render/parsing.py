"""Read Markdown back as GitHub would, to find faults of structure and the text that shows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin

_CELL_BORDER = re.compile(r"(?<!\\)\|")


@dataclass(frozen=True)
class Fault:
    line: int
    rule: str
    message: str
    key: str = ""  # of a dangling citation


@cache
def parser() -> MarkdownIt:
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return markdown.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)


def plain(raw: str) -> tuple[str, list[str]]:
    """The text that a line of Markdown shows, and the keys that it cites."""
    if not re.search(r"[\\`*_\[<&~]", raw):
        return raw.strip(), []
    text, keys = "", []
    for token in parser().parseInline(raw)[0].children or ():
        if token.type == "footnote_ref":
            keys.append(token.meta["label"])
        elif token.type in ("text", "code_inline"):
            text += token.content
    return " ".join(text.split()), list(dict.fromkeys(keys))


def cells(row: str) -> list[str]:
    inner = re.sub(r"^\||(?<!\\)\|$", "", row.strip())
    return [cell.strip() for cell in _CELL_BORDER.split(inner)]


def structural_faults(page: str) -> list[Fault]:
    """Citations without a reference, references without a citation, and broken tables."""
    lines = page.split("\n")
    cited: dict[str, int] = {}
    defined: dict[str, int] = {}
    faults: list[Fault] = []
    for token in parser().parse(page):
        start, end = token.map or (0, 0)
        if token.type == "footnote_reference_open":
            defined[token.meta["label"]] = start + 1
        elif token.type == "table_open":
            faults += _uneven_rows(lines, start, end)
        elif token.type == "paragraph_open" and (row := _first_row(lines, start, end)):
            faults.append(Fault(row, "broken-table", "This row is not part of a table."))
        for child in token.children or ():
            if child.type == "footnote_ref":
                key = child.meta["label"]
                line = next((n for n in range(start, end) if f"[^{key}]" in lines[n]), start)
                cited.setdefault(key, line + 1)
    for key in cited.keys() - defined.keys():
        faults.append(Fault(cited[key], "dangling-citation", f"[^{key}] has no reference.", key))
    for key in defined.keys() - cited.keys():
        faults.append(
            Fault(defined[key], "unused-reference", f"Nothing on this page cites [^{key}].")
        )
    return sorted(faults, key=lambda fault: (fault.line, fault.message))


def _first_row(lines: list[str], start: int, end: int) -> int | None:
    return next((n + 1 for n in range(start, end) if lines[n].startswith("| ")), None)


def _uneven_rows(lines: list[str], start: int, end: int) -> Iterator[Fault]:
    width = len(cells(lines[start]))
    for number in range(start + 2, end):
        if (found := len(cells(lines[number]))) != width:
            message = f"This row has {found} cells where its table has {width}."
            yield Fault(number + 1, "broken-table", message)
