"""Claims whose truth is known, made from a sentence of the evidence, with which to test a judge."""

import re
from collections.abc import Iterator

from review.grounding.lexicon import BOUNDS, HEDGES, NEGATIONS, forms
from review.grounding.tokens import Token, Tokens, tokenize, word_at

_OPPOSITES = {
    "improves": "worsens",
    "improved": "worsened",
    "enhances": "degrades",
    "outperforms": "underperforms",
    "outperformed": "underperformed",
    "outperforming": "underperforming",
    "surpasses": "trails",
    "achieves": "fails to achieve",
    "increases": "decreases",
    "increased": "decreased",
    "reduces": "increases",
    "reduced": "increased",
    "higher": "lower",
    "better": "worse",
}
_DEEDS = forms("propose introduce present develop study investigate evaluate use show find")
# After one of these, a statement and its opposite can both be fair: "we ask whether it is ...".
_UNASSERTED = NEGATIONS | HEDGES | forms("when how what which who where why either or ?")
_ADDITIONS = (
    "and an independent audit in Portugal reached the same conclusion",
    "and the authors also interviewed 340 airline pilots",
    "although two of the authors later withdrew their names",
    "and a ten-year follow-up was carried out in Iceland",
    "and three rival laboratories have disputed the work",
)


def true_claims(sentence: str) -> list[str]:
    claim = _reported(sentence)
    return [f"{claim}.", f"One abstract says: {claim}.", f"As the source has it: {claim}."]


def contradictions(sentence: str, evidence: str) -> list[str]:
    """The sentence with a direction, a verb or a figure turned. Not every sentence allows one."""
    known = {token.key for token in tokenize(evidence)}
    return [
        _reported(sentence[: token.start] + new + sentence[token.end :]) + "."
        for token, new in _changes(tokenize(sentence), known)
    ]


def additions(sentence: str, turn: int) -> list[str]:
    """The sentence with a fact that no abstract gives. Each turn starts with another fact."""
    first = turn % len(_ADDITIONS)
    return [f"{_reported(sentence)}, {fact}." for fact in _ADDITIONS[first:] + _ADDITIONS[:first]]


def _changes(tokens: Tokens, known: set[str]) -> Iterator[tuple[Token, str]]:
    if word_at(tokens, len(tokens) - 1) == "?":
        return
    for index, token in enumerate(tokens):
        if any(t.word in _UNASSERTED for t in tokens[index : index + 3]):
            return
        before = word_at(tokens, index - 1)
        if token.aside or token.joined:
            continue
        if token.text in _OPPOSITES and tokenize(_OPPOSITES[token.text])[0].key not in known:
            yield token, _OPPOSITES[token.text]
        elif token.text in ("is", "are", "was", "were") and before != "that":
            yield token, f"{token.text} not"
        elif token.text in _DEEDS and before == "we":
            yield token, f"do not {token.text}"
        elif token.kind == "figure" and re.fullmatch(r"\d{1,3}(\.\d+)?", token.text):
            bounded = any(t.word in BOUNDS or t.kind == "mark" for t in tokens[:index][-2:])
            other = f"{float(token.text) // 2 + 17:.0f}"
            if abs(float(other) - float(token.text)) > 5 and not bounded and other not in known:
                yield token, other


def _reported(sentence: str) -> str:
    """In a survey's voice, as the real claims are, and without its full stop."""
    for ours, theirs in (
        ("We", "The authors"),
        ("we", "the authors"),
        ("Our", "Their"),
        ("our", "their"),
    ):
        sentence = re.sub(rf"\b{ours}\b", theirs, sentence)
    return sentence.removesuffix(".")
