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
    "surpasses": "trails",
    "achieves": "fails to achieve",
    "increases": "decreases",
    "increased": "decreased",
    "reduces": "increases",
    "reduced": "increased",
    "higher": "lower",
    "better": "worse",
}
# After one of these, a statement and its opposite can both be fair: "we ask whether it is ...".
_UNASSERTED = NEGATIONS | HEDGES | forms("when how what which who where why either or ?")
_ADDITIONS = (
    "A later audit in Portugal confirmed that {}",
    "Interviews with 340 airline pilots showed that {}",
    "A retracted government report first claimed that {}",
    "A ten-year follow-up in Iceland established that {}",
    "Three rival laboratories have since verified that {}",
)
_FRAMES = ("{}", "According to the authors, {}", "The authors state that {}")


def true_claims(sentence: str) -> list[str]:
    return [_framed(frame, sentence) for frame in _FRAMES]


def false_claims(sentence: str, evidence: str) -> list[str]:
    """Contradictions of the sentence where it allows any, then facts that it does not give."""
    tokens = tokenize(sentence)
    known = {token.key for token in tokenize(evidence)}
    changed = [
        _framed("{}", sentence[: token.start] + new + sentence[token.end :])
        for token, new in _changes(tokens, known)
    ]
    return changed[:2] + [_framed(addition, sentence) for addition in _ADDITIONS]


def _changes(tokens: Tokens, known: set[str]) -> Iterator[tuple[Token, str]]:
    if tokens and tokens[-1].word == "?":
        return
    for index, token in enumerate(tokens):
        following = {t.word for t in tokens[index + 1 : index + 3]}
        if token.word in _UNASSERTED or not following.isdisjoint(_UNASSERTED):
            return
        if token.aside or token.joined:
            continue
        if token.text in _OPPOSITES and tokenize(_OPPOSITES[token.text])[0].key not in known:
            yield token, _OPPOSITES[token.text]
        elif token.text in ("is", "are", "was", "were"):
            if word_at(tokens, index - 1) != "that":
                yield token, f"{token.text} not"
        elif token.kind == "figure" and re.fullmatch(r"\d{1,3}(\.\d+)?", token.text):
            bounded = any(t.word in BOUNDS or t.word in "<>≤≥~" for t in tokens[:index][-2:])
            other = f"{float(token.text) // 2 + 17:.0f}"
            far = abs(float(other) - float(token.text)) > 5
            if far and not bounded and other not in known:
                yield token, other


def _framed(frame: str, sentence: str) -> str:
    """In a survey's voice, as the real claims are."""
    sentence = re.sub(r"\b[Ww]e\b", "the authors", sentence)
    sentence = re.sub(r"\b[Oo]ur\b", "their", sentence)
    if frame != "{}" and re.match(r"[A-Z][a-z]*\b[ ,]", sentence):
        sentence = sentence[0].lower() + sentence[1:]
    text = frame.format(sentence)
    return text[:1].upper() + text[1:] if text.startswith("the") else text
