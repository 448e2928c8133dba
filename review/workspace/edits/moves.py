"""When a paper moves to another section, what they did to its lines goes with it."""

from review.workspace.edits.marks import Marks
from review.workspace.edits.section import WHOLE_SECTION
from review.workspace.edits.units import Unit
from review.workspace.edits.versions import Versions


def follow_moves(sections: list[Versions], marks: Marks) -> None:
    """Send their rows and their deletions ahead to where the lines are now generated."""
    edited = [section for section in sections if section.their_text != section.base_text]
    changed = [section for section in sections if section.new_text != section.base_text]
    leaving = {
        unit.identity: (source, unit)
        for source in edited
        if source in changed
        for unit in _only(source.base, source.new)
    }
    for target in changed:
        for new in _only(target.new, target.base):
            if new.identity in leaving:
                source, old = leaving[new.identity]
                if not source.left_alone(old):
                    _follow(source, old, target, new, marks)
            elif marks.anywhere(new.identity):  # it left in an earlier build
                holders = (s for s in edited if _find(_only(s.theirs, s.base), new.identity))
                _follow(next(holders, target), None, target, new, marks)


def _follow(source: Versions, old: Unit | None, target: Versions, new: Unit, marks: Marks) -> None:
    identity = new.identity
    theirs = _find(source.theirs, identity)
    if new.kind == "row" and (old or theirs):
        columns = _columns(source.base, old) if old else _columns(source.theirs, theirs)
        if columns and len(columns & _columns(target.new, new)) * 2 <= len(columns):
            return  # the paper turned up in a table of another kind
    if theirs and theirs.kind == "row" and _takes_row(target, identity, marks):
        source.rows_out.add(theirs)
        target.rows_in[identity] = (old, theirs)
        marks.lift_anywhere(identity)
    marks.add(target.name, identity)


def _find(units: list[Unit], identity: str) -> Unit | None:
    return next((unit for unit in units if unit.identity == identity), None)


def _columns(units: list[Unit], row: Unit | None) -> set[str]:
    header = _find(units[row.index :: -1], "header") if row else None
    return set(header.gist.strip("|").split("|")) if header else set()


def _only(these: list[Unit], others: list[Unit]) -> list[Unit]:
    """The lines about papers that only `these` have."""
    known = {unit.identity for unit in others}
    return [unit for unit in these if unit.cites and unit.identity not in known]


def _takes_row(target: Versions, identity: str, marks: Marks) -> bool:
    """Not if they deleted the table there, or have that row in it already."""
    theirs = {unit.identity for unit in target.theirs}
    had_table = any(unit.kind == "header" for unit in target.base)
    struck = marks.has(target.name, "header") or marks.has(target.name, WHOLE_SECTION)
    return identity not in theirs and ("header" in theirs or not (had_table or struck))
