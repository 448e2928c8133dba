"""Say which unit of one version became which unit of another."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence

from rapidfuzz import fuzz
from rapidfuzz.distance import LCSseq

from review.workspace.edits.units import Unit

Pairs = dict[Unit, Unit]
_ALIKE = 65  # out of 100: below this, a sentence is another sentence rather than a rewording


def common_order(left: Sequence[Hashable], right: Sequence[Hashable]) -> list[tuple[int, int]]:
    """The positions of a longest common subsequence."""
    numbers: dict[Hashable, int] = {}
    a, b = ([numbers.setdefault(item, len(numbers)) for item in side] for side in (left, right))
    runs = LCSseq.editops(a, b).as_matching_blocks()
    return [(run.a + step, run.b + step) for run in runs for step in range(run.size)]


def pair(before: list[Unit], after: list[Unit]) -> Pairs:
    """Pair by the surest sign first: the same words, slot, similar words, then place."""
    same = common_order([unit.gist for unit in before], [unit.gist for unit in after])
    pairs = {before[i]: after[j] for i, j in same}
    pairs |= pair_by(lambda unit: unit.gist, *_unpaired(before, after, pairs))
    pairs |= pair_by(lambda unit: unit.slot, *_unpaired(before, after, pairs))
    pairs |= _pair_alike(*_unpaired(before, after, pairs))
    for step in (-1, 1):
        places = _places(before[::step], {old: old for old in pairs})
        places |= _places(after[::step], {now: old for old, now in pairs.items()})
        pairs |= pair_by(places.get, *_unpaired(before, after, pairs))
    return pairs


def pair_by(sign: Callable[[Unit], Hashable], before: list[Unit], after: list[Unit]) -> Pairs:
    """Pair units, in order, that show the same sign. None is no sign."""
    waiting: dict[Hashable, deque[Unit]] = defaultdict(deque)
    for unit in after:
        if (shown := sign(unit)) is not None:
            waiting[shown].append(unit)
    return {unit: waiting[sign(unit)].popleft() for unit in before if waiting[sign(unit)]}


def moved(before: list[Unit], pairs: Pairs) -> set[Unit]:
    """The fewest units of `before` whose moving explains the new order."""
    paired = [unit for unit in before if unit in pairs]
    reordered = sorted(paired, key=lambda unit: pairs[unit].index)
    # Headings and tags count three times: it is the sentence that crossed the heading.
    a, b = (
        [unit for unit in side for _ in range(1 if unit.kind in ("prose", "row") else 3)]
        for side in (paired, reordered)
    )
    return set(paired) - {a[i] for i, _ in common_order(a, b)}


def _unpaired(before: list[Unit], after: list[Unit], pairs: Pairs) -> tuple[list[Unit], list[Unit]]:
    taken = set(pairs.values())
    return [u for u in before if u not in pairs], [u for u in after if u not in taken]


def _pair_alike(before: list[Unit], after: list[Unit]) -> Pairs:
    scored = [
        (score, old, now)
        for old in before
        if old.kind in ("prose", "heading", "other")
        for now in after
        if now.kind == old.kind and (score := _likeness(old, now))
    ]
    pairs: Pairs = {}
    taken = set()
    for _, old, now in sorted(scored, key=lambda match: -match[0]):
        if old not in pairs and now not in taken:
            pairs[old] = now
            taken.add(now)
    return pairs


def _likeness(old: Unit, now: Unit) -> float:
    if old.cites and now.cites and set(old.cites).isdisjoint(now.cites):
        return 0  # however alike, claims about other papers are other claims
    if old.gist in now.gist:
        return 200
    if old.cites and set(old.cites) == set(now.cites):
        return 100 + fuzz.ratio(old.gist, now.gist)
    return fuzz.ratio(old.gist, now.gist, score_cutoff=_ALIKE)


def _places(units: list[Unit], paired: Pairs) -> dict[Unit, Hashable]:
    """Know each unit that cites nothing by its kind and the paired unit right beside it."""
    return {
        unit: (paired[neighbour], unit.kind)
        for neighbour, unit in zip(units, units[1:], strict=False)
        if neighbour in paired and not unit.cites and unit.kind != "row"
    }
