"""Put merged lines in their places and write them out as well-formed Markdown."""

import re
from dataclasses import dataclass

from review.workspace.edits.units import Unit, generated_units

_TABLE = ("header", "row")
_BULLET = re.compile(r"^[-+*] +$", re.MULTILINE)


@dataclass(eq=False)
class Line:
    """A unit of the merged section, and where it stood in their version and in ours."""

    shown: Unit
    theirs: Unit | None = None
    new: Unit | None = None
    keeps_gap: bool = False  # they changed the break or the bullet before it
    takes_gap: bool = False  # we did
    stray: bool = False  # they moved it by itself, so it is no guide to where its neighbours go


def insert(
    lines: list[Line], arriving: list[Line], placed: dict[Unit, Line], new: list[Unit]
) -> None:
    """Insert a generated line, and any that travel with it, beside its neighbours in `new`."""
    unit = arriving[0].new
    assert unit
    above = next((placed[new[i]] for i in range(unit.index - 1, -1, -1) if new[i] in placed), None)
    at = 0
    if above:
        at = lines.index(above) + 1
        while at < len(lines) and _belongs_above(lines[at - 1], lines[at], unit):
            at += 1
    if not (above and above.new and above.new.paragraph == unit.paragraph):
        # It opens a paragraph: join the rest of that paragraph, wherever that now is.
        for later in new[unit.index + 1 :]:
            if later.paragraph != unit.paragraph:
                break
            if later in placed:
                at = lines.index(placed[later])
                break
    lines[at:at] = arriving
    placed[unit] = arriving[0]


def _belongs_above(above: Line, line: Line, arriving: Unit) -> bool:
    """Whether putting `arriving` between these two would cut a table or their train of thought."""
    if line.shown.kind == "row" and arriving.kind != "row":
        return True
    theirs_only = line.new is None or line.stray
    return theirs_only and line.theirs is not None and line.theirs.gap.count("\n") < 2


def balanced(units: list[Unit]) -> bool:
    depth = 0
    for unit in units:
        depth += (unit.kind == "open") - (unit.kind == "close")
        if depth < 0:
            return False
    return depth == 0


def balance(lines: list[Line]) -> list[Line]:
    """Keep a closing tag exactly when its <details> was kept."""
    kept = []
    depth = 0
    for line in lines:
        if line.shown.kind != "close" or depth:
            kept.append(line)
            depth += (line.shown.kind == "open") - (line.shown.kind == "close")
    return kept + [Line(unit) for unit in generated_units("</details>\n" * depth)]


def write(lines: list[Line]) -> tuple[str, dict[Line, int]]:
    """The text, and how many line breaks stand before each line of it."""
    parts = []
    breaks: dict[Line, int] = {}
    count = 0
    above: Line | None = None
    last_theirs = last_new = None
    # Our list items take their bullet, since another one would start another list.
    markers = (line.theirs.marker for line in lines if line.theirs)
    bullet = next(filter(_BULLET.fullmatch, markers), None)
    for line in lines:
        gap = _gap(above, line, last_theirs, last_new) if above else _marker(line)
        if line.theirs and _BULLET.fullmatch(line.theirs.marker):
            bullet = line.theirs.marker
        if bullet and not (line.theirs and gap == line.theirs.gap):
            gap = _BULLET.sub(bullet, gap)
        parts += [gap, line.shown.raw]
        breaks[line] = count = count + gap.count("\n")
        count += line.shown.raw.count("\n")
        above, last_theirs, last_new = line, line.theirs or last_theirs, line.new or last_new
    return "".join(parts), breaks


def _marker(line: Line) -> str:
    if line.new and line.takes_gap and not line.keeps_gap:
        return line.new.marker
    return (line.theirs or line.shown).marker


def _adjacent(above: Unit | None, unit: Unit | None) -> bool:
    return above is not None and unit is not None and above.index + 1 == unit.index


def _gap(above: Line, line: Line, last_theirs: Unit | None, last_new: Unit | None) -> str:
    """What parts two lines: what did in a version that has them together, else the like of it."""
    in_new = _adjacent(above.new, line.new) and not line.keeps_gap
    if line.theirs and _adjacent(above.theirs, line.theirs) and not (in_new and line.takes_gap):
        return line.theirs.gap
    if line.new and in_new:
        return line.new.gap
    if above.shown.kind in _TABLE and line.shown.kind == "row":
        return "\n"
    before, unit = (last_theirs, line.theirs) if line.theirs else (last_new, line.new)
    marker = _marker(line)
    both_prose = above.shown.kind == line.shown.kind == "prose"
    if not (both_prose and before and unit and before.paragraph == unit.paragraph):
        return "\n\n" + marker
    if before.block == unit.block:
        return "\n" + re.sub(r"[^>\s]", " ", marker)
    return "\n" + marker
