"""Copy the default prompts and templates into a survey folder, where they can be edited."""

from collections.abc import Sequence
from pathlib import Path

from review.errors import InputError
from review.resources import KINDS, shipped
from review.workspace.folder import Folder
from review.workspace.parsing import closest


def copy_defaults(path: Path, names: Sequence[str]) -> list[str]:
    """Copy the named ones, or all. A copy that is there already stays as it is."""
    defaults = [file for kind in KINDS for file in sorted(shipped(kind).glob("*.jinja"))]
    chosen = [file for name in names for file in _called(name, defaults)] or defaults
    folder = Folder(path)
    with folder.locked():
        copies = {f"{file.parent.name}/{file.name}": file.read_bytes() for file in chosen}
        return folder.save({n: copy for n, copy in copies.items() if folder.read(n) is None})


def _called(name: str, defaults: list[Path]) -> list[Path]:
    stems = {file: file.name.split(".")[0] for file in defaults}
    found = [f for f in defaults if Path(name).name in (f.name, stems[f], f.parent.name)]
    if not found:
        hint = closest(name, [*stems.values()]) or " Name none to copy them all."
        raise InputError(f'There is no prompt or template "{name}".{hint}')
    return found
