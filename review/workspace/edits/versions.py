"""One section in its three versions, and what people did to it."""

from dataclasses import dataclass, field
from functools import cached_property

from review.workspace.edits.pairing import Pairs, moved, pair
from review.workspace.edits.units import Unit, edited_units, generated_units


@dataclass(eq=False)
class Versions:
    """The three texts of a section, cut into units only if needed. An absent section is ""."""

    name: str
    base_text: str
    their_text: str
    new_text: str
    # Rows that they changed and whose papers move. Each comes in with its base version, if any.
    rows_in: dict[str, tuple[Unit | None, Unit]] = field(default_factory=dict)
    rows_out: set[Unit] = field(default_factory=set)

    @cached_property
    def base(self) -> list[Unit]:
        return generated_units(self.base_text)

    @cached_property
    def new(self) -> list[Unit]:
        return generated_units(self.new_text)

    @cached_property
    def theirs(self) -> list[Unit]:
        return edited_units(self.their_text, self.base + self.new)

    @cached_property
    def to_theirs(self) -> Pairs:
        """What each line of the base became in their version. Deleted lines are missing."""
        return pair(self.base, self.theirs)

    @cached_property
    def they_moved(self) -> set[Unit]:
        return moved(self.base, self.to_theirs)

    def left_alone(self, old: Unit) -> bool:
        """Changing or moving a sentence makes it theirs. Sorting a table leaves the rows ours."""
        theirs = self.to_theirs.get(old)
        same = theirs is not None and theirs.gist == old.gist
        return same and not (old.kind == "prose" and old in self.they_moved)

    @property
    def deleted(self) -> bool:
        """Whether they removed it all. A section with a heading may leave its anchor behind."""
        left = {unit.kind for unit in self.theirs} - {"reference"}
        had = {unit.kind for unit in self.base}
        return bool(had - {"anchor"}) and (not left or (left == {"anchor"} and "heading" in had))

    @property
    def edited(self) -> bool:
        """Whether they did more than reformat it."""
        said = [unit.gist for unit in self.theirs if unit.kind != "reference"]
        return said != [unit.gist for unit in self.base if unit.kind != "reference"]
