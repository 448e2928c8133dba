"""Reporting frames, such as "Wilson et al. (2024) find that", which claim nothing."""

import re
from collections.abc import Iterator, Sequence

from review.grounding.lexicon import FRAME_WORDS, NEGATIONS, REPORTING, families, forms
from review.grounding.source import Source
from review.grounding.tokens import Token, Tokens, tokenize, word_at

_WE = tokenize("we")
_CONNECTIVES = (
    "by contrast|in contrast|in addition|additionally|moreover|furthermore|however|meanwhile"
    "|separately|elsewhere|finally|also"
)
_PAPERS = "|".join(
    f"{which} {paper}"
    for which in ("the", "this", "one", "another", "a", "the same")
    for paper in ("paper", "study", "work", "abstract")
)
_PEOPLE = "they|others|the authors|its authors|the same authors|the researchers|other authors"
_HEADINGS = "their result :|their finding :|their conclusion :|in their words :"
_TELLING = REPORTING | families("argue suggest")
_CONTRAST = re.compile(r"; |,? (?:whereas|while|whilst) |, (?:but|yet|and) ")
_BETWEEN_NAMES = forms("and et al colleagues , ( )")


def _after(tokens: Tokens, phrases: str) -> Iterator[Tokens]:
    """What follows each of the phrases with which the tokens begin."""
    first = word_at(tokens, 0)
    for phrase in phrases.split("|"):
        if first and phrase.startswith(first):
            words = phrase.split()
            if [token.word for token in tokens[: len(words)]] == words:
                yield tokens[len(words) :]


def _after_name(tokens: Tokens, source: Source) -> Iterator[Tokens]:
    for name in source.own_names:
        yield from _after(tokens, " ".join(token.word for token in name))


def _after_subject(tokens: Tokens, source: Source) -> Iterator[Tokens]:
    """What follows a subject that stands for the paper or its authors."""
    yield from _after(tokens, f"{_PEOPLE}|{_PAPERS}")
    for rest in _after(tokens, "the authors of"):
        yield from _after(rest, _PAPERS)
        yield from _after_name(rest, source)
    for rest in _after(tokens, "the"):
        for after_name in _after_name(rest, source):
            yield from _after(after_name, "paper|study|authors")
    if word_at(tokens, 0) in source.byline:
        for index, token in enumerate(tokens):
            if token.word not in source.byline and token.word not in _BETWEEN_NAMES:
                yield tokens[index:]
                break


def statements(tokens: Tokens, source: Source) -> Iterator[Tokens]:
    """The ways in which the paper itself might have put a claim: no frame, and "we" for "they"."""
    tokens = next(_after(tokens, _CONNECTIVES), tokens)
    tokens = next(_after(tokens, ","), tokens)
    yield tokens
    yield from _after(tokens, _HEADINGS)
    for rest in _after(tokens, "according to"):
        yield from _after_subject(rest, source)
    for rest in _after_subject(tokens, source):
        rest = next(_after(rest, "also|further"), rest)
        yield (*_WE, *rest)
        if rest and rest[0].key in _TELLING:
            for told in _after(rest[1:], "that|:"):
                yield told
                yield from ((*_WE, *more) for more in _after(told, "they"))


def attributed_clauses(text: str, sources: Sequence[Source]) -> list[tuple[str, Source]]:
    """The parts of "Ash finds X, whereas Oak finds Y", each with the one paper that it names.

    Empty unless every part names one cited paper by its first author, and every paper is named.
    """
    clauses: list[tuple[str, Source]] = []
    for part in _CONTRAST.split(text) if len(sources) > 1 else ():
        places = [
            (found.start(), number)
            for number, source in enumerate(sources)
            for author in source.paper.authors[:1]
            if (found := re.search(rf"\b{re.escape(author.family)}\b", part))
        ]
        if len(places) == 1:
            clauses.append((part, sources[places[0][1]]))
        elif places or not clauses:
            return []
        else:  # the same authors go on
            clauses[-1] = (f"{clauses[-1][0]}; {part}", clauses[-1][1])
    return clauses if {source for _, source in clauses} == set(sources) else []


def without_bylines(tokens: Tokens, sources: Sequence[Source]) -> tuple[Token, ...]:
    """A claim without the cited papers' authors and years."""

    def in_byline(index: int, token: Token) -> bool:
        if token.word in ("et", "al"):
            return index > 0 and in_byline(index - 1, tokens[index - 1])
        if token.word in ("a", "b", "c") and token.joined:  # "2024b"
            return in_byline(index - 1, tokens[index - 1])
        known = any(token.word in source.byline for source in sources)
        return known and not (token.text.islower() and token.content and len(token.text) > 3)

    return tuple(token for index, token in enumerate(tokens) if not in_byline(index, token))


def is_frame(tokens: Tokens, sources: Sequence[Source]) -> bool:
    """Whether the words around a quotation do no more than say whose it is."""
    naming = False  # "the authors of" may be followed by whatever the paper calls itself
    for index, token in enumerate(tokens):
        if naming and any(token.word in source.words for source in sources):
            continue
        neutral = token.key in FRAME_WORDS or token.word == "one"
        own = any(token.word == t.word for s in sources for name in s.own_names for t in name)
        if token.word in NEGATIONS or (
            (token.content or token.kind == "figure") and not (neutral or own)
        ):
            return False
        if token.content:
            naming = False
        naming = naming or (token.word == "of" and word_at(tokens, index - 1) == "authors")
    return True
