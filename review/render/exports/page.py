"""The article as one HTML file that needs nothing else."""

import base64
import hashlib
from html import escape
from itertools import groupby, repeat
from pathlib import Path

from markupsafe import Markup

from review.render.exports import tables
from review.render.exports.article import Article
from review.render.exports.page_map import islands, render_map
from review.render.exports.tree import Node
from review.render.markdown import paper_label
from review.resources import Templates
from review.text.wording import plural

_TAGS = {
    "paragraph": "p",
    "quote": "blockquote",
    "bullets": "ul",
    "item": "li",
    "listing": "pre",
    "details": "details",
    "summary": "summary",
    "em": "em",
    "strong": "strong",
    "strike": "s",
    "code": "code",
}
_MOST_LONG_COLUMNS = 2  # side by side; more would be too narrow to read


def to_html(article: Article, folder: Path) -> bytes:
    survey = article.survey
    templates = Templates(
        "templates",
        folder,
        autoescape=True,
        filters={"plural": plural, "paper_label": lambda key: paper_label(survey, key)},
    )
    themes = islands(article)
    figure = render_map(themes, article, templates)
    writer = _Writer(article, figure)
    script = templates.render("export.js.jinja")
    page = templates.render(
        "export.html.jinja",
        article=article,
        body=writer.write(article.body),
        figure=writer.write(Node("figure")),  # empty if the body has shown it
        write=writer.write,
        contents=_contents(article),
        years=sorted({year for island in themes for year in island.years}),
        islands={island.slug: island for island in themes},
        theme_of=survey.outline.theme_of,
        style=Markup(templates.render("export.css.jinja")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return page.encode()


def _contents(article: Article) -> list[tuple[Node, list[Node]]]:
    contents: list[tuple[Node, list[Node]]] = []
    for heading in article.headings.values():
        if heading.number <= 2:
            contents.append((heading, []))
        elif heading.number == 3 and contents:
            contents[-1][1].append(heading)
    return contents


class _Writer:
    def __init__(self, article: Article, figure: str) -> None:
        self._references, self._figure = article.references, figure

    def write(self, node: Node) -> Markup:
        return Markup(self._node(node))

    def _node(self, node: Node) -> str:
        if node.kind == "table":
            return self._table(node)
        inner, target = escape(node.text, quote=False) + self._children(node), escape(node.target)
        match node.kind:
            case "heading":
                return f'\n<h{node.number} id="{target}">{inner}</h{node.number}>\n'
            case "numbers":
                return f'<ol start="{node.number}">{inner}</ol>'
            case "link" if target:
                return f'<a href="{target}">{inner}</a>'
            case "anchor":
                return f'<span id="{target}"></span>'
            case "rule":
                return "<hr>"
            case "break":
                return "<br>"
            case "figure":
                figure, self._figure = self._figure, ""
                return figure
            case "paragraph" if [c.kind for c in node.children if c.plain()] == ["em"]:
                return f'<p class="aside">{inner}</p>'
        tag = _TAGS.get(node.kind)
        return f"<{tag}>{inner}</{tag}>" if tag else inner

    def _children(self, node: Node) -> str:
        shown = (child for child in node.children if child.kind != "text" or child.text)
        return "".join(
            f"<sup>{','.join(map(self._citation, run))}</sup>"
            if cites
            else "".join(map(self._node, run))
            for cites, run in groupby(shown, lambda child: child.kind == "citation")
        )

    def _citation(self, node: Node) -> str:
        spans = " ".join(f"{span.start}-{span.end}" for span in node.support.spans)
        doubted = " data-doubted" if node.support.doubted else ""
        return (
            f'<a class="cite" href="#ref:{escape(node.target)}" data-spans="{spans}"{doubted}>'
            f"{self._references[node.target].number}</a>"
        )

    def _table(self, table: Node) -> str:
        """A wide table's cells carry their headings, for when they cannot stand in columns."""
        header, *rows = table.children
        wide, long = tables.is_wide(table), tables.holds_sentences(table)
        labels = [f' data-label="{escape(c.plain())}"' if wide else "" for c in header.children]
        head = "".join(map(self._cell, repeat("th"), header.children, long, repeat(' scope="col"')))
        lines = ("".join(map(self._cell, repeat("td"), row.children, long, labels)) for row in rows)
        body = "".join(f"<tr>{line}</tr>\n" for line in lines)
        layout = " wide" * wide + " stacked" * (sum(long) > _MOST_LONG_COLUMNS)
        return (
            f'<div class="table{layout}" style="--short:{long.count(False)}"><div class="scroll">'
            f"<table>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody></table></div></div>\n"
        )

    def _cell(self, tag: str, cell: Node, long: bool, attributes: str) -> str:
        if classes := (cell.align + " long" * long + " empty" * tables.is_empty(cell)).strip():
            attributes += f' class="{classes}"'
        return f"<{tag}{attributes}>{self._children(cell)}</{tag}>"
