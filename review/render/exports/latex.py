"""The article as LaTeX, with its bibliography for BibTeX."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from review.records import Paper
from review.render.bibtex import to_bibtex
from review.render.exports import pandoc
from review.render.exports.article import Article
from review.render.exports.citing import with_citations
from review.render.exports.pandoc import Json
from review.render.exports.pandoc_tree import TreeWriter, element, meta_text
from review.resources import Templates

_UNFIT_FOR_KEY = re.compile(r"[^A-Za-z0-9À-ž_:.+/&-]")
_SYMBOL = re.compile(r"\\ensuremath\{(\\[A-Za-z]+)\}")
_OPTIONS = ("--to=latex", "--standalone", "--toc", "--toc-depth=1", "--wrap=preserve")


class _LatexWriter(TreeWriter):
    def bar(self, length: float) -> Json:
        return _raw("RawInline", rf"\themebar{{{length:.3f}}}")


class _BibtexWriter(_LatexWriter):
    def cite(self, keys: Sequence[str]) -> list[Json]:
        return [_raw("RawInline", rf"~\cite{{{','.join(map(_label, keys))}}}")]


def bibliography(article: Article) -> bytes:
    """As the survey's own references.bib, unless people have reworded or added references."""
    survey = article.survey
    papers = {key: survey.papers[key] for key in survey.outline.theme_of}
    for key, reference in article.references.items():
        if reference.paper and reference.edited:
            wording = reference.content.plain().removesuffix(".")
            papers[key] = Paper(key=key, title=wording, abstract=reference.paper.abstract)
        elif reference.paper:
            papers[key] = reference.paper
    entries = [paper.model_copy(update={"key": _label(key)}) for key, paper in papers.items()]
    return to_bibtex(entries).encode()


def to_tex(article: Article, folder: Path, bibliography_name: str) -> bytes:
    writer = _BibtexWriter(article)
    listing = _raw("RawBlock", rf"\bibliography{{{bibliography_name.removesuffix('.bib')}}}")
    blocks = [*writer.blocks(article.body), *writer.blocks(article.ending), listing]
    return _typeset(article, folder, blocks, bibtex=True)


def to_styled_tex(article: Article, folder: Path, style: bytes) -> bytes:
    """BibTeX cannot read a CSL style, so the citations are written out."""
    return _typeset(article, folder, with_citations(_LatexWriter(article), style), bibtex=False)


def _typeset(article: Article, folder: Path, blocks: list[Json], *, bibtex: bool) -> bytes:
    references = (reference.content for reference in article.references.values())
    text = "".join(part.plain() for part in (article.body, article.ending, *references))
    text += article.title + to_bibtex([r.paper for r in article.references.values() if r.paper])
    preamble = Templates("templates", folder).render(
        "export-preamble.tex.jinja", bibtex=bibtex, characters=list(_characters(text))
    )
    meta = {
        "title": meta_text(article.title),
        "header-includes": element("MetaBlocks", [_raw("RawBlock", preamble)]),
        "geometry": meta_text("margin=1.1in"),
        "fontsize": meta_text("11pt"),
    }
    return pandoc.convert(blocks, meta, *_OPTIONS)


def _characters(text: str) -> Iterator[tuple[str, str, str]]:
    """Each character at which pdfLaTeX might stop: itself, its code, and its maths symbol."""
    from pylatexenc.latexencode import get_builtin_uni2latex_dict

    known = get_builtin_uni2latex_dict()
    for character in sorted(each for each in set(text) if not each.isascii()):
        symbol = _SYMBOL.fullmatch(known.get(ord(character), ""))
        yield character, f"{ord(character):04X}", symbol[1] if symbol else r"\undefined"


def _label(key: str) -> str:
    """The key itself, unless it has characters that pdfLaTeX cannot pass on to BibTeX."""
    return _UNFIT_FOR_KEY.sub(lambda unfit: f"u{ord(unfit[0]):04x}", key)


def _raw(kind: str, latex: str) -> Json:
    return element(kind, ["latex", latex])
