"""Find pairs of papers whose results may disagree.

Two signs count. One paper contests a received view that another's result states; or two results
are about the same things and point in opposite directions.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from review.records import Paragraph, Span, Theme
from review.survey import Survey
from review.text.sentences import split_sentences
from review.text.words import stem, stems
from review.writing.assignments import Brief, Dispute, Side
from review.writing.opposites import NO_EFFECT, are_opposites
from review.writing.quoting import follow_up, quote

_VIEW = r"(?:view|narrative|beliefs?|assumption|wisdom|notion|claim|consensus|hypothesis)"
_BELIEVED = r"\b(?:commonly|widely|often|generally) (?:believed|assumed|thought|held)\b"
_RECEIVED = re.compile(
    rf"\b(?:prevailing|common|popular|conventional|dominant|widespread|long-held) {_VIEW}"
    rf"|{_BELIEVED}",
    re.IGNORECASE,
)
_CONTESTS = re.compile(
    r"\b(?:challeng|contradict|refut|question|revisit|overturn|contrary to)\w*"
    rf"(?: [\w-]+){{0,3}} (?:{_VIEW}|(?:reports|findings|results)\b)",
    re.IGNORECASE,
)
_SPELLED_OUT = re.compile(rf"(?<!our ){_VIEW}(?: [\w-]+){{0,6}} that |{_BELIEVED} that ", re.I)
_UP = re.compile(r"\b(?:improv|increas|rais|boost|enhanc|help|benefit|higher|better)\w*", re.I)
_DOWN = re.compile(r"\b(?:degrad|decreas|reduc|lower|hurt|harm|impair|worse)\w*", re.I)
_ABBREVIATION = re.compile(r"(?<![\w-])((?:[\w-]+ ){1,6})\(([A-Z]{2,6})s?\)")
_REPORTING = frozenset(stems("show find found demonstrate result experiment significant study"))

# Cosine similarity of the two sentences' subjects: to ask a model, and to go by wording alone.
_WORTH_ASKING = 0.25
_WORTH_SHOWING = 0.35
_CANDIDATES = 5


@dataclass(frozen=True)
class _Statement:
    side: Side
    subject: frozenset[str]
    direction: str  # "up", "down", "none" for no effect, or "" when mixed or absent
    contested: bool = False  # a received view, which the side goes on to contest


def find_disputes(survey: Survey, theme: Theme, settled: Collection[str]) -> list[Dispute]:
    """The likeliest disputes that involve a paper not yet settled, clearest first."""
    briefs = [Brief.of(survey, key) for key in theme.all_papers]
    glossary = _glossary(briefs)
    statements = [statement for brief in briefs for statement in _statements(brief, glossary)]
    best: dict[frozenset[str], tuple[float, Dispute]] = {}
    for first, second, similarity in _similar_pairs(statements):
        sure = similarity >= _WORTH_SHOWING and _is_plain(first, second, glossary)
        dispute = Dispute(theme.slug, first.side, second.side, sure)
        papers, score = frozenset(dispute.keys), sure + similarity
        if not all(key in settled for key in papers) and score > best.get(papers, (0,))[0]:
            best[papers] = score, dispute
    ranked = sorted(best.values(), key=lambda item: (-item[0], sorted(item[1].keys)))
    return [dispute for _, dispute in ranked[:_CANDIDATES]]


def as_paragraph(dispute: Dispute) -> Paragraph:
    """Both sides in their own words, so that the reader is the judge."""
    claims = []
    for place, side in enumerate((dispute.first, dispute.second)):
        claims.append(quote(side.brief, side.spans[0], place * 2))
        for span in side.spans[1:]:
            claims.append(follow_up(side.brief, span, claims[-1], "add"))
    return Paragraph(kind="disagreement", claims=tuple(claims))


def _is_plain(first: _Statement, second: _Statement, glossary: Mapping[str, str]) -> bool:
    """Whether the wording shows the disagreement. Most results on one subject merely differ."""
    if not second.contested:
        return are_opposites(
            first.side.text, second.side.text, partial(_telling, glossary=glossary)
        )
    states_most_of_it = 2 * len(first.subject & second.subject) > len(second.subject)
    # After "contrary to earlier reports" comes the paper's own result, not the view it contests.
    return states_most_of_it and bool(_SPELLED_OUT.search(second.side.text))


def _statements(brief: Brief, glossary: Mapping[str, str]) -> Iterator[_Statement]:
    abstract = brief.paper.abstract
    if contest := _contest(abstract):
        view = _RECEIVED.sub("", _CONTESTS.sub("", contest[0].of(abstract))).split(" that ", 1)[-1]
        yield _Statement(Side(brief, contest), _subject(view, glossary), "", contested=True)
        return
    for span in brief.highlights.results:
        text = span.of(abstract)
        # Two systems can each do well or badly without anyone being contradicted.
        if not (brief.name and brief.name in text):
            yield _Statement(Side(brief, (span,)), _subject(text, glossary), _direction(text))


def _glossary(briefs: Sequence[Brief]) -> dict[str, str]:
    """Terms that the papers abbreviate, so that "reinforcement learning" meets "RL" as one word."""
    glossary = {}
    for brief in briefs:
        for before, short in _ABBREVIATION.findall(brief.paper.abstract):
            term = stems(before)[-len(short) :]
            if "".join(word[0] for word in term) == short.lower():
                glossary[f" {' '.join(term)} "] = f" {stem(short.lower())} "
    return glossary


def _contest(abstract: str) -> tuple[Span, ...]:
    """The sentence that states a received view, and the one that contests it."""
    spans = split_sentences(abstract)
    contesting = [span for span in spans if _CONTESTS.search(span.of(abstract))]
    if not contesting:
        return ()
    views = [span for span in spans if _RECEIVED.search(span.of(abstract))]
    stated_before = views and views[0].start < contesting[-1].start
    return (views[0], contesting[-1]) if stated_before else (contesting[-1],)


def _subject(text: str, glossary: Mapping[str, str]) -> frozenset[str]:
    for pattern in (NO_EFFECT, _UP, _DOWN):
        text = pattern.sub(" ", text)
    return frozenset(_telling(text, glossary))


def _telling(text: str, glossary: Mapping[str, str]) -> list[str]:
    text = f" {' '.join(stems(text))} "
    for term, short in glossary.items():
        text = text.replace(term, short)
    return [word for word in text.split() if not word.isdigit() and word not in _REPORTING]


def _direction(text: str) -> str:
    if NO_EFFECT.search(text):
        return "none"
    up, down = bool(_UP.search(text)), bool(_DOWN.search(text))
    return "" if up == down else "up" if up else "down"


def _similar_pairs(statements: list[_Statement]) -> Iterator[tuple[_Statement, _Statement, float]]:
    """Opposed statements of different papers that share at least three subject words."""
    counts = Counter(word for statement in statements for word in statement.subject)
    weight = {word: math.log(2 + len(statements) / count) for word, count in counts.items()}
    size = [math.fsum(weight[word] for word in statement.subject) for statement in statements]
    using = defaultdict(list)
    for index, statement in enumerate(statements):
        for word in statement.subject:
            using[word].append(index)

    for index, second in enumerate(statements):
        if not second.contested and second.direction not in ("none", "down"):
            continue
        shared = Counter(other for word in second.subject for other in using[word])
        for other in sorted(other for other, words in shared.items() if words >= 3):
            first = statements[other]
            opposed = second.contested or first.direction not in ("", "none", second.direction)
            if opposed and not first.contested and first.side.brief.key != second.side.brief.key:
                common = math.fsum(weight[word] for word in first.subject & second.subject)
                similarity = round(common / math.sqrt(size[index] * size[other]), 6)
                if similarity >= _WORTH_ASKING:
                    yield first, second, similarity
