"""Say what a build would redo and why."""

from collections.abc import Iterator
from pathlib import Path

from review.progress import Progress
from review.staleness import Staleness
from review.survey import Survey
from review.text.wording import plural
from review.workspace.folder import Folder
from review.workspace.inputs import gather_inputs, open_survey


def status(path: Path, progress: Progress) -> list[str]:
    """One line for each thing that is stale. Nothing is written, and no request is made."""
    folder = Folder(path)
    settings, previous = open_survey(folder)
    stale = Staleness(previous, gather_inputs(folder, settings, progress).wanted)
    lines = (
        [*_work(stale, previous)] or [*_layout(stale, previous)] or ["The survey is up to date."]
    )
    if stale.held_back:
        changed = ", ".join(stale.upgraded_files) or f"it was {previous.recipe.version}"
        lines.append(
            f"Stale since the program changed ({changed}). "
            "A build leaves this alone; `review build --refresh` redoes it."
        )
    return lines


def _work(stale: Staleness, previous: Survey) -> Iterator[str]:
    wanted = stale.wanted
    if stale.asks_for_other_themes:
        yield "Redo the outline and its sections: the number of themes changed."
    if gone := len(previous.papers.keys() - wanted.papers.keys()):
        yield f"Remove {plural(gone, 'paper')}: no longer in the sources."
    for fields, keys in stale.extractions().items():
        whole = fields == wanted.fields
        names = "all fields" if whole else ", ".join(field.name for field in fields)
        cause = stale.reason_for_all("extract") or (
            "new or changed" if whole else "the schema changed"
        )
        yield f"Extract {names} for {plural(len(keys), 'paper')}: {cause}."
    if unplaced := len(wanted.papers.keys() - {*wanted.outline.theme_of, *wanted.outline.excluded}):
        yield f"Place {plural(unplaced, 'paper')} in themes, and revise those sections."
    for job, reason in stale.sections():
        yield f"{'Revise' if job.previous else 'Write'} {job.theme.slug}: {reason}."
    for slug in sorted({t.slug for t in previous.themes} - {t.slug for t in wanted.themes}):
        yield f"Remove {slug}: no longer in the outline."


def _layout(stale: Staleness, previous: Survey) -> Iterator[str]:
    wanted, recipe = stale.wanted, stale.recipe()
    parts = {
        "themes.toml": wanted.outline != previous.outline,
        "corrections.toml": wanted.corrections != previous.corrections,
        "review.toml": recipe.settings != previous.recipe.settings,
        "the schema": wanted.fields != previous.fields,
        "the sources": wanted.library != previous.library,
        "your prompts or templates": recipe.files != previous.recipe.files,
    }
    if changed := [name for name, differs in parts.items() if differs]:
        yield f"Update the pages, with no request: {', '.join(changed)} changed."
