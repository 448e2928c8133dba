"""Check a survey's Markdown as it stands. Needs no key, network or sources, and runs no Python."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from review import __version__
from review.commands.loading import Place
from review.commands.statements import Checker
from review.errors import InputError
from review.records import Frozen
from review.render.markdown import Renderer
from review.render.paging import CITATION, INDEX
from review.render.parsing import structural_faults
from review.resources import files_in_use
from review.survey import Corrections, Settings, Survey
from review.workspace import corrections, outline_file, settings_file
from review.workspace.data import load_generated
from review.workspace.edits import has_conflict_markers, sentences
from review.workspace.folder import Folder
from review.workspace.inputs import open_survey
from review.workspace.parsing import Mistake


class Finding(Frozen):
    file: str
    line: int
    rule: str
    severity: Literal["error", "warning"]
    message: str


def check(folder: Place = "survey") -> list[Finding]:
    """Sure faults are errors; doubts and uncited factual claims are warnings."""
    place = Folder(Path(folder))
    try:
        found = list(_findings(place))
    except Mistake as mistake:
        found = [_error(mistake.file, mistake.line, "invalid-file", mistake.reason)]
    found.sort(key=lambda finding: (finding.file, finding.line))
    return [f.model_copy(update={"file": (place.path / f.file).as_posix()}) for f in found]


def _findings(folder: Folder) -> Iterator[Finding]:
    settings, survey = open_survey(folder)
    generated, _ = load_generated(folder.read)
    checker = Checker(survey, generated)
    cited: set[str] = set()
    for name in dict.fromkeys((INDEX, *generated)):
        page = folder.read(name)
        if page is None:
            yield _error(name, 1, "out-of-date", "This page is missing. Run `review build`.")
        else:
            page = page.removeprefix("\ufeff").replace("\r\n", "\n")
            cited.update(CITATION.findall(page))
            yield from _on_page(name, page, checker, survey)
    for key in sorted(survey.outline.theme_of.keys() - cited):
        message = f'"{key}" is cited nowhere. Cite it, or run `review themes exclude {key}`.'
        yield Finding(file=INDEX, line=1, rule="uncited-paper", severity="warning", message=message)
    try:
        for name, cause in _out_of_date(folder, settings, survey, generated):
            yield _error(
                name,
                1,
                "out-of-date",
                f"{cause}, so the survey is out of date. Run `review build`.",
            )
    except Mistake as mistake:
        yield _error(mistake.file, mistake.line, "invalid-file", mistake.reason)


def _on_page(name: str, page: str, checker: Checker, survey: Survey) -> Iterator[Finding]:
    if line := has_conflict_markers(page):
        yield _error(
            name, line, "conflict-markers", "Leftover conflict markers. Finish the git merge."
        )
    if not checker.is_generated(page):  # generated pages were parsed before they were saved
        for fault in structural_faults(page):
            if fault.rule == "unused-reference":
                yield Finding(
                    file=name,
                    line=fault.line,
                    rule=fault.rule,
                    severity="warning",
                    message=fault.message,
                )
            else:
                buildable = fault.key in survey.papers
                fix = " Run `review build` to add it." if buildable else ""
                yield _error(name, fault.line, fault.rule, fault.message + fix)
    for sentence in sentences(page):
        for verdict in checker.examine(sentence):
            for problem in verdict.problems:
                nearest = " ".join(map(survey.quotation, verdict.evidence[:2]))
                yield Finding(
                    file=name,
                    line=sentence.line,
                    rule=problem.rule,
                    severity=problem.severity,
                    message=problem.message + (nearest and f" Closest evidence: {nearest}"),
                )


def _out_of_date(
    folder: Folder, settings: Settings, survey: Survey, generated: dict[str, str]
) -> Iterator[tuple[str, str]]:
    built = survey.recipe
    if changed := [
        name for name, value in settings.lasting if value != getattr(built.settings, name)
    ]:
        yield settings_file.NAME, f"The {changed[0].removesuffix('_name')} setting has changed"
    text = folder.read(outline_file.NAME)
    if text is not None and outline_file.load_outline(text, survey.papers) != survey.outline:
        yield outline_file.NAME, "The outline has changed"
    now = corrections.load_corrections(
        folder.read, survey.papers, survey.fields, survey.corrections
    )
    if _texts(now) != _texts(survey.corrections):
        yield corrections.NAME, "The corrections have changed"
    files, own = files_in_use(folder.path)
    edited = [name for name in (*own, *built.own_files) if files.get(name) != built.files.get(name)]
    if edited:
        yield edited[0], "This file has changed"
    # Another version of the program may render the same data differently.
    elif (built.version, built.files) == (__version__, files):
        try:
            if Renderer(survey, folder.path).pages() != generated:
                yield INDEX, "The data folder has changed"
        except InputError as error:
            yield INDEX, f"The pages cannot be rendered ({error})"


def _texts(corrected: Corrections) -> dict[tuple[str, str], list[str]]:
    return {
        (key, name): [value.text for value in values]
        for key, fields in corrected.items()
        for name, values in fields.items()
    }


def _error(file: str, line: int, rule: str, message: str) -> Finding:
    return Finding(file=file, line=line, rule=rule, severity="error", message=message)
