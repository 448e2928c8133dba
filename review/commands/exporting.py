"""Write the survey as it stands, edits included, in the format that a file's ending names."""

import os
import re
from itertools import count
from pathlib import Path

from review.errors import InputError
from review.render.exports import latex, page, sheets, word
from review.render.exports.article import Article, read_article
from review.render.exports.citing import read_style
from review.render.exports.stitching import stitch
from review.render.exports.support import attach_support
from review.render.markdown import Renderer
from review.render.paging import INDEX
from review.resources import digest
from review.survey import Settings, Survey
from review.text.wording import listed
from review.workspace.corrections import load_corrections
from review.workspace.data import load_generated
from review.workspace.edits import has_conflict_markers, sentences
from review.workspace.folder import Folder
from review.workspace.inputs import open_survey

_ENDINGS = (".html", ".docx", ".tex", ".csv", ".xlsx")
_FOOTNOTE = re.compile(r"^\[\^(\S+)\]: .*", re.MULTILINE)
_OWN_FOLDERS = ("data", "evidence", "themes", "sources", "backups", "prompts", "templates")


def export(folder: Path, output: Path, *, csl: Path | None = None) -> None:
    """`csl` is a citation style for Word or LaTeX."""
    ending = output.suffix.lower()
    if ending not in _ENDINGS:
        raise InputError(f"{output} names no format. The known endings are {listed(_ENDINGS)}.")
    if csl and ending not in (".docx", ".tex"):
        raise InputError(f"--csl styles only .docx and .tex. Leave it out for {ending}.")
    style = read_style(csl) if csl else None
    place = Folder(folder)
    settings, survey = open_survey(place)
    if _belongs_to_survey(output, folder, settings, survey):
        raise InputError(f"{output} is among the survey's own files. Choose another name.")
    article = _as_it_stands(place, survey)

    if ending == ".html":
        attach_support(article, lambda markdown: (each.raw for each in sentences(markdown)))
        _write(output, page.to_html(article, folder))
    elif ending == ".docx":
        _write(output, word.to_docx(article, folder, style))
    elif ending == ".tex" and style:
        _write(output, latex.to_styled_tex(article, folder, style))
    elif ending == ".tex":
        _write_with_bibliography(output, article, folder)
    else:
        corrected = load_corrections(place.read, survey.papers, survey.fields, survey.corrections)
        rows = sheets.sheet_rows(article, corrected)
        _write(output, sheets.to_csv(rows) if ending == ".csv" else sheets.to_xlsx(rows))


def _as_it_stands(folder: Folder, survey: Survey) -> Article:
    generated, _ = load_generated(folder.read)
    text = stitch({name: _page(folder, name) for name in (INDEX, *generated)})
    # Edited references are told from those last generated, whatever the templates say today.
    written = {line[1]: line[0] for old in generated.values() for line in _FOOTNOTE.finditer(old)}
    renderer = Renderer(survey, folder.path)
    return read_article(text, survey, lambda key: written.get(key) or renderer.reference(key))


def _page(folder: Folder, name: str) -> str:
    text, path = folder.read(name), folder.path / name
    if text is None:
        raise InputError(f"{path} is missing. Run `review build`.")
    if line := has_conflict_markers(text):
        raise InputError(f"{path}:{line}: leftover conflict markers. Finish the git merge.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n")


def _belongs_to_survey(output: Path, folder: Path, settings: Settings, survey: Survey) -> bool:
    """Sources count, wherever they are: a spreadsheet of abstracts has an export's ending."""
    target, home = output.resolve(), folder.resolve()
    if target.is_relative_to(home) and target.suffix.lower() not in _ENDINGS:
        return True  # a link to one of its files
    if any(target.is_relative_to(home / name) for name in _OWN_FOLDERS):
        return True
    sources = [(home / source).resolve() for source in settings.sources]
    was_read = target.name in (Path(name).name for name in survey.recipe.sources)
    return target in sources or (was_read and any(map(target.is_relative_to, sources)))


def _write_with_bibliography(output: Path, article: Article, folder: Path) -> None:
    """The first name that is free or already holds these entries is used, so no file is lost."""
    entries = latex.bibliography(article)
    paths = (output.with_name(f"references{f'-{n}' if n > 1 else ''}.bib") for n in count(1))
    path = next(path for path in paths if not os.path.lexists(path) or _holds(path, entries))
    document = latex.to_tex(article, folder, path.name)
    if not path.exists():
        _write(path, entries)
    _write(output, document)


def _holds(path: Path, content: bytes) -> bool:
    try:
        return digest(path.read_bytes()) == digest(content)
    except OSError:
        return False


def _write(path: Path, content: bytes) -> None:
    staged = path.with_name(f".review-{os.getpid()}-{digest(content)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            staged.write_bytes(content)
            staged.replace(path)
        finally:
            staged.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
