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

_LONGEST_BAR = 48  # characters
_STYLE = re.compile(r'<w:style\b[^>]*w:styleId="([^"]+)".*?</w:style>', re.DOTALL)
_WHOLE_ROW = "<w:tr><w:trPr><w:cantSplit/></w:trPr>"
_SCHEMAS = "http://schemas.openxmlformats.org"
_FOOTER = (
    f'<w:ftr xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main"><w:p><w:pPr><w:jc w:val="center"/>'
    '</w:pPr><w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple></w:p></w:ftr>'
)
_FOOTER_TYPE = (
    '<Override PartName="/word/page-number.xml" '
    'ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.footer+xml"/>'
)
_FOOTER_RELATION = (
    '<Relationship Id="pageNumber" Target="page-number.xml" '
    f'Type="{_SCHEMAS}/officeDocument/2006/relationships/footer"/>'
)
_FOOTER_USE = '<w:footerReference w:type="default" r:id="pageNumber"/>'


class _WordWriter(TreeWriter):
    def bar(self, length: float) -> Json:
        blocks = "\N{FULL BLOCK}" * max(round(length * _LONGEST_BAR), 1)
        return element("Span", [_styled("Bar"), [element("Str", blocks)]])

    def cell_text(self, blocks: list[Json]) -> list[Json]:
        paragraphs = [element("Para", block["c"]) for block in blocks] or [element("Para", [])]
        return [element("Div", [_styled("TableText"), paragraphs])]


def to_docx(article: Article, folder: Path, style: bytes | None) -> bytes:
    templates = Templates("templates", folder)
    style = style or templates.render("export.csl.jinja").encode()
    blocks = with_citations(_WordWriter(article), style)
    document = pandoc.convert(blocks, {"title": meta_text(article.title)}, "--to=docx")
    return _finished(document, templates.render("export-word.xml.jinja"))


def _styled(name: str) -> Json:
    return ["", [], [["custom-style", name]]]


def _finished(document: bytes, styles: str) -> bytes:
    """pandoc takes its look from another .docx. Ours is text, which can be read and edited."""
    with zipfile.ZipFile(io.BytesIO(document)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}  # all XML
    _restyle(parts, styles)
    _number_pages(parts)
    # Keep each row of a table on one page.
    rows = re.sub(r"<w:tr>(?!\s*<w:trPr)", _WHOLE_ROW, parts["word/document.xml"])
    parts["word/document.xml"] = rows
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _restyle(parts: dict[str, str], styles: str) -> None:
    ours = {style[1]: style[0] for style in _STYLE.finditer(styles)}
    name = "word/styles.xml"
    parts[name] = _STYLE.sub(lambda style: "" if style[1] in ours else style[0], parts[name])
    _append(parts, name, "".join(ours.values()))


def _number_pages(parts: dict[str, str]) -> None:
    parts["word/page-number.xml"] = _FOOTER
    _append(parts, "[Content_Types].xml", _FOOTER_TYPE)
    _append(parts, "word/_rels/document.xml.rels", _FOOTER_RELATION)
    text = re.sub(r"<w:sectPr\s*/>", "<w:sectPr></w:sectPr>", parts["word/document.xml"])
    parts["word/document.xml"] = text.replace("<w:sectPr>", f"<w:sectPr>{_FOOTER_USE}")


def _append(parts: dict[str, str], name: str, xml: str) -> None:
    start, mark, root = parts[name].rpartition("</")
    parts[name] = start + xml + mark + root
