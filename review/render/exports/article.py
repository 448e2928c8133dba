"""The survey as one article: a title, a body, and references numbered as they are first cited."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote

from review.records import Paper, Theme
from review.render.exports.tree import Node, parse
from review.survey import Survey

_REFERENCES = "references"
_TABLE_PART = re.compile(r".+\.table-\d+")


@dataclass(frozen=True)
class Reference:
    number: int
    content: Node
    paper: Paper | None  # none for a footnote that someone wrote
    edited: bool  # its wording is a person's, so it cannot be made from the paper's data


@dataclass(frozen=True)
class Article:
    survey: Survey
    title: str
    body: Node
    ending: Node  # the heading of the references, and whatever people wrote under it
    references: dict[str, Reference]

    @cached_property
    def headings(self) -> dict[str, Node]:
        return {h.target: h for part in (self.body, self.ending) for h in part.find("heading")}

    def title_of(self, theme: Theme) -> str:
        heading = self.headings.get(theme.slug)
        return heading.plain() if heading else theme.title


def read_article(text: str, survey: Survey, generated: Callable[[str], str | None]) -> Article:
    """`generated` gives the footnote that a build writes for a key."""
    root = parse(text)
    definitions: dict[str, list[Node]] = {}
    for definition in root.find("definition"):
        definitions.setdefault(definition.target, []).append(definition)
    _tidy(root)
    title = next((n for n in root.children if n.kind == "heading" and n.number == 1), None)
    blocks = [node for node in root.children if node is not title]
    _name_headings(root, {h.target for h in (*root.find("heading"), *root.find("anchor"))})
    cut = next((i for i, node in enumerate(blocks) if node.target == _REFERENCES), len(blocks))
    heading = Node("heading", [Node("text", text="References")], target=_REFERENCES, number=2)
    # The list of references ends the article, so sections that people put after it move up.
    more = (i for i, node in enumerate(blocks) if i > cut and node.kind == "heading")
    end = next(more, len(blocks))
    body = Node("root", blocks[:cut] + blocks[end:])
    ending = Node("root", blocks[cut:end] or [heading])
    whole = Node("root", [body, ending])
    references = dict(_references(whole, definitions, survey, generated))
    _cut_dead_links(whole)
    return Article(survey, title.plain() if title else survey.title, body, ending, references)


def _tidy(parent: Node) -> None:
    """Lift anchors and the figure out of their paragraphs, and make a table in parts whole."""
    kept: list[Node] = []
    for node in parent.children:
        if node.kind in ("details", "quote", "bullets", "numbers", "item"):
            _tidy(node)
        if node.kind == "paragraph":
            kept += [child for child in node.children if child.kind in ("anchor", "figure")]
            node.children = [c for c in node.children if c.kind not in ("anchor", "figure")]
            if not any(c.kind != "text" or c.text.strip() for c in node.children):
                continue
        follows_anchor = kept and kept[-1].kind == "anchor"
        if node.kind == "heading" and follows_anchor:
            node.target = kept.pop().target
        if follows_anchor and node.kind == "details" and _continues(kept, node):
            kept.pop()
            kept[-1].children[-1].children += node.children[1].children[1:]
            kept[-1].children += node.children[2:]
        elif node.kind != "definition":
            kept.append(node)
    parent.children = kept


def _continues(before: list[Node], fold: Node) -> bool:
    if len(before) < 2 or not _TABLE_PART.fullmatch(before[-1].target):
        return False
    tables = [*before[-2].children[-1:], *fold.children[1:2]]
    headers = [table.children[0] for table in tables if table.kind == "table"]
    return len(headers) == 2 and headers[0] == headers[1]


def _name_headings(root: Node, taken: set[str]) -> None:
    """Name the headings without an anchor as GitHub does, so that people's links still work."""
    for heading in root.find("heading"):
        if not heading.target:
            words = re.sub(r"[^\w -]", "", heading.plain().lower())
            name = stem = words.replace(" ", "-") or "section"
            repeats = 0
            while name in taken:
                repeats += 1
                name = f"{stem}-{repeats}"
            heading.target = name
            taken.add(name)


def _cut_dead_links(whole: Node) -> None:
    names = {node.target for node in (*whole.find("heading"), *whole.find("anchor"))}
    for link in whole.find("link"):
        if link.target.startswith("#"):
            link.target = unquote(link.target) if unquote(link.target[1:]) in names else ""


def _references(
    whole: Node,
    definitions: dict[str, list[Node]],
    survey: Survey,
    generated: Callable[[str], str | None],
) -> Iterator[tuple[str, Reference]]:
    citations = list(whole.find("citation"))
    seen: set[str] = set()
    for citation in citations:
        key = citation.target
        if key in seen:
            continue
        own = parse(generated(key) or "").children
        # Every page of a split survey has its own copy, and an edited one wins.
        edited = [d for d in definitions.get(key, ()) if not own or d.plain() != own[0].plain()]
        if found := edited or definitions.get(key) or own:
            seen.add(key)
            content = Node("root", found[0].children)
            _tidy(content)
            citations += content.find("citation")
            yield key, Reference(len(seen), content, survey.papers.get(key), bool(edited))
        else:
            citation.kind, citation.text = "text", f"[^{key}]"
