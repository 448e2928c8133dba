"""When a paper moves to another section, what they did to its lines goes with it."""

from review.workspace.edits.marks import Marks
from review.workspace.edits.section import WHOLE_SECTION, Versions
from review.workspace.edits.units import Unit


def follow_moves(sections: list[Versions], marks: Marks) -> None:
    """Send their rows and their deletions ahead to where the lines are now generated."""
    sources = [s for s in sections if s.their_text != s.base_text or marks.any_in(s.name)]
    if not sources:
        return
    changed = [section for section in sections if section.base_text != section.new_text]
    arrivals = {
        identity: target for target in changed for identity in _only(target.new, target.base)
    }
    for source in sources:
        # Lines that leave now, and lines that left in an earlier build.
        leaving = _only(source.base, source.new) if source in changed else {}
        marked = [identity for identity in arrivals if marks.has(source.name, identity)]
        if not (leaving or marked):
            continue
        theirs = {unit.identity: unit for unit in reversed(source.theirs)}
        for identity in [*leaving, *marked]:
            target, old, mine = arrivals.get(identity), leaving.get(identity), theirs.get(identity)
            if target is None or target is source or (old and mine and old.gist == mine.gist):
                continue
            marks.lift(source.name, identity)
            marks.add(target.name, identity)
            if mine and mine.kind == "row" and _takes_rows(target, identity, marks):
                source.rows_out.add(mine)
                target.rows_in[identity] = (old, mine)


def _only(these: list[Unit], others: list[Unit]) -> dict[str, Unit]:
    """The lines about papers that only `these` have."""
    known = {unit.identity for unit in others}
    return {unit.identity: unit for unit in these if unit.cites and unit.identity not in known}


def _takes_rows(target: Versions, identity: str, marks: Marks) -> bool:
    """Not if they deleted the table there, or have that row in it already."""
    theirs = {unit.identity for unit in target.theirs}
    had_table = any(unit.kind == "header" for unit in target.base)
    struck = marks.has(target.name, "header") or marks.has(target.name, WHOLE_SECTION)
    return identity not in theirs and ("header" in theirs or not (had_table or struck))
