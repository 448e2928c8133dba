"""Find the figures of a sentence, each with its unit and the words that it is attached to."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from review.grounding.lexicon import CONJUNCTIONS, forms
from review.grounding.tokens import Token, Tokens, spell, word_at

_UNITS = {"%": "%", "pp": "points", "point": "points", "percentage": "points"}
_UNITS |= dict.fromkeys(("x", "times", "fold"), "times")
_UNITS |= {"s": "second", "sec": "second", "min": "minute", "h": "hour", "hr": "hour"}
_UNITS |= {"millisecond": "ms", "milligram": "mg", "kilogram": "kg", "gram": "g"}
_UNITS |= {
    unit: unit
    for unit in forms(
        """ms second minute hour day week month year mg kg g μg ng ml l mmol mmhg nm μm mm cm km kb
        mb gb tb hz khz mhz ghz db fps ev kev mev gev tev pc kpc mpc"""
    )
}
_LINKS = forms("to out of versus ± % x")
_CUTS = (forms("; ."), CONJUNCTIONS, forms(","), forms("and or"), forms(") ("))


@dataclass(frozen=True)
class Figure:
    token: Token
    index: int
    unit: str
    shown: str  # as written, with its unit
    group: tuple[str, ...]  # the values that it is stated with, as in "from 54% to 68%"
    context: dict[str, float]  # the roots that it is attached to; the nearer, the heavier


@lru_cache(maxsize=4096)
def figures(tokens: tuple[Token, ...]) -> tuple[Figure, ...]:
    groups = list(_groups(tokens))
    notes = [group for group in groups if _annotates(tokens, group[0])]
    groups = [group for group in groups if group not in notes]
    contexts = _respective(tokens, groups) or _contexts(tokens, groups)
    groups += notes
    contexts += [{} for _ in notes]
    return tuple(
        _figure(tokens, i, group, context)
        for group, context in zip(groups, contexts, strict=True)
        for i in group
    )


def _figure(tokens: Tokens, index: int, group: list[int], context: dict[str, float]) -> Figure:
    unit = _unit(tokens, index)
    shown = spell(tokens[index : index + 1 + bool(unit)])
    return Figure(tokens[index], index, unit, shown, tuple(tokens[i].key for i in group), context)


def _annotates(tokens: Tokens, place: int) -> bool:
    """Whether a figure is in the brackets that follow another: "12% (95% CI 9 to 15)"."""
    if not tokens[place].aside:
        return False
    opening = max(index for index in range(place) if tokens[index].word == "(")
    return any(t.kind == "figure" and not t.aside for t in tokens[max(0, opening - 2) : opening])


def _unit(tokens: Tokens, index: int) -> str:
    word = word_at(tokens, index + 1)
    return _UNITS.get(word) or (_UNITS.get(word.removesuffix("s"), "") if len(word) > 2 else "")


def _groups(tokens: Tokens) -> Iterator[list[int]]:
    """Figures with no word between them are said of one thing."""
    paired = any(token.word == "respectively" for token in tokens)
    group: list[int] = []
    for index, token in enumerate(tokens):
        numbering = word_at(tokens, index + 1) == ")" and word_at(tokens, index - 1) == "("
        if (
            token.kind != "figure"
            or token.word in ("zero", "one")
            or (numbering and len(token.word) == 1)
        ):
            continue
        if group:
            between = {t.word for t in tokens[group[-1] + 1 : index]}
            ranged = word_at(tokens, group[-1] - 1) == "between" and between <= {"and", "%"}
            listed = between <= {",", "and", "or", "%"} and not paired
            if not (ranged or listed or between <= _LINKS):
                yield group
                group = []
        group.append(index)
    if group:
        yield group


def _contexts(tokens: Tokens, groups: list[list[int]]) -> list[dict[str, float]]:
    """Share out a sentence's words among its figures, cutting at the strongest break between."""
    if not groups:
        return []
    cuts = [_cut(tokens, a[-1], b[0]) for a, b in pairwise(groups)]
    edges = [0, *cuts, len(tokens)]
    before = [_content(tokens[edges[n] : g[0]])[::-1] for n, g in enumerate(groups)]
    after = [_content(tokens[g[-1] + 1 : edges[n + 1]]) for n, g in enumerate(groups)]
    if cuts:
        # Items of a list are parallel. What stands before the first beyond that belongs to all.
        before[0] = before[0][: len(before[1]) + bool(before[1])]
    return [_nearness(left) | _nearness(right) for left, right in zip(before, after, strict=True)]


def _cut(tokens: Tokens, left: int, right: int) -> int:
    for breaks in _CUTS:
        places = [i for i in range(left + 1, right) if tokens[i].word in breaks]
        level = [i for i in places if not tokens[i].aside] or places
        if level:
            return level[0] if ")" in breaks else level[-1]
    return right  # with no break, words follow their figure: "20 methods on 12 datasets"


def _respective(tokens: Tokens, groups: list[list[int]]) -> list[dict[str, float]]:
    """Pair the lists of "3% and 5% on A and B, respectively"."""
    end = next((i for i, token in enumerate(tokens) if token.word == "respectively"), None)
    if end is None or len(groups) < 2 or groups[-1][-1] > end:
        return []
    for stretch, trailing in (
        (tokens[groups[-1][-1] + 1 : end], True),
        (tokens[: groups[0][0]], False),
    ):
        items: list[list[Token]] = [[]]
        for token in stretch:
            if token.word in (",", "and", "or"):
                items.append([])
            elif token.content:
                items[-1].append(token)
        items = [item for item in items if item]
        if len(items) >= len(groups):
            chosen = items[: len(groups)] if trailing else items[-len(groups) :]
            # The ends of the list run on into words that all its items share.
            size = min(map(len, chosen))
            chosen[0] = chosen[0][-size:]
            chosen[-1] = chosen[-1] if trailing else chosen[-1][:size]
            return [{token.root: 1.0 for token in item} for item in chosen]
    return [{} for _ in groups]


def _content(tokens: Tokens) -> list[Token]:
    return [token for token in tokens if token.content and token.word not in _UNITS]


def _nearness(tokens: Tokens) -> dict[str, float]:
    return {
        token.root: (2 if token.shaped else 1 if token.specific else 0.5) / (1 + distance / 3)
        for distance, token in reversed(list(enumerate(tokens)))
    }
