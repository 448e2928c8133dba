"""Every figure in a claim must be in a cited abstract, with that unit, said of the same thing."""

import re
from collections.abc import Iterator, Sequence

from review.grounding.attachment import Stated, misbinding
from review.grounding.figures import Figure, figures
from review.grounding.lexicon import BOUNDS, families
from review.grounding.source import Sentence, Source
from review.grounding.tokens import Token, Tokens, word_at
from review.grounding.verdict import Problem, error, warning

_PAPERS = families("paper study work method approach line author group system other")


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
        faults = [next(_faults(claim, figure, s), None) for s in same]
        best = faults.index(None) if None in faults else 0
        sentences.append(same[best].sentence)
        problems += filter(None, [faults[best]])
    return problems, sentences


def _counts_papers(claim: Tokens, figure: Figure, cited: int) -> bool:
    following = claim[figure.index + 1 : figure.index + 4]
    counted = any(token.key in _PAPERS for token in following) or not figure.context
    small = figure.token.key in map(str, range(2, cited + 1))
    return small and figure.token.word.isalpha() and counted


def _missing(
    claim: Tokens, figure: Figure, stated: list[Stated], sources: Sequence[Source]
) -> Iterator[Problem]:
    token, shown = figure.token, figure.shown
    before = word_at(claim, figure.index - 1)
    for source in sources:
        in_title = any(t.key == token.key for t in source.title)
        sized = not token.word.isalpha() and token.word[-1].isalpha() and token.word in source.words
        if in_title or sized or (before.isalpha() and source.spells(before + token.word)):
            return  # part of a name: "Llama 3", or the "7B" of "Llama-7B"
    if any(_shares_scale(figure, s.figure) or _shares_scale(s.figure, figure) for s in stated):
        return
    message = f"No cited abstract gives the figure {shown}."
    if token.word.isalpha():
        # A writer may count what an abstract lists, unless the abstract gives another count.
        noun = {t.root for t in claim[figure.index + 1 : figure.index + 3] if t.content}
        recounted = any(noun & s.figure.context.keys() for s in stated)
        if token.word != "two" or recounted:
            yield warning("unknown-figure", message)
    elif before in BOUNDS and any(_near(token.key, s.figure.token.key) for s in stated):
        yield warning("rounded-figure", f"{shown} is rounded; give the abstract's own figure.")
    else:
        yield error("unknown-figure", message)


def _shares_scale(bare: Figure, scaled: Figure) -> bool:
    """As the 7 of "7 or 13 billion" and "7B"."""
    digits = re.match(r"[\d.]+(?=[\s-]?[a-z])", scaled.token.word)
    return digits is not None and digits[0] == bare.token.word and len(bare.group) > 1


def _near(one: str, other: str) -> bool:
    if one.count(".") > 1 or other.count(".") > 1:
        return False
    return abs(float(one) - float(other)) <= 0.05 * float(other)


def _faults(claim: tuple[Token, ...], figure: Figure, match: Stated) -> Iterator[Problem]:
    shown = figure.shown
    theirs = match.figure
    if figure.unit and theirs.unit and figure.unit != theirs.unit:
        loose = {figure.unit, theirs.unit} == {"%", "points"}
        if not (loose and "absolu" in match.sentence.roots):
            given = theirs.shown
            yield (warning if loose else error)(
                "wrong-unit", f"The abstract has {given}, not {shown}."
            )
    elif figure.unit and not theirs.unit and len(theirs.group) == 1:
        units = {other.unit for other in figures(match.sentence.tokens)}
        if figure.unit != "points" and figure.unit not in units:
            yield warning(
                "wrong-unit", f"The abstract gives {figure.token.text} without that unit."
            )

    if reason := misbinding(claim, figure, match):
        yield warning("misbound-figure", reason)
