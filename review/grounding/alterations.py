"""A claim that copies a sentence but for a word or two: is one of them the word that matters?"""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from review.grounding.lexicon import (
    AUXILIARIES,
    HEDGES,
    SOFTENERS,
    same_end,
)
from review.grounding.source import Sentence
from review.grounding.tokens import Tokens, negates, spell
from review.grounding.verdict import Problem, warning

_LEAST_COPIED = 5  # tokens that must agree around a change
_LONGEST_CHANGE = 3


def alteration_problems(claim: Tokens, evidence: Sequence[Sentence]) -> Iterator[Problem]:
    changes = [change for sentence in evidence for change in _changes(claim, sentence.tokens)]
    softened = any(token.word in SOFTENERS for token in claim)
    for ours, theirs in changes:
        shown = f"“{spell(theirs)}”" if theirs else "nothing"
        said = f"“{spell(ours)}”" if ours else "nothing"
        message = f"The abstract has {shown} where this has {said}."
        if _only_negates(ours, theirs) or _only_negates(theirs, ours):
            yield warning("negation", message)
        elif not softened and any(token.word in HEDGES for token in theirs):
            yield warning("dropped-hedge", message)
        elif len(ours) == len(theirs) == 1:
            one, other = ours[0], theirs[0]
            if one.kind == other.kind == "figure":
                yield warning("misbound-figure", message)
            elif set(same_end(one.key, other.key)) == {False}:
                yield warning("reversed", message)
            elif one.shaped and other.shaped and one.word.rstrip("s") != other.word.rstrip("s"):
                yield warning("swapped-name", message)


def _changes(claim: Tokens, sentence: Tokens) -> Iterator[tuple[Tokens, Tokens]]:
    """Each short stretch in which the two differ, between stretches in which they agree."""
    keys, their_keys = ([token.key for token in text] for text in (claim, sentence))
    blocks = SequenceMatcher(None, keys, their_keys, autojunk=False).get_matching_blocks()
    start = their_start = before = 0
    for end, their_end, after in blocks:
        ours, theirs = claim[start:end], sentence[their_start:their_end]
        if before + after >= _LEAST_COPIED and 0 < max(len(ours), len(theirs)) <= _LONGEST_CHANGE:
            yield ours, theirs
        start, their_start, before = end + after, their_end + after, after


def _only_negates(one: Tokens, other: Tokens) -> bool:
    """Whether one side adds a negation and the other has nothing that could stand for it."""
    plain = all(token.word in AUXILIARIES for token in other)
    return plain and bool(one) and negates(one, len(one) - 1)
