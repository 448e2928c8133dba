"""Choose the sentences that say the most about a paper. No model, and no schema."""

from collections.abc import Sequence
from functools import lru_cache

from review.extraction import cues, entities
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
    contribution = naming if naming and "proposes" in naming.cues else _contribution(sentences)
    start = own_work_begins(sentences)
    own = sentences[min(start, sentences.index(contribution)) :]
    after = sentences[sentences.index(contribution) + 1 :]
    limitation = next((s for s in after if admits_limitation(s)), None)
    open_problem = _open_problem(after)
    results = _results([s for s in own if s not in (limitation, open_problem)], contribution, name)
    finding = results[0] if results else None
    others = [s for s in sentences if s not in (limitation, open_problem)]
    return Highlights(
        name=name,
        problem=_span(_problem(sentences[: sentences.index(contribution)])),
        contribution=contribution.span,
        method=_span(_method(others, contribution, finding)),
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
    cued = sentence.cues & {"limitation", "concession"}
    return bool(cued) or sentence.heading.startswith("limitation")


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
            - 0.5 * sentence.result
            - 1.0 * bool(cues.OWN_EARLIER_WORK.search(sentence.text))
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


def _method(
    sentences: Sequence[Sentence], contribution: Sentence, finding: Sentence | None
) -> Sentence | None:
    def merit(sentence: Sentence) -> float:
        taken = 0.05 * (sentence is contribution) + 0.2 * (sentence is finding)
        return sentence.method - taken - 0.15 * ("states" in sentence.cues)

    likely = [s for s in sentences if s.method > 0.15 or s is contribution]
    return max(likely, key=merit, default=None)


def _results(own: Sequence[Sentence], contribution: Sentence, name: str | None) -> list[Sentence]:
    def merit(sentence: Sentence) -> float:
        found, text = sentence.cues, sentence.text
        figures = min(len(cues.FIGURE.findall(text)), 2)
        measured = any(entities.metrics(text)) or any(entities.datasets(text))
        return (
            # Closing remarks are the surest results, and seldom the most telling.
            min(sentence.result, 0.6 + sentence.result / 4)
            + 0.12 * figures
            + 0.12 * ("compares" in found)
            + 0.1 * measured
            + 0.2 * ("states" in found)
            + 0.05 * bool(name and name in text)
            - 0.3 * ("vague" in found and not figures and "states" not in found)
            - 0.15 * bool(cues.DANGLES.search(text))
            - 0.3 * (sentence is contribution or "proposes" in found)
            - 0.1 * (not 60 < len(text) < 350)
        )

    def is_result(sentence: Sentence) -> bool:
        concrete = sentence.cues & {"reports", "figure", "compares"}
        return sentence.result > (0.25 if concrete else 0.4) or "states" in sentence.cues

    results = [s for s in own if is_result(s)] or [s for s in own if s.result > 0.15]
    return sorted(results, key=merit, reverse=True)


def _open_problem(after: Sequence[Sentence]) -> Sentence | None:
    """A gap that is followed by "we propose" is the paper's motivation, not what it leaves."""
    for sentence in reversed(after):
        if "proposes" in sentence.cues:
            break
        if "open" in sentence.cues:
            return sentence
        if "studies" in sentence.cues:
            break
    return None
