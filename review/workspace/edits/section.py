"""Merge one section: apply what we changed onto what they have."""

from textwrap import shorten

from review.workspace.edits import layout
from review.workspace.edits.layout import Line
from review.workspace.edits.marks import Marks
from review.workspace.edits.pairing import Pairs, moved, pair, pair_by
from review.workspace.edits.units import Unit
from review.workspace.edits.versions import Versions

Note = tuple[int, str]  # line breaks before the place, and the message
WHOLE_SECTION = "the whole section"
_KEPT = "Kept your version of a line now generated as"
_LEFT_OUT = "Left out a line that you deleted, now generated as"
_FRAME = ("anchor", "open", "close", "header", "reference")


def merge_section(section: Versions, marks: Marks) -> tuple[str, list[Note]]:
    name = section.name
    if section.base_text == section.new_text and not section.rows_out:
        return section.their_text, []
    if section.base_text == section.their_text and not (marks.any_in(name) or section.rows_in):
        return section.new_text, []
    if section.deleted:
        if not section.new_text:
            marks.add(name, WHOLE_SECTION)
            return "", []
        return section.their_text, [(0, f"Section {name} has changed; it stays deleted.")]
    if marks.lift(name, WHOLE_SECTION) and not section.their_text:
        return "", []
    return _Merge(section, marks).result()


class _Merge:
    def __init__(self, section: Versions, marks: Marks) -> None:
        self.section, self.marks = section, marks
        self.to_theirs, self.they_moved = section.to_theirs, section.they_moved
        self.to_new = pair(section.base, section.new)
        self.we_moved = moved(section.base, self.to_new)

        # Start from their version. The steps below say what to take out and what to put in.
        self.line_of = {unit: Line(unit, theirs=unit) for unit in section.theirs}
        self.stale = {self.line_of[unit] for unit in section.rows_out}
        self.arriving: dict[Unit, Line] = {}
        self.notes: list[tuple[Line | Unit, str]] = []  # at a line, or where a new unit would be

    def result(self) -> tuple[str, list[Note]]:
        additions = self._adopt_additions()
        for old in self.section.base:
            self._carry_over(old)
        for unit in additions:
            self._add(unit)
        self._spare_frames()
        lines = self._arrange()
        if layout.balanced(self.section.theirs) and layout.balanced(self.section.new):
            lines = layout.balance(lines)
        text, breaks = layout.write(lines)
        if text and self.section.base and not self.section.new:
            return text, [(0, f"Section {self.section.name} is gone; your text in it is kept.")]
        return text, [(self._locate(at, breaks), message) for at, message in self.notes]

    def _adopt_additions(self) -> list[Unit]:
        """Let lines that they already have stand for our new ones, and return the others."""
        taken = {*self.to_theirs.values(), *self.to_new.values(), *self.section.rows_out}
        own = [unit for unit in self.section.theirs if unit not in taken]
        added = [unit for unit in self.section.new if unit not in taken]
        twins = pair_by(lambda unit: unit.gist, added, own)
        own = [unit for unit in own if unit not in twins.values()]
        rivals = [unit for unit in added if unit not in twins and self._has_one_place(unit)]
        for unit, theirs in (twins | pair_by(lambda unit: unit.slot, rivals, own)).items():
            line = self.line_of[theirs]
            line.new, line.stray = unit, unit.kind == "prose"
            added.remove(unit)
            if not self.marks.lift(self.section.name, unit.identity) and unit.gist != theirs.gist:
                self._note(line, _KEPT, unit)
        return added

    def _has_one_place(self, unit: Unit) -> bool:
        """A table or <details> of theirs is another one than ours, unless it once was ours."""
        return unit.kind not in _FRAME or self.marks.has(self.section.name, unit.identity)

    def _carry_over(self, old: Unit) -> None:
        """Decide what becomes of a line that was generated last time."""
        theirs, new = self.to_theirs.get(old), self.to_new.get(old)
        if theirs and new and theirs.gist == new.gist != old.gist:  # both made the same change
            self.marks.lift(self.section.name, new.identity)
            self._link(old, self.line_of[theirs], new)
        elif theirs and self.section.left_alone(old):
            self._update(old, self.line_of[theirs], new)
        else:
            self._give_way(old, theirs, new)

    def _give_way(self, old: Unit, theirs: Unit | None, new: Unit | None) -> None:
        """They changed or deleted this line, and that stands. Say so if we have news for it."""
        if theirs in self.section.rows_out:
            return
        if new is None or (new.gist != old.gist and new.identity != old.identity):
            self.marks.add(self.section.name, old.identity)
        line = self.line_of[theirs] if theirs else None
        if new is None:
            if line:
                self._note(line, "Kept your version of a line no longer generated:", old)
            return
        if line:
            self._link(old, line, new)
        if not self.marks.lift(self.section.name, new.identity) and new.gist != old.gist:
            self._note(line or new, _KEPT if line else _LEFT_OUT, new)

    def _update(self, old: Unit, line: Line, new: Unit | None) -> None:
        """They left this line alone, so it follows what is generated."""
        if new is None or (new.identity != old.identity and self._is_struck(new)):
            self.stale.add(line)
        else:
            self._link(old, line, new)
            if new.gist != old.gist:
                line.shown = new

    def _is_struck(self, unit: Unit) -> bool:
        return self.marks.lift(self.section.name, unit.identity) and unit.kind != "close"

    def _link(self, old: Unit, line: Line, new: Unit) -> None:
        """Record that their line stands for `new`, and who changed its place or its break."""
        assert line.theirs
        line.new = new
        base, theirs = self.section.base, line.theirs
        together = [
            other
            for other in base[max(old.index - 1, 0) : old.index + 2]
            if other is not old and _in_step(old, other, self.to_theirs)
        ]
        follows_same = bool(together) and together[0].index < old.index
        rebroken = follows_same and _parted(old) != _parted(theirs)
        line.keeps_gap = rebroken or bool(old.marker) != bool(theirs.marker)
        line.takes_gap = old.gap != new.gap
        line.stray = old in self.they_moved and not together
        if old in self.we_moved and old not in self.they_moved:
            self.arriving[new] = line

    def _add(self, unit: Unit) -> None:
        struck = self._is_struck(unit)
        if unit.identity in self.section.rows_in:
            old, theirs = self.section.rows_in.pop(unit.identity)
            line = self.arriving[unit] = Line(theirs, new=unit)
            if old and unit.gist not in (old.gist, theirs.gist):
                self._note(line, _KEPT, unit)
        elif not struck:
            self.arriving[unit] = Line(unit, new=unit)

    def _spare_frames(self) -> None:
        """Keep the title, table header or closing tag that goes with something that stays."""
        lines = list(self.line_of.values())
        if not self.section.new and any(
            line not in self.stale and line.shown.kind != "reference" for line in lines
        ):
            self.stale -= {x for x in lines if x.shown.kind == "anchor" or x.shown.slot == "title"}
        header = None
        leaving = self.stale | set(self.arriving.values())
        for line in lines:
            if line.shown.kind != "row":
                header = line if line.shown.kind == "header" else None
            elif header and line not in leaving:
                self.stale.discard(header)
                header = None
            elif header and line.theirs in self.section.rows_out and not header.new:
                self.stale.add(header)  # it was spared for this row
        opened = []
        for line in lines:
            if line.shown.kind == "open":
                opened.append(line)
            elif line.shown.kind == "close" and opened and opened.pop() not in self.stale:
                self.stale.discard(line)

    def _arrange(self) -> list[Line]:
        """Their order, less what is stale, with what we added or moved beside its neighbours."""
        travelling = {line: [line] for line in self.arriving.values()}
        lines: list[Line] = []
        group = lines
        for theirs, line in self.line_of.items():
            # What they wrote on from a sentence goes where the sentence goes.
            if line.new or theirs.kind != "prose" or _parted(theirs):
                group = travelling.get(line, lines)
            if line not in self.stale and line not in travelling:
                group.append(line)

        placed = {line.new: line for line in lines if line.new and not line.stray}
        present = {line.new for line in lines} | set(self.arriving)
        table_deleted = False
        for unit in self.section.new:
            if unit.kind != "row":
                table_deleted = unit.kind == "header" and unit not in present
            arrival = self.arriving.get(unit)
            if arrival and not (table_deleted and arrival.shown is unit and not arrival.theirs):
                layout.insert(lines, travelling[arrival], placed, self.section.new)
        return lines

    def _note(self, at: Line | Unit, what: str, unit: Unit) -> None:
        self.notes.append((at, f"{what} “{shorten(unit.raw, 100, placeholder=' …')}”"))

    def _locate(self, at: Line | Unit, breaks: dict[Line, int]) -> int:
        if isinstance(at, Line):
            return breaks.get(at, 0)
        above = [(x.new.index, n) for x, n in breaks.items() if x.new and x.new.index < at.index]
        return max(above, default=(0, 0))[1]


def _in_step(one: Unit, other: Unit, pairs: Pairs) -> bool:
    return other in pairs and pairs[other].index - pairs[one].index == other.index - one.index


def _parted(unit: Unit) -> bool:
    return unit.gap.count("\n") > 1
