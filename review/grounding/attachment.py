"""Is a figure that the abstract does give said of the same thing there as in the claim?"""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from review.grounding.figures import Figure, figures
from review.grounding.lexicon import CONJUNCTIONS, DIRECTIONS, NEGATIONS, POINTERS, SCOPES
from review.grounding.source import Sentence, Source
from review.grounding.tokens import Token, Tokens, roots, word_at

_SLIGHT_PULL = 0.3  # as of one plain word, or one far away
_FIRM_HOLD = 1.5  # as of a name that stands beside the figure in both texts


class Stated(NamedTuple):
    """A figure as an abstract gives it."""

    figure: Figure
    sentence: Sentence
    source: Source


def misbinding(claim: tuple[Token, ...], figure: Figure, match: Stated) -> str | None:
    """Why the claim seems to give the figure to something else, if it does."""
    own, beside = match.figure, figures(match.sentence.tokens)
    known = {other.token.key for other in beside}.issuperset(figure.group)
    if known and len(figure.group) == len(own.group) == 2 and figure.group != own.group:
        pair = " and ".join(other.shown for other in beside if other.context is own.context)
        return f"The abstract pairs {pair}, in that order."
    if rival := _rival(figure, own, beside):
        return f"The abstract gives {figure.shown} for something else; here it has {rival.shown}."
    if partner := _wrong_partner(figure, own, figures(claim), beside):
        return f"In the abstract, {figure.shown} does not go with {partner.shown}."
    if strays := _strays(claim, figure, match):
        listed = ", ".join(dict.fromkeys(token.text for token in strays))
        return f"The sentence that gives {figure.shown} says nothing of: {listed}."
    return None


def _sort(figure: Figure) -> str:
    """Only figures of one sort can be mistaken for each other."""
    if re.fullmatch(r"(19|20)\d\d", figure.token.word):
        return "calendar year"
    return "size" if re.fullmatch(r"\d.*[a-z]", figure.token.word) else figure.unit


def _rival(figure: Figure, own: Figure, beside: tuple[Figure, ...]) -> Figure | None:
    """Another figure of the sentence, to which the claim's words belong more than to this one."""

    def pull(one: Figure, other: Figure) -> float:
        only = (root for root in figure.context if root not in other.context)
        return sum(figure.context[root] * one.context.get(root, 0) for root in only)

    for rival in beside:
        if _sort(rival) == _sort(own) and rival.token.key not in own.group + figure.group:
            held = pull(own, rival)
            if held < _FIRM_HOLD and pull(rival, own) > max(_SLIGHT_PULL, 1.5 * held):
                return rival
    return None


def _wrong_partner(
    figure: Figure, own: Figure, claimed: tuple[Figure, ...], beside: tuple[Figure, ...]
) -> Figure | None:
    """In "5% at 7B and 9% at 13B" the figures take turns, so the first goes with the first."""

    def groups(among: tuple[Figure, ...], like: Figure) -> list[tuple[str, ...]]:
        return list(dict.fromkeys(other.group for other in among if _sort(other) == _sort(like)))

    ours = groups(beside, own)
    for partner in claimed:
        theirs = groups(beside, partner)
        turns = [n for n, group in enumerate(theirs) if partner.token.key in group]
        single = len(groups(claimed, figure)) == len(groups(claimed, partner)) == 1
        parallel = _sort(partner) != _sort(own) and len(ours) == len(theirs) > 1
        if single and parallel and turns and ours.index(own.group) not in turns:
            return partner
    return None


def _strays(claim: Tokens, figure: Figure, match: Stated) -> list[Token]:
    """Words that the claim attaches to a figure, but the abstract to another of its results."""
    sentences = match.source.sentences
    place = sentences.index(match.sentence)
    points_back = place > 0 and word_at(match.sentence.tokens, 0) in POINTERS
    own = [token for s in sentences[place - points_back : place + 1] for token in s.tokens]
    # What names the paper or its subject fits every result, as does the set-up before them.
    subject = [token for name in match.source.own_names for token in name]
    subject += [*match.source.title, *sentences[0].tokens]
    results = [
        token
        for number, sentence in enumerate(sentences)
        if (number > place and _is_finding(sentence)) or _gives(sentence, match.figure.unit)
        for token in sentence.tokens
        if token.shaped or sum(token.root in other.roots for other in sentences) <= 2
    ]
    elsewhere = _terms(results) - _terms(own) - _terms(subject)
    anchors = roots(own) - roots(subject)

    clause = [token for token in claim if token.clause == figure.token.clause]
    for phrase, enough in (*((scope, 1) for scope in _scopes(claim, figure)), (clause, 2)):
        strays = [token for token in phrase if token.specific and _term(token) in elsewhere]
        anchored = any(token.specific and token.root in anchors for token in phrase)
        if sum(1 + (token.shaped or token.joined) for token in strays) >= enough and not anchored:
            return strays
    return []


def _term(token: Token) -> str:
    """A name keeps its capitals: MATH is not maths."""
    return token.text.removesuffix("s") if token.shaped else token.root


def _terms(tokens: Tokens) -> set[str]:
    return {_term(token) for token in tokens}


def _is_finding(sentence: Sentence) -> bool:
    return any(token.key in DIRECTIONS or token.word in NEGATIONS for token in sentence.tokens)


def _gives(sentence: Sentence, unit: str) -> bool:
    return bool(unit) and any(figure.unit == unit for figure in figures(sentence.tokens))


def _scopes(claim: Tokens, figure: Figure) -> Iterator[Tokens]:
    """The phrases on either side of a figure that say where it holds: "on the test set"."""

    def same_statement(token: Token) -> bool:
        another = token.kind == "figure" and token.key not in figure.group
        another = another and not token.word[-1].isalpha()  # "at 7B" is part of the setting
        return not (another or token.word in CONJUNCTIONS or token.word in (";", "and"))

    before = list(takewhile(same_statement, reversed(claim[: figure.index])))[::-1]
    after = takewhile(lambda token: token.word != ",", claim[figure.index + 1 :])
    for stretch in (before, list(takewhile(same_statement, after))):
        for index, token in enumerate(stretch):
            if token.word in SCOPES and not token.joined:
                yield list(takewhile(lambda t: t.kind == "word", stretch[index + 1 : index + 8]))
