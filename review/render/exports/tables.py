"""Fit a table to the width of a page."""

from review.render.exports.tree import Node
from review.render.markdown import NOTHING

_PAGE = 100  # characters of small type to a line
_READABLE = 24  # a column of sentences needs at least this many
_PADDING = 5
_SENTENCE = 60
_COLON = Node("text", text=": ")


def is_wide(table: Node) -> bool:
    return sum(min(length, _READABLE) + _PADDING for length in _lengths(table)) > _PAGE


def holds_sentences(table: Node) -> list[bool]:
    """For each column, whether its cells are usually long. The first one names the row."""
    columns = zip(*(row.children[1:] for row in table.children), strict=True)
    filled = (
        [len(cell.plain()) for cell in column[1:] if not is_empty(cell)] for column in columns
    )
    return [False, *(sum(lengths) > _SENTENCE * len(lengths) for lengths in filled)]


def is_empty(cell: Node) -> bool:
    return cell.plain() in ("", NOTHING) and not any(cell.find("citation"))


def shares(table: Node) -> list[float]:
    """Each column's part of the page's width. Long text gets more, but not in proportion."""
    weights = [min(length, _READABLE + length // 5) + _PADDING for length in _lengths(table)]
    return [round(weight / sum(weights), 3) for weight in weights]


def labelled_cells(table: Node, row: Node) -> list[Node]:
    """A row after its first cell, as paragraphs that each start with their column's heading."""
    return [
        Node("paragraph", [Node("strong", [*heading.children, _COLON]), *cell.children])
        for heading, cell in zip(table.children[0].children[1:], row.children[1:], strict=True)
        if not is_empty(cell)
    ]


def _lengths(table: Node) -> list[int]:
    columns = zip(*(row.children for row in table.children), strict=True)
    return [max(len(cell.plain()) for cell in column) for column in columns]
