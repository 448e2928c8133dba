"""Write themes.toml so that people's comments stay with the theme or paper that they are on."""

import re
from collections.abc import Callable

import tomlkit

from review.errors import InputError
from review.records import Outline, Theme
from review.workspace.outline_file import load_outline

_HEAD = """\
# The outline is yours: edit it, then run `review build`. Your comments are kept.
# To leave a paper out, add KEY = "reason" under [excluded].
"""
# A table starts at the comments just above its header.
_TABLE = re.compile(r"^((?:[ \t]*#.*\n)*[ \t]*\[\[?[\w. ]+\]\]?[ \t]*(?:#.*)?\n)", re.MULTILINE)
_PAPER = re.compile(r"""^((?:[ \t]*#.*\n)*)[ \t]*["']([^"'\n]+)["'],?[ \t]*(#.*)?$""", re.MULTILINE)
_COMMENT = re.compile(r"""^(?:[^#"'\n]|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')*(#.*)$""", re.MULTILINE)

Label = Callable[[str], str]  # what to write beside a key, so that a person knows the paper


def dump_outline(outline: Outline, old: str | None, label: Label) -> str:
    before = load_outline(old or "")
    if old and before == outline:
        return old
    text = (old or _HEAD).removeprefix("\ufeff").replace("\r\n", "\n").rstrip("\n") + "\n"
    notes = {key: (above, beside) for above, key, beside in _PAPER.findall(text)}
    head, *pieces = _TABLE.split(text) if old else (text,)
    tables = list(zip(pieces[::2], pieces[1::2], strict=True))
    of_themes = [table for table in tables if re.search(r"^\s*\[\[", table[0], re.MULTILINE)]
    slugs = [theme.slug for theme in before.every_theme]
    known = dict(zip(slugs, of_themes, strict=False))
    known.update(("[excluded]", table) for table in tables if table not in of_themes)

    try:
        new = _assemble(head, outline, known, notes, label)
        sound = load_outline(new) == outline
    except (InputError, tomlkit.exceptions.TOMLKitError):
        sound = False
    if not sound:  # laid out in a way that cannot be cut into tables, such as inline ones
        new = _assemble(_HEAD, outline, {}, notes, label)
    new += _orphaned_comments(text, new, {f"# {label(key)}" for key in notes})
    return new.replace("\n", "\r\n") if old and "\r\n" in old else new


def _assemble(
    head: str,
    outline: Outline,
    known: dict[str, tuple[str, str]],
    notes: dict[str, tuple[str, str]],
    label: Label,
) -> str:
    tables = [head]
    for theme in outline.every_theme:
        kind = "[[theme]]" if theme in outline.themes else "[[theme.subtheme]]"
        header, body = known.get(theme.slug, (f"{kind}\n", ""))
        header = re.sub(r"(?m)^[ \t]*\[\[[\w. ]+\]\]", kind, header)
        tables.append(header + _theme(theme, body, notes, label))
    header, body = known.get("[excluded]", ("[excluded]\n", ""))
    excluded = tomlkit.parse(body.rstrip() + "\n" if body.strip() else "")
    for key in set(excluded) - outline.excluded.keys():
        del excluded[key]
    excluded.update({k: why for k, why in outline.excluded.items() if excluded.get(k) != why})
    tables.append(header + tomlkit.dumps(excluded))
    return "\n\n".join(table.strip("\n") for table in tables if table.strip()) + "\n"


def _theme(theme: Theme, body: str, notes: dict[str, tuple[str, str]], label: Label) -> str:
    table = tomlkit.parse(body.rstrip() + "\n" if body.strip() else "")
    for name in ("slug", "title", "description", "instruction"):
        if table.get(name, "") != (value := getattr(theme, name)):
            table[name] = value
    if tuple(table.get("papers", ())) != theme.papers:
        lines = []
        for key in theme.papers:
            above, beside = notes.get(key, ("", ""))
            lines.append(f'{above}    "{key}", {beside or f"# {label(key)}"}\n')
        table["papers"] = tomlkit.array(f"[\n{''.join(lines)}]")
    return tomlkit.dumps(table)


def _orphaned_comments(old: str, new: str, ours: set[str]) -> str:
    """Comments whose theme or paper has gone are kept at the end."""
    kept = set(_COMMENT.findall(new)) | ours
    lost = [comment for comment in dict.fromkeys(_COMMENT.findall(old)) if comment not in kept]
    return "\n" + "".join(f"{comment}\n" for comment in lost) if lost else ""
