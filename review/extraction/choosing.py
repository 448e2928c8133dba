"""Choose the sentences that say the most about a paper. No model, and no schema."""

from collections.abc import Sequence
from functools import lru_cache

from review.extraction import cues
from review.extraction.names import introduced_name
from review.extraction.roles import Sentence, read
from review.records import Frozen, Paper, Span


class Highlights(Frozen):
    name: str | None  # of the system or dataset that this paper introduces
    problem: Span | None
    contribution: Span  # "We propose ...", "We study ..."
    method: Span | None
    finding: Span | None  # the most informative of the results
    limitation: Span | None  # of this paper's own work
    open_problem: Span | None  # what remains open after it
    results: tuple[Span, ...]  # best first


def highlights(paper: Paper) -> Highlights:
    return _highlights(paper.abstract)


@lru_cache(maxsize=32_768)
def _highlights(abstract: str) -> Highlights:
    return choose(read(abstract))


def choose(sentences: Sequence[Sentence]) -> Highlights:
    sentences = [s for s in sentences if not _is_boilerplate(s)] or sentences
    name, naming = introduced_name(sentences) or (None, None)
    contribution = naming or _contribution(sentences)
    start = own_work_begins(sentences)
    own = sentences[min(start, sentences.index(contribution)) :]
    after = sentences[sentences.index(contribution) + 1 :]
    limitation = next((s for s in after if admits_limitation(s)), None)
    open_problem = _open_problem(after)
    results = _results([s for s in own if s not in (limitation, open_problem)], contribution, name)
    finding = results[0] if results else None
    others = [s for s in sentences if s not in (finding, limitation, open_problem)]
    return Highlights(
        name=name,
        problem=_span(_problem(sentences[: sentences.index(contribution)])),
        contribution=contribution.span,
        method=_span(_method(others, contribution)),
        finding=_span(finding),
        limitation=_span(limitation),
        open_problem=_span(open_problem),
        results=tuple(sentence.span for sentence in results),
    )


def own_work_begins(sentences: Sequence[Sentence]) -> int:
    """How many sentences of background come before the authors turn to their own work."""
    own = (i for i, s in enumerate(sentences) if "own" in s.cues or s.background < 0.35)
    return next(own, 0)


def admits_limitation(sentence: Sentence) -> bool:
    return sentence.heading.startswith("limitation") or bool(
        cues.LIMITATION.search(sentence.text) or cues.CONCESSION.search(sentence.text)
    )


def _span(sentence: Sentence | None) -> Span | None:
    return sentence.span if sentence else None


def _is_boilerplate(sentence: Sentence) -> bool:
    substantial = len(sentence.text) > 120 and sentence.cues & {"proposes", "compares"}
    return "boilerplate" in sentence.cues and not substantial


def _contribution(sentences: Sequence[Sentence]) -> Sentence:
    def merit(index: int) -> float:
        sentence = sentences[index]
        announces = sentence.cues & {"proposes", "studies"}
        return (
            sentence.objective
            + 0.8 * bool(announces)
            + 0.2 * ("proposes" in sentence.cues)
            + 0.4 * ("own" in sentence.cues)
            - 0.3 * bool(cues.DANGLES.search(sentence.text))
            - 0.9 * index / len(sentences)
        )

    return sentences[max(range(len(sentences)), key=merit)]


def _problem(before: Sequence[Sentence]) -> Sentence | None:
    def merit(sentence: Sentence) -> tuple[float, int]:
        gaps = min(len(cues.GAP.findall(sentence.text)), 2)
        leans = sentence.text.startswith(("This ", "These ", "It ", "They ", "Such "))
        return gaps - 1.5 * leans - 1.5 * ("own" in sentence.cues), sentence.span.start

    stated = [s for s in before if "gap" in s.cues or s.text.endswith("?")]
    return max((s for s in stated if s.result < 0.5), key=merit, default=None)


def _method(sentences: Sequence[Sentence], contribution: Sentence) -> Sentence | None:
    """The contribution itself serves only when no other sentence says how."""
    likely = [s for s in sentences if s.method > 0.15 or s is contribution]
    return max(likely, key=lambda s: s.method - 0.1 * (s is contribution), default=None)


def _results(own: Sequence[Sentence], contribution: Sentence, name: str | None) -> list[Sentence]:
    def merit(sentence: Sentence) -> float:
        found = sentence.cues
        return (
            sentence.result
            + 0.15 * ("figure" in found)
            + 0.15 * ("compares" in found)
            + 0.1 * ({"figure", "compares"} <= found)
            + 0.15 * ("reports" in found)
            + 0.1 * bool(name and name in sentence.text)
            - 0.3 * ("vague" in found and "figure" not in found)
            - 0.2 * bool(cues.DANGLES.search(sentence.text))
            - 0.3 * (sentence is contribution)
            - 0.1 * (not 60 < len(sentence.text) < 350)
        )

    results = [s for s in own if s.result > (0.2 if s.cues & {"reports", "figure"} else 0.45)]
    results = results or [s for s in own if s.result > 0.2 or "reports" in s.cues]
    return sorted(results, key=merit, reverse=True)


def _open_problem(after: Sequence[Sentence]) -> Sentence | None:
    """A gap that is followed by "we propose" is the paper's motivation, not what it leaves."""
    for sentence in reversed(after):
        if "proposes" in sentence.cues:
            break
        if cues.OPEN_PROBLEM.search(sentence.text):
            return sentence
        if "studies" in sentence.cues:
            break
    return None
