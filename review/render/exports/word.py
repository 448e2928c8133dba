"""The article as a Word file."""

import io
import re
import zipfile
from pathlib import Path

from review.render.exports import pandoc
from review.render.exports.article import Article
from review.render.exports.citing import with_citations
from review.render.exports.pandoc import Json
from review.render.exports.pandoc_tree import TreeWriter, element, meta_text
from review.resources import Templates

_LONGEST_BAR = 60  # no-break spaces
_STYLE = re.compile(r'<w:style\b[^>]*w:styleId="([^"]+)".*?</w:style>', re.DOTALL)


class _WordWriter(TreeWriter):
    def bar(self, length: float) -> Json:
        spaces = "\N{NO-BREAK SPACE}" * max(round(length * _LONGEST_BAR), 1)
        return element("Span", [_styled("Bar"), [element("Str", spaces)]])

    def cell_text(self, blocks: list[Json]) -> list[Json]:
        paragraphs = [element("Para", block["c"]) for block in blocks] or [element("Para", [])]
        return [element("Div", [_styled("TableText"), paragraphs])]


def to_docx(article: Article, folder: Path, style: bytes | None) -> bytes:
    templates = Templates("templates", folder)
    style = style or templates.render("export.csl.jinja").encode()
    blocks = with_citations(_WordWriter(article), style)
    document = pandoc.convert(blocks, {"title": meta_text(article.title)}, "--to=docx")
    return _restyled(document, templates.render("export-word.xml.jinja"))


def _styled(name: str) -> Json:
    return ["", [], [["custom-style", name]]]


def _restyled(document: bytes, styles: str) -> bytes:
    """Put our styles in place of pandoc's. As text they can be read and edited, unlike a .docx."""
    ours = {style[1]: style[0] for style in _STYLE.finditer(styles)}
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(document)) as old, zipfile.ZipFile(file, "w") as new:
        for part in old.infolist():
            content = old.read(part)
            if part.filename == "word/styles.xml":
                others = _STYLE.sub(lambda s: "" if s[1] in ours else s[0], content.decode())
                end = "</w:styles>"
                content = others.replace(end, "".join(ours.values()) + end).encode()
            new.writestr(part, content)
    return file.getvalue()
