"""Catch true text in the wrong slot, for the fields whose meaning is known."""

import re
from collections.abc import Callable

from review.extraction import cues, entities, study
from review.extraction.choosing import admits_limitation, highlights, own_work_begins
from review.extraction.counting import spelling
from review.extraction.names import mentions
from review.extraction.roles import Sentence, read
from review.records import Paper, Span, Value

_PRIOR_WORK = cues.cue(
    r"(?:existing|prior|previous|earlier|current|conventional|traditional|standard) (?:\S+ ){0,3}"
    r"(?:methods|approaches|works?|models|studies|systems|techniques|benchmarks|datasets)"
)
_LONGEST_NAME = 8  # words


def misplaced(field: str | None, value: Value, paper: Paper, *, wary: bool) -> str | None:
    """Why the value does not belong in this built-in field, if code can tell."""
    check = _CHECKS.get(field or "")
    return check(_Placed(value, paper, wary)) if check else None


class _Placed:
    """A value, and where in its abstract it stands."""

    def __init__(self, value: Value, paper: Paper, wary: bool) -> None:
        self.text, self.wary = value.text, wary
        self.chosen = highlights(paper)
        self.sentences = read(paper.abstract)
        self.own = self.sentences[own_work_begins(self.sentences) :]
        self.evidence = [s for s in self.sentences if any(_meet(s.span, e) for e in value.evidence)]
        self.contribution = next(s for s in self.sentences if s.span == self.chosen.contribution)

    @property
    def in_background(self) -> bool:
        return not any(s in self.own or s is self.contribution for s in self.evidence)

    @property
    def before_contribution(self) -> bool:
        return all(s.span.start < self.contribution.span.start for s in self.evidence)

    @property
    def is_system(self) -> bool:
        return spelling(self.text) == spelling(self.chosen.name or "")

    def among(self, find: entities.Finder) -> bool:
        return any(spelling(self.text) == spelling(n) for s in self.own for n in find(s.text))


def _meet(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end


def _name(value: _Placed) -> str | None:
    if value.is_system:
        return None
    naming = [s for s in value.sentences if mentions(s.text, value.text)]
    if not naming or not _looks_like_a_name(value.text):
        return "not a name"
    if naming[0] not in value.own:
        return "the name of earlier work"
    if value.among(entities.baselines) or value.among(entities.metrics):
        return "the name of a baseline or a metric"
    introduced = "proposes" in naming[0].cues
    if (value.chosen.name or value.among(entities.datasets)) and not introduced:
        return "not what the paper introduces"
    return "nothing shows that the paper introduces it" if value.wary else None


def _looks_like_a_name(text: str) -> bool:
    return len(text.split()) <= _LONGEST_NAME and not text.islower()


def _findings(value: _Placed) -> str | None:
    if value.in_background:
        return "background, not a result"
    if value.wary:
        reported = any(s.span in value.chosen.results for s in value.evidence)
    else:
        signs = {"reports", "compares", "figure"}
        reported = any(s.result > 0.05 or s.cues & signs for s in value.evidence)
    return None if reported else "not a result"


def _method(value: _Placed) -> str | None:
    if value.in_background:
        return "background, not this paper's method"
    only_results = all(s.result > 0.8 for s in value.evidence)
    return "a result, not a method" if value.wary and only_results else None


def _problem(value: _Placed) -> str | None:
    if value.wary:
        stated = any(s.span.start <= value.contribution.span.start for s in value.evidence)
    else:
        stated = any(s.result < 0.8 or "gap" in s.cues for s in value.evidence)
    return None if stated else "not the problem addressed"


def _limitations(value: _Placed) -> str | None:
    if value.before_contribution:
        return "a weakness of earlier work"
    if any(admits_limitation(s) for s in value.evidence):
        return None
    if any(_of_earlier_work(s) for s in value.evidence):
        return "a weakness of earlier work"
    return "the authors do not call it a limitation" if value.wary else None


def _of_earlier_work(sentence: Sentence) -> bool:
    return sentence.background > 0.6 or bool(_PRIOR_WORK.search(sentence.text))


def _open_problem(value: _Placed) -> str | None:
    if value.before_contribution:
        return "the paper's motivation, not what it leaves open"
    said = any(s.span == value.chosen.open_problem for s in value.evidence)
    return "the authors do not call it open" if value.wary and not said else None


def _is_sentence(value: _Placed) -> bool:
    whole = any(value.text == s.text.rstrip(".") for s in value.evidence)
    return whole or len(value.text.split()) > _LONGEST_NAME


def _datasets(value: _Placed) -> str | None:
    if _is_sentence(value):
        return "a sentence, not a name"
    if value.among(entities.datasets) and not value.is_system:
        return None
    if value.is_system:
        released = study.KINDS["dataset or benchmark"].search(value.contribution.text)
        return None if released else "the paper's own system"
    if value.among(entities.metrics):
        return "a metric, not a dataset"
    doubtful = not _looks_like_a_name(value.text) or value.among(entities.baselines)
    return "not the name of a dataset" if value.wary and doubtful else None


def _metrics(value: _Placed) -> str | None:
    if _is_sentence(value) or re.fullmatch(r"[\d\W]+", value.text) or "%" in value.text:
        return "a sentence or a figure, not a name"
    if value.is_system or value.among(entities.datasets):
        return "a system or a dataset, not a metric"
    measured = any(s.cues & {"figure", "compares"} for s in value.own if value.text in s.text)
    if value.wary and not value.among(entities.metrics) and not measured:
        return "nothing shows that it was measured"
    return None


def _baselines(value: _Placed) -> str | None:
    if _is_sentence(value):
        return "a sentence, not a name"
    if value.is_system or value.among(entities.metrics):
        return "the paper's own system, or a metric"
    return "a dataset, not a baseline" if value.wary and value.among(entities.datasets) else None


def _kind(value: _Placed) -> str | None:
    found = study.kind(value.own, value.contribution, bool(value.chosen.name))
    if found and found[0] == value.text:
        return None
    if value.in_background:
        return "its quote is background"
    return "the abstract does not say so" if value.wary else None


def _design(value: _Placed) -> str | None:
    found = study.design(value.own)
    if found and found[0] == value.text:
        return None
    said = any(study.DESIGNS[value.text].search(s.text) for s in value.evidence)
    # Randomisation is never left unsaid, and claiming it inflates the evidence.
    unsaid = value.text == "randomised trial" and not any(
        "random" in s.text.lower() for s in value.own
    )
    refused = value.in_background or unsaid or (value.wary and not said)
    return "the abstract does not say so" if refused else None


def _sample_size(value: _Placed) -> str | None:
    if re.search(r"%|\.\d+$", value.text):
        return "not a count"
    found = study.sample_size(value.own)
    agreed = found and found[0] == value.text
    return "nothing shows that it is the total" if value.wary and not agreed else None


def _code(value: _Placed) -> str | None:
    about_code = any(study.CODE_RELEASED.search(s.text) for s in value.evidence)
    return "the quoted sentence does not say so" if value.wary and not about_code else None


_CHECKS: dict[str, Callable[[_Placed], str | None]] = {
    "name": _name,
    "kind": _kind,
    "findings": _findings,
    "method": _method,
    "problem": _problem,
    "limitations": _limitations,
    "open_problem": _open_problem,
    "datasets": _datasets,
    "metrics": _metrics,
    "baselines": _baselines,
    "design": _design,
    "sample_size": _sample_size,
    "code": _code,
}
