"""Which sentences bear on a claim, and whether each cited paper has any part in it."""

import math
from collections.abc import Iterator, Sequence

from review.grounding.corpus import Corpus
from review.grounding.source import Sentence, Source
from review.grounding.tokens import Token, Tokens, weights
from review.grounding.verdict import Problem, warning

_MOST_SENTENCES = 3  # of one paper, beyond those that hold a figure or a quotation
_LEAST_SHARE = 0.35  # of a claim's words, by weight, that its sources must have
_LONGEST_ADDITION = 4  # telling words in a row that no source has
_BETTER_MATCH = 1.35  # times the cited papers' score
_LEAST_PART = 1.5  # the weight of words that each of several cited papers must have
_MOST_AHEAD = 0.15  # the share of a survey that may fit a sentence better than a cited paper
_ENOUGH_PAPERS = 30  # for the rarity of a word to mean something


def choose_evidence(
    claim: Tokens, sources: Sequence[Source], required: Sequence[Sentence]
) -> list[Sentence]:
    """For each paper, the fewest sentences that cover what it has of the claim."""
    evidence = []
    for source in sources:
        chosen = [sentence for sentence in source.sentences if sentence in required]
        while len(chosen) < _MOST_SENTENCES:
            covered = frozenset().union(*(sentence.roots for sentence in chosen))
            wanted = {root: w for root, w in weights(claim).items() if root not in covered}
            gains = [_overlap(wanted, sentence.roots) for sentence in source.sentences]
            if chosen and max(gains) < (1 if len(sources) == 1 else 2):
                break
            chosen.append(source.sentences[gains.index(max(gains))])
        evidence += sorted(chosen, key=lambda sentence: sentence.span.start)
    return evidence


def _overlap(wanted: dict[str, float], roots: frozenset[str]) -> float:
    return sum(weight for root, weight in wanted.items() if root in roots)


def relevance_problems(
    claim: Tokens, sources: Sequence[Source], library: Corpus | None
) -> Iterator[Problem]:
    said = weights(claim)
    known = frozenset().union(*(source.roots for source in sources))
    new = [token for token in claim if token.specific and token.root not in known]
    anchored = any(token.specific and token.root in known for token in claim)
    least = _LEAST_SHARE if anchored else 2 * _LEAST_SHARE  # plain words fit any abstract
    if _overlap(said, known) <= least * sum(said.values()):
        lacking = f": nothing on {_listed(new)}" if new else ""
        yield warning("unsupported", f"The cited abstracts say little of this{lacking}.")
        return
    if len(added := _longest_addition(claim, known)) >= _LONGEST_ADDITION:
        yield warning("added-fact", f"No cited abstract says anything of: {_listed(added)}.")
    if library is not None and len(library) < _ENOUGH_PAPERS:
        library = None
    if len(sources) > 1:
        yield from _idle_citations(said, sources, library)
    elif library is not None:
        yield from _better_match(said, sources[0], library)


def _listed(tokens: Tokens) -> str:
    return ", ".join(list(dict.fromkeys(token.text for token in tokens))[:6])


def _longest_addition(claim: Tokens, known: frozenset[str]) -> list[Token]:
    runs: list[list[Token]] = [[]]
    for token in claim:
        if token.specific and token.root in known:
            runs.append([])
        elif token.specific:
            runs[-1].append(token)
    return max(runs, key=len)


def _idle_citations(
    said: dict[str, float], sources: Sequence[Source], library: Corpus | None
) -> Iterator[Problem]:
    shares = [_overlap(said, source.roots) for source in sources]
    # When one paper has nearly every word, another must have many to be saying the same.
    least = (0.5 if max(shares) > 0.9 * sum(said.values()) else 0.3) * max(shares)
    scores = library.matches(said) if library else {}
    for source, share in zip(sources, shares, strict=True):
        own = scores.get(source.paper.key, math.inf)
        ahead = sum(score > own for score in scores.values())
        outranked = library is not None and ahead > max(10, _MOST_AHEAD * len(library))
        if share < max(least, _LEAST_PART) or outranked:
            yield idle_citation(source)


def idle_citation(source: Source) -> Problem:
    return warning("idle-citation", f"Nothing in this sentence comes from {source.paper.key}.")


def _better_match(said: dict[str, float], source: Source, library: Corpus) -> Iterator[Problem]:
    scores = library.matches(said)
    own = scores.get(source.paper.key, math.inf)
    best = max(sorted(scores), key=scores.__getitem__, default=None)
    if best and scores[best] > _BETTER_MATCH * own:
        yield warning("wrong-paper", f"This fits {best} much better than {source.paper.key}.")
