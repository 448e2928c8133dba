"""Ask a judge about claims, and test it in the same breath."""

import hashlib
from collections.abc import Sequence
from itertools import chain, zip_longest

from review.grounding.controls import additions, contradictions, true_claims
from review.grounding.judges import Judge, Pair
from review.grounding.lexicon import POINTERS
from review.grounding.source import Sentence, Source, analyse
from review.grounding.tokens import Tokens, tokenize, word_at
from review.grounding.verdict import Verdict
from review.records import Paper

Audited = tuple[str, Verdict, Sequence[Paper]]

# With five real claims these fill one request. A coin gets all seven right once in 128 times.
_FALSE_CONTROLS = 4
_TRUE_CONTROLS = 3
_CLAIMS_PER_EXTRA_CONTROL = 8
_CONTROLS_PER_MISTAKE = 10


def audit(judge: Judge, claims: Sequence[Audited]) -> list[bool | None] | None:
    """Whether each claim is supported, or None if the judge gets the known cases wrong.

    A claim in a request that went unanswered gets None: it is unjudged, not refuted.
    """
    if not claims:
        return []
    pairs = [(evidence_text(*claim), claim[0]) for claim in claims]
    controls = _controls(claims, pairs)
    asked = sorted({*pairs, *controls}, key=_shuffled)
    replies = judge.supports(asked)
    if len(replies) != len(asked):
        return None
    answers = dict(zip(asked, replies, strict=True))
    tested = {pair: truth for pair, truth in controls.items() if answers[pair] is not None}
    mistakes = sum(answers[pair] != truth for pair, truth in tested.items())
    too_few = len(tested) < min(len(controls), _FALSE_CONTROLS + _TRUE_CONTROLS)
    if not tested or too_few or mistakes > len(tested) // _CONTROLS_PER_MISTAKE:
        return None
    return [answers[pair] for pair in pairs]


def evidence_text(claim: str, verdict: Verdict, papers: Sequence[Paper]) -> str:
    """A claim's evidence, with what a reader needs to know who and what it speaks of."""
    tokens = tokenize(claim)
    said = {token.word for token in tokens}
    passages = []
    for number, paper in enumerate(papers, 1):
        source = analyse(paper)
        chosen = _evidence(verdict, source)
        if not verdict.close:  # a paraphrase may rest on a sentence that shares few of its words
            chosen = _topped_up(chosen, source, tokens, 3 if len(papers) == 1 else 2)
        text = " ".join(sentence.text for sentence in _with_context(chosen, source, said))
        heading = [f"Paper {number}"] if len(papers) > 1 else []
        if not said.isdisjoint(source.byline - {"a", "and", "the", "of"}):
            heading += [author.family for author in paper.authors[:3]]
            heading += [str(paper.year)] if paper.year else []
        passages.append(f"{', '.join(heading)}: {text}" if heading else text)
    return " ".join(passages)


def _evidence(verdict: Verdict, source: Source) -> list[Sentence]:
    return [sentence for sentence in source.sentences if sentence.evidence in verdict.evidence]


def _topped_up(chosen: list[Sentence], source: Source, claim: Tokens, count: int) -> list[Sentence]:
    covered = frozenset().union(*(sentence.roots for sentence in chosen))

    def bearing(sentence: Sentence) -> float:
        shared = [token for token in claim if token.root in sentence.roots]
        return sum(token.weight * (0.3 if token.root in covered else 1) for token in shared)

    # Findings come late in an abstract, so of two equal sentences the later is taken.
    others = [s for s in reversed(source.sentences) if s not in chosen and bearing(s)]
    return chosen + sorted(others, key=bearing, reverse=True)[: max(0, count - len(chosen))]


def _with_context(chosen: list[Sentence], source: Source, said: set[str]) -> list[Sentence]:
    wanted = set(chosen)
    for before, sentence in zip(source.sentences, source.sentences[1:], strict=False):
        opening = word_at(sentence.tokens, 0)
        about_itself = word_at(sentence.tokens, 1) in (
            "paper",
            "work",
            "study",
            "results",
            "findings",
        )
        if sentence in chosen and opening in POINTERS and not about_itself:
            wanted.add(before)
        if before in chosen and opening in ("however", "but", "yet"):
            wanted.add(sentence)
    for name in source.own_names:
        if name[0].word in said:
            wanted.update([s for s in source.sentences if name[0].root in s.roots][:1])
    return [sentence for sentence in source.sentences if sentence in wanted]


def _controls(claims: Sequence[Audited], pairs: list[Pair]) -> dict[Pair, bool]:
    """Spread over the claims' own evidence, so that they cost few tokens and do not stand out."""
    extra = len(claims) // _CLAIMS_PER_EXTRA_CONTROL
    false_count, true_count = _FALSE_CONTROLS + extra, _TRUE_CONTROLS + extra // 2
    material = [
        (evidence, sentence.text)
        for (evidence, _), (_, verdict, papers) in zip(pairs, claims, strict=True)
        for paper in papers
        for sentence in _evidence(verdict, analyse(paper))
        if sentence.tokens
    ]
    # Short statements make the plainest and cheapest tests.
    material.sort(key=lambda item: (item[1].endswith("?"), len(item[1].split()) < 6, len(item[1])))
    material = material[: false_count + true_count]
    turned = _deal([(text, contradictions(line, text)) for text, line in material])
    added = _deal([(text, additions(line, n)) for n, (text, line) in enumerate(material)])
    true = _deal([(text, true_claims(line)) for text, line in reversed(material)])
    false = [*turned[: false_count - false_count // 3], *added][:false_count]
    return dict.fromkeys(false, False) | dict.fromkeys(true[:true_count], True)


def _deal(hands: list[tuple[str, list[str]]]) -> list[Pair]:
    """One claim from each evidence text in turn."""
    rounds = zip_longest(*([(evidence, claim) for claim in hand] for evidence, hand in hands))
    return list(dict.fromkeys(filter(None, chain.from_iterable(rounds))))


def _shuffled(pair: Pair) -> bytes:
    return hashlib.sha256(repr(pair).encode()).digest()
