"""Summarise for a reviewer what has changed since a git revision. Runs no survey's Python."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from review.commands.statements import Checker
from review.render.escaping import escape
from review.render.markdown import paper_label
from review.render.parsing import plain
from review.survey import Survey
from review.workspace.data import load_generated, load_survey
from review.workspace.edits import Sentence, sentences
from review.workspace.folder import Folder, Read
from review.workspace.history import at_revision
from review.workspace.inputs import open_survey

COMMENT_LIMIT = 65_536  # characters in a GitHub comment
_LONGEST_LIST = 8_000  # so that a flood of papers leaves room for the sentences

Part = tuple[str, list[str]]  # a heading and its items
Line = tuple[str, Sentence]  # a page and a sentence on it


def diff(path: Path, revision: str) -> str:
    folder = Folder(path)
    _, survey = open_survey(folder)
    then = at_revision(folder, revision)
    old = load_survey(then)
    generated, _ = load_generated(folder.read)
    before, after = _lines(then, load_generated(then)[0]), _lines(folder.read, generated)

    outline = [(heading, items) for heading, items in _outline_changes(old, survey) if items]
    prose = _sentence_changes(before, after, old, survey, Checker(survey, generated))
    text = f"## Changes to {_text(survey.title)} since {_text(revision)}\n"
    parts = outline + [(heading, items) for heading, items in prose if items]
    for index, part in enumerate(parts):
        room = COMMENT_LIMIT - len(text.encode()) - 300 * (len(parts) - index)
        text += _fit(part, min(room, _LONGEST_LIST) if index < len(outline) else room)
    return text if parts else f"{text}\nNo paper, theme or sentence has changed.\n"


def _lines(read: Read, pages: Mapping[str, str]) -> dict[str, Line]:
    """Sentences and table rows by gist, so that rewrapping or moving one is no change."""
    return {
        sentence.gist: (name, sentence)
        for name in pages
        for sentence in sentences(read(name) or "")
        if sentence.kind in ("prose", "row")
    }


def _outline_changes(old: Survey | None, new: Survey) -> Iterator[Part]:
    was, now = old.outline.theme_of if old else {}, new.outline.theme_of

    def paper(survey: Survey, key: str) -> str:
        return f"- `{key}` {_text(survey.papers[key].title or paper_label(survey, key))}"

    yield (
        "Papers added",
        [f"{paper(new, k)}, to {_text(now[k].title)}" for k in now if k not in was],
    )
    if old is None:
        return
    reasons = {key: f"excluded: {reason}" for key, reason in new.outline.excluded.items()}
    yield (
        "Papers removed",
        [
            f"{paper(old, k)}, {_text(reasons.get(k, 'no longer in the sources'))}"
            for k in was
            if k not in now
        ],
    )
    moved = [key for key in now if key in was and was[key].slug != now[key].slug]
    yield (
        "Papers moved",
        [f"{paper(new, k)}, from {_text(was[k].title)} to {_text(now[k].title)}" for k in moved],
    )
    before, after = ({t.slug: _text(t.title) for t in s.outline.every_theme} for s in (old, new))
    yield (
        "Themes changed",
        [f"- New: {title}" for slug, title in after.items() if slug not in before]
        + [f"- Gone: {title}" for slug, title in before.items() if slug not in after]
        + [f"- Renamed: {before[s]} to {t}" for s, t in after.items() if before.get(s, t) != t],
    )


def _sentence_changes(
    before: dict[str, Line],
    after: dict[str, Line],
    old: Survey | None,
    new: Survey,
    checker: Checker,
) -> Iterator[Part]:
    """Those with problems come first, and are the last to be left out."""
    known = old.outline.theme_of if old else {}
    faulty: list[str] = []
    sound: list[str] = []
    uncited: list[str] = []
    for page, sentence in (line for gist, line in after.items() if gist not in before):
        verdicts = checker.examine(sentence)
        problems = [problem for verdict in verdicts for problem in verdict.problems]
        evidence = dict.fromkeys(item for verdict in verdicts for item in verdict.evidence)
        text, keys = plain(sentence.raw)
        if sentence.kind == "row" and not problems and not known.keys() & keys:
            continue  # a new paper's row, or a count: the lists above say as much
        lines = [f"- {_text(page)}, line {sentence.line}: {_text(text)}"]
        lines += [f"  - **{p.severity.capitalize()}:** {_text(p.message)}" for p in problems]
        lines += [f"  - `{item.key}`: {_text(new.quotation(item))}" for item in evidence]
        (faulty if problems else sound if keys else uncited).append("\n".join(lines))
    yield "New or changed sentences with problems", faulty
    yield "New or changed sentences that pass the checks", sound
    gone = [
        plain(s.raw) for gist, (_, s) in before.items() if gist not in after and s.kind == "prose"
    ]
    yield "Cited sentences removed", [f"- {_text(text)}" for text, keys in gone if keys]
    yield "New or changed lines that cite nothing", uncited


def _fit(part: Part, room: int) -> str:
    heading, items = part
    text = f"\n### {heading} ({len(items)})\n\n"
    for shown, item in enumerate(items):
        if len(text.encode()) + len(item.encode()) > room:
            return f"{text}- … and {len(items) - shown} more, left out to fit a GitHub comment.\n"
        text += f"{item}\n"
    return text


def _text(text: str) -> str:
    """In a comment, only a zero-width space stops a mention or a link to an issue."""
    return escape(re.sub(r"(@|#(?=\d)|\bGH-(?=\d))", "\\1\u200b", text, flags=re.IGNORECASE))
