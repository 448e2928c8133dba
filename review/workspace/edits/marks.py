"""Remember what the pages alone cannot show.

While a line is generated, its absence from their page shows that they struck it. Once it is no
longer generated only a mark does, until the line comes back and the pages show it again.
"""

from collections.abc import Collection
from hashlib import sha256


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:10]


class Marks:
    """Facts about sections, each stored as two short digests."""

    def __init__(self, stored: Collection[str]) -> None:
        self._by_section: dict[str, set[str]] = {}
        for mark in stored:
            section, _, fact = mark.partition(":")
            self._by_section.setdefault(section, set()).add(fact)

    def _of(self, section: str) -> set[str]:
        return self._by_section.setdefault(_digest(section), set())

    def any_in(self, section: str) -> bool:
        return bool(self._of(section))

    def has(self, section: str, fact: str) -> bool:
        return _digest(fact) in self._of(section)

    def add(self, section: str, fact: str) -> None:
        self._of(section).add(_digest(fact))

    def lift(self, section: str, fact: str) -> bool:
        """Remove a mark, and say whether it was there."""
        was_there = self.has(section, fact)
        self._of(section).discard(_digest(fact))
        return was_there

    def anywhere(self, fact: str) -> bool:
        digest = _digest(fact)
        return any(digest in facts for facts in self._by_section.values())

    def lift_anywhere(self, fact: str) -> None:
        for facts in self._by_section.values():
            facts.discard(_digest(fact))

    def clear(self, section: str) -> None:
        self._of(section).clear()

    def stored(self) -> tuple[str, ...]:
        return tuple(
            sorted(f"{s}:{fact}" for s, facts in self._by_section.items() for fact in facts)
        )
