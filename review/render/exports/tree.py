"""Markdown as a small tree. Whatever is not named here, raw HTML included, becomes plain text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from markdown_it.token import Token

from review.records import Span
from review.render.escaping import link_target
from review.render.parsing import parser

# fmt: off
Kind = Literal[
    "root", "heading", "paragraph", "quote", "bullets", "numbers", "item", "listing", "rule",
    "table", "row", "cell", "details", "summary", "definition", "anchor", "figure",
    "text", "em", "strong", "strike", "code", "link", "break", "citation",
]
# fmt: on

_CONTAINERS: dict[str, Kind] = {
    "heading": "heading",
    "paragraph": "paragraph",
    "blockquote": "quote",
    "bullet_list": "bullets",
    "ordered_list": "numbers",
    "list_item": "item",
    "table": "table",
    "tr": "row",
    "th": "cell",
    "td": "cell",
    "footnote_reference": "definition",
    "em": "em",
    "strong": "strong",
    "s": "strike",
    "link": "link",
}
_LEAVES: dict[str, Kind] = {
    "fence": "listing",
    "code_block": "listing",
    "hr": "rule",
    "code_inline": "code",
    "hardbreak": "break",
}
_ANCHOR = re.compile(r"""<a\s+(?:name|id)=["']([^"'\s]+)["']\s*>""")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_FOLD_MARK = re.compile(r"(<details(?: open)?>|</details>|<summary>.*?</summary>)", re.DOTALL)
_FIGURE = re.compile(r"(?:\.\.?/)?themes\.svg")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


@dataclass(frozen=True)
class Support:
    """The sentences of an abstract behind one citation."""

    spans: tuple[Span, ...] = ()
    doubted: bool = False  # they are only the closest: the checks found fault with the statement


@dataclass(slots=True)
class Node:
    kind: Kind
    children: list["Node"] = field(default_factory=list)
    text: str = ""  # what a leaf shows
    target: str = ""  # a link's address, a citation's key, a heading's or anchor's name
    number: int = 0  # a heading's level, or where a numbered list starts
    align: str = ""  # of a cell
    markdown: str = ""  # of a paragraph, heading or cell
    support: Support = Support()

    def find(self, kind: Kind) -> Iterator["Node"]:
        for child in self.children:
            if child.kind == kind:
                yield child
            if child.children:
                yield from child.find(kind)

    def plain(self) -> str:
        """What it shows, without its citations."""
        return " ".join(self._shown().split())

    def _shown(self) -> str:
        if self.kind == "break":
            return " "
        end = " " if self.kind == "paragraph" else ""
        return self.text + "".join(child._shown() for child in self.children) + end


def parse(markdown: str) -> Node:
    root = Node("root")
    _grow(root, parser().parse(markdown))
    return root


def web_address(url: str | None) -> str | None:
    """The address made safe to link to, if it is one on the web."""
    return link_target(url) if url and re.match(r"(?i)https?://", url) else None


def _grow(root: Node, tokens: Sequence[Token]) -> None:
    path = [root]
    for token, before in zip(tokens, [None, *tokens], strict=False):
        name = token.type.rpartition("_")[0]
        if token.type == "inline":
            path[-1].markdown = token.content
            _grow(path[-1], token.children or ())
        elif token.type == "html_block":
            _read_html(path, token.content)
        elif token.type == "html_inline":
            path[-1].children += _inline_html(token.content, before.content if before else "")
        elif not token.nesting:
            path[-1].children.append(_leaf(token))
        elif name in _CONTAINERS and token.nesting > 0:
            _enter(path, _container(_CONTAINERS[name], token))
        elif name in _CONTAINERS:
            while path.pop().kind == "details":  # one left open ends with what holds it
                pass


def _enter(path: list[Node], node: Node) -> None:
    path[-1].children.append(node)
    path.append(node)


def _container(kind: Kind, token: Token) -> Node:
    match kind:
        case "heading":
            return Node(kind, number=int(token.tag[1]))
        case "numbers":
            return Node(kind, number=int(token.attrs.get("start", 1)))
        case "cell":
            return Node(kind, align=str(token.attrs.get("style", "")).removeprefix("text-align:"))
        case "definition":
            return Node(kind, target=token.meta["label"])
        case "link":  # one to a file has no target, as the file does not travel with the export
            href = str(token.attrs["href"])
            kept = link_target(href) if href.startswith(("#", "mailto:")) else web_address(href)
            return Node(kind, target=kept or "")
    return Node(kind)


def _leaf(token: Token) -> Node:
    if token.type == "footnote_ref":
        return Node("citation", target=token.meta["label"])
    if token.type == "image":
        source = str(token.attrs["src"])
        if _FIGURE.fullmatch(source):
            return Node("figure")
        return _text(f"[Image: {token.content or source}]")
    text = " " if token.type == "softbreak" else _UNPRINTABLE.sub(" ", token.content)
    return Node(_LEAVES.get(token.type, "text"), text=text)


def _text(text: str) -> Node:
    return Node("text", text=_UNPRINTABLE.sub(" ", text))


def _inline_html(tag: str, before: str) -> list[Node]:
    if anchor := _ANCHOR.fullmatch(tag):
        return [Node("anchor", target=anchor[1])]
    ends_anchor = tag == "</a>" and _ANCHOR.fullmatch(before)
    return (
        [] if ends_anchor or tag in ("<span>", "</span>") or _COMMENT.match(tag) else [_text(tag)]
    )


def _read_html(path: list[Node], html: str) -> None:
    for piece in filter(None, map(str.strip, _FOLD_MARK.split(_COMMENT.sub("", html)))):
        is_mark, in_details = _FOLD_MARK.fullmatch(piece), path[-1].kind == "details"
        if is_mark and piece.startswith("<details"):
            _enter(path, Node("details"))
        elif piece == "</details>":
            del path[len(path) - in_details :]
        else:
            is_summary = is_mark and in_details and not path[-1].children
            node = Node("summary" if is_summary else "paragraph")
            _grow(node, parser().parseInline(re.sub("</?summary>", "", piece)))
            path[-1].children.append(node)
