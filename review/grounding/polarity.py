"""A claim must not reverse, negate or harden what its source says."""

from collections.abc import Iterator, Sequence

from review.grounding.lexicon import (
    COMPARISONS,
    DIRECTIONS,
    HEDGES,
    NEAR_NEGATIONS,
    NEGATIONS,
    SCALES,
    SOFTENERS,
    STRONG_CLAIMS,
    forms,
)
from review.grounding.source import Sentence, Source
from review.grounding.tokens import Token, Tokens, negates, roots, weights, word_at
from review.grounding.verdict import Problem, warning

_NEGATIVE_PREFIXES = ("un", "in", "im", "ir", "dis", "non")
_EVERY = forms("all every any")
_GENERAL = _EVERY | forms("each consistently always universally both")
_PARTIAL = forms("some certain most many several often few")
_BEING = forms("is was are were as for")


def polarity_problems(
    claim: Tokens, evidence: Sequence[Sentence], sources: Sequence[Source]
) -> Iterator[Problem]:
    yield from _reversals(claim, evidence)
    yield from _opposite_prefixes(claim, evidence, sources)
    yield from _swapped_sides(claim, evidence)
    yield from _negations(claim, evidence)
    yield from _dropped_hedges(claim, evidence)
    yield from _overclaims(claim, evidence, sources)


def _negated(tokens: Tokens, index: int, reach: int = 3) -> bool:
    for before in reversed(range(max(0, index - reach), index)):
        if tokens[before].clause != tokens[index].clause or tokens[before].word == "and":
            return False
        if negates(tokens, before):
            return tokens[before].word != "non" or before == index - 1
    return False


def _around(tokens: Tokens, index: int) -> dict[str, float]:
    """The words near one, the nearer the heavier."""
    near: dict[str, float] = {}
    for side in (tokens[:index][::-1], tokens[index + 1 :]):
        words = [t for t in side if t.content and t.key not in DIRECTIONS]
        for distance, token in enumerate(words[:6]):
            apart = distance + 2 * (token.clause != tokens[index].clause)
            near.setdefault(token.root, max(token.weight, 0.6) / (1 + apart / 2))
    return near


def _likeness(one: dict[str, float], other: dict[str, float]) -> float:
    return sum(min(weight, other.get(root, 0)) for root, weight in one.items())


def _reversals(claim: Tokens, evidence: Sequence[Sentence]) -> Iterator[Problem]:
    """A word of direction, where the source has its opposite among the same neighbours."""
    for index, token in enumerate(claim):
        if token.key not in DIRECTIONS:
            continue
        same = {key for scale in SCALES for end in scale if token.key in end for key in end}
        opposite = {k for a, b in SCALES for x, y in ((a, b), (b, a)) if token.key in x for k in y}
        context = _around(claim, index)
        agreement, conflict, theirs = 0.0, 0.0, token
        for sentence in evidence:
            for at, other in enumerate(sentence.tokens):
                if other.key in same or other.key in opposite:
                    likeness = _likeness(context, _around(sentence.tokens, at))
                    if (other.key in same) == (
                        _negated(claim, index) == _negated(sentence.tokens, at)
                    ):
                        agreement = max(agreement, likeness)
                    elif likeness > conflict and other.key in opposite:
                        conflict, theirs = likeness, other
        if conflict >= 0.9 and conflict > 1.5 * agreement:
            yield warning(
                "reversed", f"The abstract has “{theirs.text}” where this has “{token.text}”."
            )


def _opposite_prefixes(
    claim: Tokens, evidence: Sequence[Sentence], sources: Sequence[Source]
) -> Iterator[Problem]:
    """As "ineffective" for "effective"."""
    for index, token in enumerate(claim):
        if not token.content or any(token.word in source.words for source in sources):
            continue
        for sentence in evidence:
            for at, other in enumerate(sentence.tokens):
                short, long = sorted((token.word, other.word), key=len)
                prefixed = len(short) > 3 and long.removesuffix(short) in _NEGATIVE_PREFIXES
                if prefixed and _negated(claim, index) == _negated(sentence.tokens, at):
                    yield warning(
                        "reversed",
                        f"The abstract has “{other.text}” where this has “{token.text}”.",
                    )


def _sides(tokens: Tokens) -> Iterator[tuple[frozenset[str], frozenset[str]]]:
    """What stands before and after each comparison, and on that side alone."""
    for index, token in enumerate(tokens):
        passive = word_at(tokens, index + 1) == "by" and token.word.endswith(("ed", "en"))
        if token.key in COMPARISONS and word_at(tokens, index - 1) != "rather":
            clause = [t for t in tokens[index + 1 :] if t.clause == token.clause]
            left = roots([t for t in tokens[:index] if t.specific][-6:])
            right = roots([t for t in clause if t.specific][:5])
            losing = any(t.word in ("worse", "less", "lower", "fewer") for t in tokens[:index][-4:])
            sides = (left - right, right - left)
            yield (sides[1], sides[0]) if passive or (losing and token.word == "than") else sides


def _swapped_sides(claim: Tokens, evidence: Sequence[Sentence]) -> Iterator[Problem]:
    theirs = [sides for sentence in evidence for sides in _sides(sentence.tokens)]
    for left, right in _sides(claim):
        kept = max((len(left & a) + len(right & b) for a, b in theirs), default=0)
        if any(left & b and right & a and len(left & b) + len(right & a) > kept for a, b in theirs):
            yield warning("reversed", "The abstract makes this comparison the other way round.")


def _negative(tokens: Tokens) -> bool:
    return any(
        token.word in NEGATIONS
        or token.key in NEAR_NEGATIONS
        or (token.word.startswith(("un", "dis")) and not token.word.startswith(("under", "dist")))
        for token in tokens
    )


def _negations(claim: Tokens, evidence: Sequence[Sentence]) -> Iterator[Problem]:
    """The same words among the same neighbours, negated on one side only."""
    theirs = [sentence.tokens for sentence in evidence]
    for tokens in theirs:
        if token := _denied_only_in(tokens, [claim], theirs):
            yield warning("negation", f"The abstract negates “{token.text}”, and this does not.")
    if token := _denied_only_in(claim, theirs, [claim]):
        yield warning("negation", f"This negates “{token.text}”, and the abstract does not.")


def _denied_only_in(
    tokens: Tokens, others: Sequence[Tokens], own: Sequence[Tokens]
) -> Token | None:
    for index, token in enumerate(tokens):
        if not (token.content and _negated(tokens, index)):
            continue
        context = _around(tokens, index)
        for other in others:
            for at, twin in enumerate(other):
                if twin.root != token.root or _negative(
                    [t for t in other if t.clause == twin.clause]
                ):
                    continue
                around = _around(other, at)
                affirmed = max(
                    (
                        _likeness(around, _around(text, i))
                        for text in own
                        for i, t in enumerate(text)
                        if t.root == token.root and not _negated(text, i)
                    ),
                    default=0.0,
                )
                likeness = _likeness(context, around)
                if likeness >= 1.0 and likeness > affirmed:
                    return token
    return None


def _dropped_hedges(claim: Tokens, evidence: Sequence[Sentence]) -> Iterator[Problem]:
    if any(token.word in SOFTENERS for token in claim):
        return
    said = weights(claim)
    for sentence in evidence:
        for index, token in enumerate(sentence.tokens):
            if token.word not in HEDGES or token.text == "May" or token.word == "could":
                continue
            hedged = roots([t for t in sentence.tokens[index + 1 :] if t.clause == token.clause])
            plain = roots(sentence.tokens[:index]).union(
                *(other.roots for other in evidence if other is not sentence)
            )
            repeated = hedged & said.keys()
            if len(repeated - plain) >= 2 and len(repeated) >= 0.5 * len(hedged):
                yield warning("dropped-hedge", f"The abstract hedges this with “{token.text}”.")
                return


def _overclaims(
    claim: Tokens, evidence: Sequence[Sentence], sources: Sequence[Source]
) -> Iterator[Problem]:
    known = frozenset().union(*(source.words for source in sources))
    nearby = {token.word for sentence in evidence for token in sentence.tokens}
    for index, token in enumerate(claim):
        before, after = word_at(claim, index - 1), word_at(claim, index + 1)
        if _negated(claim, index) or before in ("almost", "nearly", "near"):
            continue
        group = next((group for group in STRONG_CLAIMS if token.word in group), None)
        if token.word in ("prove", "proves", "proved") and after not in ("that", "conclusively"):
            group = None  # "proves useful"
        if token.word == "never" and (after.endswith(("ed", "en")) or after == "saw"):
            group = None  # "never seen in training"
        unbacked = group is not None and known.isdisjoint(group)
        if token.word in ("first", "only") and before == "the":
            unbacked = token.word not in known and word_at(claim, index - 2) in _BEING
        if token.word in _EVERY and after != "but" and before not in ("at", "after", "above"):
            unbacked = nearby.isdisjoint(_GENERAL) and not nearby.isdisjoint(_PARTIAL)
        if unbacked:
            yield warning("overclaim", f"“{token.text}” is stronger than what the abstract says.")
