"""What each sentence of an abstract is for: background, objective, method or result.

A linear model on words, position and cues. benchmarks/train_roles.py fits its weights.
"""

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from review.extraction import cues
from review.records import Span
from review.text.sentences import split_sentences

ROLES = ("background", "objective", "method", "result")
WEIGHTS_FILE = Path(__file__).with_name("roles.json")
Weights = Mapping[str, Sequence[float]]  # feature -> a weight for each role

_CUES = {
    "own": cues.OWN,
    "proposes": cues.PROPOSES,
    "studies": cues.STUDIES,
    "reports": cues.REPORTS,
    "states": cues.STATES,
    "compares": cues.COMPARES,
    "figure": cues.FIGURE,
    "gap": cues.GAP,
    "vague": cues.VAGUE,
    "boilerplate": cues.BOILERPLATE,
    "limitation": cues.LIMITATION,
    "concession": cues.CONCESSION,
    "open": cues.OPEN_PROBLEM,
}
_AFTERWORDS = {"boilerplate", "limitation", "concession", "open"}
_SECTIONS = {
    "background": "background|context|introduction|importance|motivation|rationale",
    "objective": "objective|aim|purpose|goal",
    "method": "method|methodology|material|design|study design|setting|participant|patient"
    "|intervention|measurement|main outcome(?: measure)?|data source|approach",
    "result": "(?:main )?result|finding|conclusion|interpretation|discussion|limitation",
}
_SECTION = "|".join(f"(?P<{role}>{names})" for role, names in _SECTIONS.items())
# "RESULTS: ...", "Design, setting and participants: ..." or "Aims." as a sentence of its own.
_HEADING = re.compile(rf"(?:{_SECTION})s?(?:(?:,? and |, | ?[/&] ?)\w+){{0,3}}(?:: *|\.$)", re.I)


@dataclass(frozen=True)
class Sentence:
    span: Span  # without any section heading
    text: str
    heading: str  # of its section, in a structured abstract
    cues: frozenset[str]
    background: float  # the probability of each role
    objective: float
    method: float
    result: float


@lru_cache(maxsize=256)
def read(abstract: str) -> tuple[Sentence, ...]:
    return label(abstract, split_sentences(abstract), _shipped_weights())


def label(abstract: str, spans: Sequence[Span], weights: Weights) -> tuple[Sentence, ...]:
    parts = under_headings(abstract, spans)
    texts = [span.of(abstract) for span, _ in parts]
    found = [cues_in(text) for text in texts]
    # One heading alone ("Motivation: ...") does not say where its section ends.
    structured = len({heading.lastgroup for _, heading in parts if heading}) > 1
    sentences = []
    for index, ((span, heading), names) in enumerate(
        zip(parts, features(texts, found), strict=True)
    ):
        rows = [weights[name] for name in names if name in weights]
        scores = [sum(row[role] for row in rows) for role in range(len(ROLES))]
        if heading and structured:  # the authors' own label all but settles it
            scores[ROLES.index(str(heading.lastgroup))] += 5
        odds = [math.exp(score - max(scores)) for score in scores]
        title = heading[0].lower() if heading else ""
        sentences.append(
            Sentence(span, texts[index], title, found[index], *(odd / sum(odds) for odd in odds))
        )
    return tuple(sentences)


def cues_in(text: str) -> frozenset[str]:
    return frozenset(name for name, pattern in _CUES.items() if pattern.search(text))


def features(texts: Sequence[str], found: Sequence[frozenset[str]]) -> list[list[str]]:
    """What the model sees of each sentence, given the cues found in them."""
    # A closing link, copyright line or caveat does not push the last result away from the end.
    last = max((i for i, cued in enumerate(found) if not cued & _AFTERWORDS), default=0)
    return [_features(texts, found, index, last) for index in range(len(texts))]


def _features(
    texts: Sequence[str], found: Sequence[frozenset[str]], index: int, last: int
) -> list[str]:
    tokens = re.findall(r"[a-z]+|0|%", re.sub(r"\d[\d.,]*", "0", texts[index].lower()))
    earlier, later = frozenset().union(*found[:index]), frozenset().union(*found[index + 1 :])
    names = {
        "@bias",
        f"@from start {min(index, 4)}",
        f"@from end {min(max(last - index, -1), 4)}",
        f"@fifth {5 * min(index, last) // (last + 1)}",
        f"@opens {' '.join(tokens[:1])}",
        *tokens,
        *(f"{first} {second}" for first, second in zip(tokens, tokens[1:], strict=False)),
        *(f"@cue {name}" for name in found[index]),
        *(f"@first {name}" for name in found[index] - earlier),
        *(f"@earlier {name}" for name in earlier),
        *(f"@only later {name}" for name in later - earlier - found[index]),
        *(f"@previous {name}" for near in found[max(index - 1, 0) : index] for name in near),
        *(f"@next {name}" for near in found[index + 1 : index + 2] for name in near),
    }
    return sorted(names)  # a fixed order of addition gives the same sums on every run


def under_headings(abstract: str, spans: Sequence[Span]) -> list[tuple[Span, re.Match[str] | None]]:
    parts, heading = [], None
    for span in spans:
        start = span.start
        if match := _HEADING.match(span.of(abstract)):
            heading, start = match, start + match.end()
        if start < span.end:
            parts.append((Span(start=start, end=span.end), heading))
    return parts or [(Span(start=0, end=len(abstract)), None)]


@cache
def _shipped_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))["weights"]
    return weights
