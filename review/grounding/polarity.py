"""A claim must not reverse, negate or harden what its source says."""

import re
from collections.abc import Callable, Iterator, Sequence

from review.grounding.lexicon import (
    COMPARISONS,
    DIRECTIONS,
    HEDGES,
    NEAR_NEGATIONS,
    NEGATIONS,
    SOFTENERS,
    STRONG_CLAIMS,
    forms,
    same_end,
)
from review.grounding.source import Sentence, Source
from review.grounding.tokens import Token, Tokens, negates, roots, weights, word_at
from review.grounding.verdict import Problem, warning

_NEGATIVE_PREFIXES = ("un", "in", "im", "ir", "dis", "non")
_NO_DOUBT = forms("could if whether expected assumed")  # as often a fact or a question
_SAME_PLACE = 0.9  # the likeness of neighbours at which two words speak of one thing
_EVERY = forms("all every any")
_GENERAL = _EVERY | forms("each consistently always universally both 100")
_PARTIAL = forms("some certain most many several often few")
_BEING = forms("is was are were as for")


def polarity_problems(
    claim: Tokens, evidence: Sequence[Sentence], sources: Sequence[Source]
) -> Iterator[Problem]:
    yield from _reversals(claim, evidence, sources)
    yield from _opposite_prefixes(claim, evidence, sources)
    yield from _swapped_sides(claim, evidence, sources)
    yield from _negations(claim, evidence, sources)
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


def _reversals(
    claim: Tokens, evidence: Sequence[Sentence], sources: Sequence[Source]
) -> Iterator[Problem]:
    """A word of direction, where the source has its opposite among the same neighbours."""
    flips: list[tuple[Token, Problem]] = []
    for index, token in enumerate(claim):
        if token.key not in DIRECTIONS or _bounds_a_figure(claim, index):
            continue
        context = _around(claim, index)
        agreement, conflict, opposed = 0.0, 0.0, ""
        for sentence in (sentence for source in sources for sentence in source.sentences):
            theirs = sentence.tokens
            for at, other in enumerate(theirs):
                if (
                    other.key not in DIRECTIONS
                    or (agree := _agree(claim, index, theirs, at)) is None
                ):
                    continue
                around = _around(theirs, at)
                likeness = _likeness(context, around)
                if agree:
                    agreement = max(agreement, likeness * (1 if sentence in evidence else 0.6))
                elif likeness > conflict and sentence in evidence:
                    # "More accurate at lower cost" has both ends; each answers to its own.
                    answered = any(
                        _agree(claim, i, theirs, at)
                        and _likeness(_around(claim, i), around) >= 0.7 * likeness
                        for i in range(len(claim))
                    )
                    if not answered:
                        conflict, opposed = likeness, "not " * _negated(theirs, at) + other.text
        if conflict >= _SAME_PLACE and conflict > 1.5 * agreement:
            ours = "not " * _negated(claim, index) + token.text
            message = f"The abstract has “{opposed}” where this has “{ours}”."
            flips.append((token, warning("reversed", message)))
    # Two flips on different scales cancel out: "smaller is worse" for "larger is better".
    if len(flips) != 2 or same_end(flips[0][0].key, flips[1][0].key):
        yield from (problem for _, problem in flips)


def _bounds_a_figure(tokens: Tokens, index: int) -> bool:
    """As in "more than 80%"."""
    following = tokens[index + 1 : index + 3]
    return word_at(following, 0) == "than" and following[-1].kind == "figure"


def _agree(one: Tokens, index: int, other: Tokens, at: int) -> bool | None:
    """Whether two words point the same way. None if they cannot be compared."""
    if not (ends := same_end(one[index].key, other[at].key)) or _bounds_a_figure(other, at):
        return None
    if _negated(one, index) == _negated(other, at):
        return any(ends)
    # "Does not raise" sits well with "lowers", and with a "raises" that is itself in doubt.
    return not any(ends) or (_doubted(one, index) and _doubted(other, at))


def _opposite_prefixes(
    claim: Tokens, evidence: Sequence[Sentence], sources: Sequence[Source]
) -> Iterator[Problem]:
    """As "ineffective" for "effective"."""
    for index, token in enumerate(claim):
        opposites = {prefix + token.word for prefix in _NEGATIVE_PREFIXES}
        opposites |= {token.word.removeprefix(prefix) for prefix in _NEGATIVE_PREFIXES}
        if len(token.word) < 5 or all(opposites.isdisjoint(source.words) for source in sources):
            continue
        if any(token.word in source.words or source.spells(token.word) for source in sources):
            continue
        for sentence in evidence:
            for at, other in enumerate(sentence.tokens):
                prefixed = other.word in opposites and len(other.word) >= 5
                if prefixed and _negated(claim, index) == _negated(sentence.tokens, at):
                    yield warning(
                        "reversed",
                        f"The abstract has “{other.text}” where this has “{token.text}”.",
                    )


def _sides(
    tokens: Tokens, itself: frozenset[str] = frozenset()
) -> Iterator[tuple[frozenset[str], frozenset[str]]]:
    """What stands before and after each comparison, and on that side alone."""
    for index, token in enumerate(tokens):
        passive = word_at(tokens, index + 1) == "by" and token.word.endswith(("ed", "en"))
        if token.key in COMPARISONS and word_at(tokens, index - 1) != "rather":
            clause = [t for t in tokens[index + 1 :] if t.clause == token.clause]
            left = roots([t for t in tokens[:index] if t.specific][-6:])
            if any(t.word in ("our", "proposed") for t in tokens[:index][-6:]):
                left |= itself  # "our method" is what the paper gave a name
            right = roots([t for t in clause if t.specific][:5])
            losing = any(t.word in ("worse", "less", "lower", "fewer") for t in tokens[:index][-4:])
            sides = (left - right, right - left)
            yield (sides[1], sides[0]) if passive or (losing and token.word == "than") else sides


def _swapped_sides(
    claim: Tokens, evidence: Sequence[Sentence], sources: Sequence[Source]
) -> Iterator[Problem]:
    itself = roots([token for source in sources for name in source.own_names for token in name])
    theirs = [sides for sentence in evidence for sides in _sides(sentence.tokens, itself)]
    for left, right in _sides(claim):
        kept = max((len(left & a) + len(right & b) for a, b in theirs), default=0)
        if any(left & b and right & a and len(left & b) + len(right & a) > kept for a, b in theirs):
            yield warning("reversed", "The abstract makes this comparison the other way round.")


def _doubted(tokens: Tokens, index: int) -> bool:
    """Whether anything in a word's clause could do the work of a negation."""
    return any(
        token.word in NEGATIONS
        or token.key in NEAR_NEGATIONS
        or token.word.endswith("less")
        or (at < index and re.match("un(?!der|i)", token.word))
        for at, token in enumerate(tokens)
        if token.clause == tokens[index].clause
    )


def _negations(
    claim: Tokens, evidence: Sequence[Sentence], sources: Sequence[Source]
) -> Iterator[Problem]:
    """The same word among the same neighbours, negated on one side only."""
    abstracts = [sentence.tokens for source in sources for sentence in source.sentences]
    nearest = [sentence.tokens for sentence in evidence]
    texts = [text for text in (claim, *nearest) if any(t.word in NEGATIONS for t in text)]
    contested = {t.key for text in texts for i, t in enumerate(text) if _negated(text, i)}
    for index, token in enumerate(claim):
        if not token.content or token.shaped or token.key not in contested:
            continue
        context = _around(claim, index)
        if _negated(claim, index):
            affirmed = _best_twin(token, context, nearest, lambda t, i: not _doubted(t, i))
            if affirmed >= 1.0 and not _best_twin(token, context, abstracts, _doubted):
                yield warning("negation", f"This negates “{token.text}”; the abstract does not.")
                return
        elif not _doubted(claim, index):
            denied = _best_twin(token, context, nearest, _negated)
            if denied >= 1.0 and denied > _best_twin(
                token, context, abstracts, lambda t, i: not _negated(t, i)
            ):
                yield warning("negation", f"The abstract negates “{token.text}”; this does not.")
                return


def _best_twin(
    token: Token,
    context: dict[str, float],
    texts: Sequence[Tokens],
    admits: Callable[[Tokens, int], bool],
) -> float:
    """How alike the neighbours are, at best, where the texts use the same word."""
    return max(
        (
            _likeness(context, _around(text, index))
            for text in texts
            for index, twin in enumerate(text)
            if twin.key == token.key and admits(text, index)
        ),
        default=0.0,
    )


def _dropped_hedges(claim: Tokens, evidence: Sequence[Sentence]) -> Iterator[Problem]:
    if any(token.word in SOFTENERS for token in claim):
        return
    said = weights(claim)
    for sentence in evidence:
        for index, token in enumerate(sentence.tokens):
            if token.word not in HEDGES or token.text == "May" or token.word in _NO_DOUBT:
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
        if token.word == "always":
            unbacked = unbacked and nearby.isdisjoint(_GENERAL)
        if token.word in ("first", "only") and before == "the":
            unbacked = token.word not in known and word_at(claim, index - 2) in _BEING
        if token.word in _EVERY and after != "but" and before not in ("at", "after", "above"):
            unbacked = nearby.isdisjoint(_GENERAL) and not nearby.isdisjoint(_PARTIAL)
        if unbacked:
            yield warning("overclaim", f"“{token.text}” is stronger than what the abstract says.")
