"""Every figure in a claim must be in a cited abstract, with that unit, said of the same thing."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from review.grounding.figures import Figure, figures
from review.grounding.lexicon import BOUNDS, SCOPES, families
from review.grounding.source import Sentence, Source
from review.grounding.tokens import Token, Tokens, spell, word_at
from review.grounding.verdict import Problem, error, warning

_PAPERS = families("paper study work method approach line author group system other")


class Stated(NamedTuple):
    """A figure as an abstract gives it."""

    figure: Figure
    sentence: Sentence
    source: Source


def check_figures(
    claim: tuple[Token, ...], sources: Sequence[Source]
) -> tuple[list[Problem], list[Sentence]]:
    """The problems, and the sentences in which the claim's figures stand."""
    stated = [
        Stated(figure, sentence, source)
        for source in sources
        for sentence in source.sentences
        for figure in figures(sentence.tokens)
    ]
    problems: list[Problem] = []
    sentences = []
    for figure in figures(claim):
        same = [s for s in stated if s.figure.token.key == figure.token.key]
        if _counts_papers(claim, figure, len(sources)):
            continue
        if not same:
            problems += _missing(claim, figure, stated, sources)
            continue
        same.sort(key=lambda s: -sum(t.weight for t in claim if t.root in s.sentence.roots))
        faults = [next(_faults(claim, figure, s, stated), None) for s in same]
        best = faults.index(None) if None in faults else 0
        sentences.append(same[best].sentence)
        problems += filter(None, [faults[best]])
    return problems, sentences


def _counts_papers(claim: Tokens, figure: Figure, cited: int) -> bool:
    following = claim[figure.index + 1 : figure.index + 4]
    counted = any(token.key in _PAPERS for token in following) or not figure.context
    small = figure.token.key in map(str, range(2, cited + 1))
    return small and figure.token.word.isalpha() and counted


def _shown(tokens: Tokens, figure: Figure) -> str:
    return spell(tokens[figure.index : figure.index + 1 + bool(figure.unit)])


def _missing(
    claim: Tokens, figure: Figure, stated: list[Stated], sources: Sequence[Source]
) -> Iterator[Problem]:
    token, shown = figure.token, _shown(claim, figure)
    before = word_at(claim, figure.index - 1)
    for source in sources:
        in_title = any(t.key == token.key for t in source.title)
        sized = not token.word.isalpha() and token.word[-1].isalpha() and token.word in source.words
        if in_title or sized or (before.isalpha() and source.spells(before + token.word)):
            return  # part of a name: "Llama 3", or the "7B" of "Llama-7B"
    message = f"No cited abstract gives the figure {shown}."
    if token.word.isalpha():
        # A writer may count what an abstract lists, unless the abstract gives another count.
        noun = {t.root for t in claim[figure.index + 1 : figure.index + 3] if t.content}
        recounted = any(noun & s.figure.context.keys() for s in stated)
        if token.word not in ("two", "zero") or (recounted and token.word == "two"):
            yield warning("unknown-figure", message)
    elif before in BOUNDS and any(_near(token.key, s.figure.token.key) for s in stated):
        yield warning("rounded-figure", f"{shown} is rounded; give the abstract's own figure.")
    else:
        yield error("unknown-figure", message)


def _near(one: str, other: str) -> bool:
    if one.count(".") > 1 or other.count(".") > 1:
        return False
    return abs(float(one) - float(other)) <= 0.05 * float(other)


def _faults(
    claim: Tokens, figure: Figure, match: Stated, stated: list[Stated]
) -> Iterator[Problem]:
    shown = _shown(claim, figure)
    theirs = match.figure
    if figure.unit and theirs.unit and figure.unit != theirs.unit:
        loose = {figure.unit, theirs.unit} == {"%", "points"}
        if not (loose and "absolu" in match.sentence.roots):
            given = _shown(match.sentence.tokens, theirs)
            yield (warning if loose else error)(
                "wrong-unit", f"The abstract has {given}, not {shown}."
            )
    elif figure.unit and not theirs.unit and len(theirs.group) == 1:
        units = {other.unit for other in figures(match.sentence.tokens)}
        if figure.unit != "points" and figure.unit not in units:
            yield warning(
                "wrong-unit", f"The abstract gives {figure.token.text} without that unit."
            )

    if len(figure.group) == len(theirs.group) > 1 and figure.group != theirs.group:
        pair = " and ".join(theirs.group)
        yield warning("misbound-figure", f"The abstract pairs {pair}, in that order.")
    if rival := _rival(figure, match, stated):
        given = _shown(rival.sentence.tokens, rival.figure)
        yield warning(
            "misbound-figure",
            f"The abstract gives {shown} for something else; here it has {given}.",
        )
    if strays := _strays(claim, figure, match):
        listed = ", ".join(dict.fromkeys(token.text for token in strays))
        yield warning(
            "misbound-figure", f"The sentence that gives {shown} says nothing of: {listed}."
        )


def _rival(figure: Figure, match: Stated, stated: list[Stated]) -> Stated | None:
    """Another figure of the same kind, to which the claim's words belong more than to this one."""

    def pull(one: Figure, other: Figure) -> float:
        only = (root for root in figure.context if root not in other.context)
        return sum(figure.context[root] * one.context.get(root, 0) for root in only)

    own = match.figure
    for rival in stated:
        other = rival.figure
        alike = other.unit == own.unit and _sort(other) == _sort(own)
        beside = (
            rival.sentence is match.sentence and other.token.key not in own.group + figure.group
        )
        if alike and beside and pull(other, own) > max(0.3, 1.5 * pull(own, other)):
            return rival
    return None


def _sort(figure: Figure) -> str:
    """Only figures of one sort can be mistaken for each other."""
    if re.fullmatch(r"(19|20)\d\d", figure.token.word):
        return "year"
    return "size" if re.fullmatch(r"\d.*[a-z]", figure.token.word) else "number"


def _strays(claim: Tokens, figure: Figure, match: Stated) -> list[Token]:
    """Words that the claim attaches to a figure, but the abstract uses only in other sentences."""
    source, own = match.source, match.sentence.roots
    itself = {token.root for name in source.own_names for token in name}

    def stray(token: Token) -> bool:
        spread = sum(token.root in sentence.roots for sentence in source.sentences)
        subject = spread > 2 or token.root in itself  # the whole abstract is about these
        return token.specific and spread > 0 and token.root not in own and not subject

    clause = [token for token in claim if token.clause == figure.token.clause]
    for phrase, enough in ((_scope(claim, figure), 1), (clause, 2)):
        strays = [token for token in phrase if stray(token)]
        anchors = [t for t in phrase if t.specific and t.root in own and t.root not in itself]
        if sum(1 + token.shaped for token in strays) >= enough and not anchors:
            return strays
    return []


def _scope(claim: Tokens, figure: Figure) -> Tokens:
    """The phrase that says where a figure holds: "on the test set", after it or at the front."""
    after = [t for t in claim[figure.index + 1 :] if t.clause == figure.token.clause]
    for stretch in (after, [t for t in claim[: figure.index] if t.clause == 0]):
        reach = 6 if stretch is after else 1
        for index, token in enumerate(stretch[:reach]):
            if token.word in SCOPES and not token.joined:
                return stretch[index + 1 : index + 8]
    return ()
