import importlib.util
import re
import shutil
import subprocess
import zipfile
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

import review
from review.commands.exporting import export
from review.errors import InputError
from review.render.exports.pandoc import program
from tests.exports.samples import AUTHOR_DATE, LIVE_LOOKING, TACTIGRIP, TRAINING, add_to_overview
from tests.helpers import replace_in


def paragraphs(path, part="word/document.xml"):
    root = ElementTree.fromstring(zipfile.ZipFile(path).read(part))
    texts = ("".join(t.text or "" for t in p.iterfind(".//{*}t")) for p in root.iterfind(".//{*}p"))
    return [" ".join(text.split()) for text in texts]


@pytest.fixture
def edited(built):
    add_to_overview(built, f"Touch helps.[^{TACTIGRIP}] So I think.[^me]\n\n[^me]: A remark.")
    replace_in(built / "survey.md", "Tactigrip: learning to grasp", "Tactigrip, revised: to grasp")


def test_word_has_edits_numbered_citations_and_readable_tables(pandoc, built, edited, exported):
    path = exported(".docx")
    text = paragraphs(path)
    assert "Touch helps [1]. So I think." in text
    assert "A remark." in paragraphs(path, "word/footnotes.xml")
    assert f"Method: “{TRAINING}”" in text
    entries = text[text.index("References") + 1 :]
    assert len(entries) == len(review.load(built).papers)
    assert entries[0].startswith("[1] Mira Okonde and Jon Valtersen (2021). Tactigrip, revised")
    assert any("Untitled abstract beginning" in entry for entry in entries)
    with zipfile.ZipFile(path) as archive:
        parts = {name: ElementTree.fromstring(archive.read(name)) for name in archive.namelist()}
    assert parts["word/document.xml"].find(".//{*}footerReference") is not None


@pytest.mark.parametrize("ending", [".docx", ".tex"])
def test_a_style_sets_citations_and_bibliography(pandoc, edited, exported, ending):
    Path("style.csl").write_text(AUTHOR_DATE, encoding="utf-8")
    path = exported(ending, csl=Path("style.csl"))
    text = " ".join(paragraphs(path)) if ending == ".docx" else path.read_text("utf-8")
    assert "Okonde/Valtersen 2021" in text
    assert "Entry: " in text and "Teaching robot arms" in text
    assert "Tactigrip, revised" in text


def test_a_style_that_needs_a_download_is_refused(exported):
    link = '<link href="https://styles.invalid/apa" rel="independent-parent"/>'
    Path("style.csl").write_text(f"<style><info>{link}</info></style>")
    with pytest.raises(InputError, match="Download https://styles.invalid/apa"):
        exported(".docx", csl=Path("style.csl"))


def test_latex_cites_the_bibliography_beside_it(pandoc, built, exported):
    path = exported(".tex")
    text = path.read_text("utf-8")
    cited = {key for keys in re.findall(r"\\cite\{(.+?)\}", text) for key in keys.split(",")}
    assert cited == review.load(built).papers.keys()
    assert r"\bibliography{references}" in text
    assert (path.parent / "references.bib").read_bytes() == (built / "references.bib").read_bytes()


def test_a_key_that_latex_cannot_take_is_respelled_in_both_files(pandoc, project):
    Path("in.bib").write_text(f"@misc{{王2020, title={{T}}, abstract={{{TRAINING * 3}}}}}", "utf-8")
    review.build("in.bib", model="none", embedder="none")
    export(Path("survey"), Path("x.tex"))
    assert r"\cite{u738b2020}" in Path("x.tex").read_text("utf-8")
    assert Path("references.bib").read_text("utf-8").startswith("@misc{u738b2020,")


def test_another_bibliography_is_left_alone(pandoc, edited, exported):
    Path("out").mkdir()
    Path("out/references.bib").write_text("mine")
    exported(".tex")
    assert r"\bibliography{references-2}" in exported(".tex").read_text("utf-8")
    assert Path("out/references.bib").read_text() == "mine"
    assert "Tactigrip, revised" in Path("out/references-2.bib").read_text("utf-8")
    assert not Path("out/references-3.bib").exists()


def test_text_stays_text_in_word(pandoc, odd_survey, tmp_path):
    export(odd_survey, path := tmp_path / "x.docx")
    text = " ".join(paragraphs(path)).replace("’", "'").replace("‘", "'")
    assert text.count(LIVE_LOOKING) >= 2  # as title and venue in the bibliography
    assert "[Image: a plot]" in text and "private remark" not in text
    with zipfile.ZipFile(path) as archive:
        assert not re.search(rb"<m:oMath|<w:drawing", archive.read("word/document.xml"))
        assert not re.search(rb"javascript:|file:", archive.read("word/_rels/document.xml.rels"))


@pytest.mark.parametrize("styled", [False, True])
def test_text_stays_text_in_latex(pandoc, odd_survey, tmp_path, styled):
    (style := tmp_path / "style.csl").write_text(AUTHOR_DATE, encoding="utf-8")
    export(odd_survey, tmp_path / "x.tex", csl=style if styled else None)
    text = (tmp_path / "x.tex").read_text("utf-8").partition(r"\begin{document}")[2]
    text += "".join(path.read_text("utf-8") for path in tmp_path.glob("*.bib"))
    assert r"\textbackslash{}newpage" in text or r"\textbackslash newpage" in text
    assert not re.search(r"\\newpage|\\relax|\\includegraphics|\^\^|(?<!\\)\$", text)
    if shutil.which("pdflatex"):
        latex = ["pdflatex", "-halt-on-error", "-draftmode", "x"]
        for command in [latex] if styled else [latex, ["bibtex", "x"], latex]:
            ran = subprocess.run(command, cwd=tmp_path, input=b"", capture_output=True)
            assert ran.returncode == 0, ran.stdout[-1000:]


def test_without_pandoc_the_message_says_how_to_install_it(exported, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r'pip install "\.\[pandoc\]"'):
        exported(".tex")
    assert not Path("out").exists()


def test_the_extras_pandoc_is_found(tmp_path, monkeypatch):
    (tmp_path / "files").mkdir()
    (tmp_path / "files" / "pandoc").touch(mode=0o755)
    package = SimpleNamespace(origin=str(tmp_path / "__init__.py"))
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: package)
    assert program() == str(tmp_path / "files" / "pandoc")
