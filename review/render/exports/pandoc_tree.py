"""The article in pandoc's syntax tree, which Word and LaTeX share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import groupby

from review.render.exports import tables
from review.render.exports.article import Article
from review.render.exports.pandoc import Json
from review.render.exports.tree import Node

PLAIN: Json = ["", [], []]  # no identifier, classes or attributes

_STYLES = {"em": "Emph", "strong": "Strong", "strike": "Strikeout"}
_ALIGNMENTS = {"right": "AlignRight", "center": "AlignCenter"}


def element(name: str, content: Json = None) -> Json:
    return {"t": name} if content is None else {"t": name, "c": content}


def words(text: str) -> list[Json]:
    pieces = filter(None, re.split(r"(\s+)", text))
    return [element("Space") if piece.isspace() else element("Str", piece) for piece in pieces]


def meta_text(text: str) -> Json:
    return element("MetaInlines", words(text))


class TreeWriter(ABC):
    """A format's subclass says how a bar of the figure is drawn."""

    def __init__(self, article: Article) -> None:
        self.article = article
        self._in_note = False

    @abstractmethod
    def bar(self, length: float) -> Json:
        """A bar that is this part of the longest."""

    def cell_text(self, blocks: list[Json]) -> list[Json]:
        return blocks

    def cite(self, keys: Sequence[str]) -> list[Json]:
        mode = element("NormalCitation")
        shared = {"citationPrefix": [], "citationSuffix": [], "citationMode": mode}
        citations = [
            shared | {"citationId": key, "citationNoteNum": 0, "citationHash": 0} for key in keys
        ]
        return [element("Space"), element("Cite", [citations, []])]

    def blocks(self, parent: Node) -> list[Json]:
        return [block for node in parent.children for block in self._block(node)]

    def inlines(self, parent: Node) -> list[Json]:
        written: list[Json] = []
        shown = (child for child in parent.children if child.kind != "text" or child.text)
        for cites, run in groupby(shown, self._cites_paper):
            if not cites:
                written += [inline for node in run for inline in self._inline(node)]
            # A footnote mark follows the full stop, but a citation in brackets precedes it.
            elif written and written[-1]["t"] == "Str" and _ends_sentence(written[-1]["c"]):
                word = written.pop()["c"]
                written += [*words(word[:-1]), *self._cite(run), element("Str", ".")]
            else:
                written += self._cite(run)
        return written

    def _cite(self, run: Iterable[Node]) -> list[Json]:
        return self.cite(list(dict.fromkeys(node.target for node in run)))

    def _cites_paper(self, node: Node) -> bool:
        return node.kind == "citation" and bool(self.article.references[node.target].paper)

    def _block(self, node: Node) -> list[Json]:
        match node.kind:
            case "heading":
                level = max(node.number - 1, 1)  # the first level was the title
                return [element("Header", [level, [node.target, [], []], self.inlines(node)])]
            case "paragraph":
                return [element("Para", self.inlines(node))]
            case "summary":
                return [element("Para", [element("Strong", self.inlines(node))])]
            case "quote":
                return [element("BlockQuote", self.blocks(node))]
            case "bullets":
                return [element("BulletList", [self.blocks(item) for item in node.children])]
            case "numbers":
                style = [node.number, element("Decimal"), element("Period")]
                return [element("OrderedList", [style, [self.blocks(i) for i in node.children]])]
            case "listing":  # not a CodeBlock, which its own text could end in LaTeX
                lines = node.text.splitlines()
                return [element("LineBlock", [[element("Code", [PLAIN, line])] for line in lines])]
            case "rule":
                return [element("HorizontalRule")]
            case "table":
                return [self._table(node)]
            case "figure":
                return [self._figure()]
        return self.blocks(node)

    def _inline(self, node: Node) -> list[Json]:
        headings = self.article.headings
        match node.kind:
            case "code":
                return [element("Code", [PLAIN, node.text])]
            case "break":
                return [element("LineBreak")]
            case "link" if node.target[:1] not in ("", "#") or node.target[1:] in headings:
                return [element("Link", [PLAIN, self.inlines(node), [node.target, ""]])]
            case "citation":
                return self._note(node.target)
            case kind if kind in _STYLES:
                return [element(_STYLES[kind], self.inlines(node))]
        return words(node.text) + self.inlines(node)

    def _note(self, key: str) -> list[Json]:
        content = self.article.references[key].content
        if self._in_note:  # notes do not nest
            return words(f" ({content.plain()})")
        self._in_note = True
        note = element("Note", self.blocks(content))
        self._in_note = False
        return [note]

    def _table(self, table: Node) -> Json:
        header, *rows = table.children
        if tables.is_wide(table):
            head = [self._plain(header.children[0], bold=True), _bold_cell(words("Details"))]
            body = [
                [
                    self._plain(row.children[0]),
                    self.blocks(Node("cell", tables.labelled_cells(table, row))),
                ]
                for row in rows
            ]
            return self._grid([("", 0.2), ("", 0.8)], [head], body)
        columns = zip((cell.align for cell in header.children), tables.shares(table), strict=True)
        head = [self._plain(cell, bold=True) for cell in header.children]
        return self._grid(columns, [head], [[self._plain(c) for c in r.children] for r in rows])

    def _figure(self) -> Json:
        sizes = [(self.article.title_of(t), len(t.all_papers)) for t in self.article.survey.themes]
        largest = max((size for _, size in sizes), default=1)
        rows = [
            [
                [element("Plain", words(title))],
                [element("Plain", [self.bar(size / largest), *words(f" {size}")])],
            ]
            for title, size in sizes
        ]
        return self._grid([("right", 0.5), ("", 0.5)], [], rows)

    def _plain(self, cell: Node, *, bold: bool = False) -> list[Json]:
        return _bold_cell(self.inlines(cell)) if bold else [element("Plain", self.inlines(cell))]

    def _grid(
        self, columns: Iterable[tuple[str, float]], head: list[Json], body: list[Json]
    ) -> Json:
        def row(cells: list[Json]) -> Json:
            return [
                PLAIN,
                [[PLAIN, element("AlignDefault"), 1, 1, self.cell_text(c)] for c in cells],
            ]

        specs = [
            [element(_ALIGNMENTS.get(align, "AlignLeft")), element("ColWidth", share)]
            for align, share in columns
        ]
        parts: Json = [PLAIN, [*map(row, head)]], [[PLAIN, 0, [], [*map(row, body)]]], [PLAIN, []]
        return element("Table", [PLAIN, [None, []], specs, *parts])


def _bold_cell(inlines: list[Json]) -> list[Json]:
    return [element("Plain", [element("Strong", inlines)])]


def _ends_sentence(word: str) -> bool:
    return word.endswith(".") and not word.endswith(("..", "e.g.", "i.e.")) and word != "al."
