"""The article as one HTML file that needs nothing else."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from itertools import groupby
from pathlib import Path

from markupsafe import Markup

from review.render.exports.article import Article
from review.render.exports.tables import is_wide
from review.render.exports.tree import Node
from review.render.markdown import NOTHING, paper_label
from review.resources import Templates
from review.text.wording import plural
from review.themes import paper_map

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
_MAP_SIZE = 1000


@dataclass(frozen=True)
class Island:
    """A theme on the map and in its legend."""

    slug: str
    title: str
    hue: int
    size: int
    years: Counter[int]
    dots: list[tuple[str, int, int]]  # key, x, y


def to_html(article: Article, folder: Path) -> bytes:
    survey = article.survey
    templates = Templates(
        "templates",
        folder,
        autoescape=True,
        filters={"plural": plural, "paper_label": lambda key: paper_label(survey, key)},
    )
    islands = _islands(article)
    years = sorted({year for island in islands for year in island.years})
    figure = templates.render(
        "export-map.html.jinja",
        islands=islands,
        years=years if sum(i.years.total() - i.size / 2 for i in islands) >= 0 else [],
        fullest=max((n for island in islands for n in island.years.values()), default=1),
        radius=_dot_radius(islands),
        headings=article.headings,
    )
    writer = _Writer(article, figure)
    script = templates.render("export.js.jinja")
    page = templates.render(
        "export.html.jinja",
        article=article,
        body=writer.write(article.body),
        figure=writer.write(Node("figure")),  # empty if the body has shown it
        write=writer.write,
        contents=_contents(article),
        years=years,
        islands={island.slug: island for island in islands},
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


def _islands(article: Article) -> list[Island]:
    survey = article.survey
    cited = [survey.papers[key] for key in survey.outline.theme_of if key in article.references]
    places = {
        key: (round(x * _MAP_SIZE), round(y * _MAP_SIZE))
        for key, (x, y) in paper_map(cited, survey.themes).items()
    }
    return [
        Island(
            slug=theme.slug,
            title=article.title_of(theme),
            hue=round(250 + 137.5 * number) % 360,  # the golden angle keeps any number apart
            size=len(theme.all_papers),
            years=Counter(year for key in theme.all_papers if (year := survey.papers[key].year)),
            dots=[(key, *places[key]) for key in theme.all_papers if key in places],
        )
        for number, theme in enumerate(survey.themes)
    ]


def _dot_radius(islands: Iterable[Island]) -> float:
    """Papers are evenly spaced, so one paper's nearest neighbour gives the scale."""
    dots = [complex(x, y) for island in islands for _, x, y in island.dots]
    gap = min((abs(dot - dots[0]) for dot in dots[1:]), default=_MAP_SIZE)
    return round(min(0.4 * gap, _MAP_SIZE / 36), 1)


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
        header, *rows = table.children
        wide = is_wide(table)
        # On a phone and on paper a wide table's rows become blocks, where cells need their labels.
        labels = [f' data-label="{escape(c.plain())}"' if wide else "" for c in header.children]
        head = "".join(self._cell("th", cell, ' scope="col"') for cell in header.children)
        lines = (
            "".join(self._cell("td", *each) for each in zip(row.children, labels, strict=True))
            for row in rows
        )
        body = "".join(f"<tr>{line}</tr>\n" for line in lines)
        return (
            f'<div class="table{" wide" if wide else ""}"><div class="scroll"><table>\n'
            f"<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody></table></div></div>\n"
        )

    def _cell(self, tag: str, cell: Node, attributes: str) -> str:
        inner = self._children(cell)
        size = "empty" if inner in ("", NOTHING) else "long" if len(cell.plain()) > 70 else ""
        if classes := f"{cell.align} {size}".strip():
            attributes += f' class="{classes}"'
        return f"<{tag}{attributes}>{inner}</{tag}>"
