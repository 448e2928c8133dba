"""Set citations and the bibliography in a CSL style, with pandoc's citeproc."""

import json
import re
import tempfile
from pathlib import Path
from urllib.parse import quote

from review.errors import InputError
from review.records import Paper
from review.render.exports import pandoc
from review.render.exports.pandoc import Json
from review.render.exports.pandoc_tree import TreeWriter, element, meta_text
from review.render.exports.tree import Node, web_address


def read_style(path: Path) -> bytes:
    try:
        style = path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if b"independent-parent" in style:  # pandoc would download the parent
        parent = re.search(rb"<link(?=[^>]*independent-parent)[^>]*href=.([^\"']+)", style)
        name = parent[1].decode(errors="replace") if parent else "its parent"
        raise InputError(f"{path} only points to another style. Download {name} and use that.")
    if b"<citation" not in style:
        raise InputError(f"{path} is not a CSL style. Choose one at zotero.org/styles.")
    return style


def with_citations(writer: TreeWriter, style: bytes) -> list[Json]:
    """The article's blocks with their citations set, ending in the bibliography."""
    article = writer.article
    items = [_item(each.paper) for each in article.references.values() if each.paper]
    meta = {"references": element("MetaList", items), "link-citations": element("MetaBool", True)}
    blocks = writer.blocks(article.body) + writer.blocks(article.ending)
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "style.csl")).write_bytes(style)
        cited = pandoc.convert(blocks, meta, "--citeproc", f"--csl={path}", "--to=json")
    blocks = list(json.loads(cited)["blocks"])
    for entry in blocks[-1]["c"][1] if blocks[-1]["t"] == "Div" else ():
        reference = article.references[entry["c"][0][0].removeprefix("ref-")]
        if reference.edited:
            _reword(entry["c"][1][0]["c"], writer, reference.content)
    return blocks


def _reword(entry: list[Json], writer: TreeWriter, content: Node) -> None:
    """Put a person's wording in place of the style's, but keep the entry's number."""
    for inline in entry:
        if inline["t"] == "Span" and "csl-right-inline" in inline["c"][0][1]:
            entry = inline["c"][1]
    paragraphs = [writer.inlines(paragraph) for paragraph in content.find("paragraph")]
    entry[:] = [inline for each in paragraphs for inline in (element("Space"), *each)][1:]


def _item(paper: Paper) -> Json:
    names = [
        {"family": author.family, "given": author.given}
        if author.given
        else {"literal": author.family}
        for author in paper.authors
    ]
    place = "; ".join(f"{origin.file}, no. {origin.position}" for origin in paper.origins)
    fields = {
        "id": paper.key,
        "type": "article-journal" if paper.venue else "article",
        "title": paper.title or f"Untitled abstract beginning “{paper.opening()}”",
        "note": None if paper.title else place,
        "title-short": None if paper.title else paper.opening(5),
        "container-title": paper.venue,
        "issued": paper.year and str(paper.year),
        "DOI": paper.doi and quote(paper.doi, safe="/:;()"),  # it becomes a link
        "URL": web_address(f"https://arxiv.org/abs/{paper.arxiv}" if paper.arxiv else paper.url),
    }
    item = {name: meta_text(value) for name, value in fields.items() if value}
    if names:
        authors = [element("MetaMap", {p: meta_text(n[p]) for p in n}) for n in names]
        item["author"] = element("MetaList", authors)
    return element("MetaMap", item)
