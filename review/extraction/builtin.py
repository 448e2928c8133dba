"""The built-in engine: fill the fields that it knows by name, with the abstract's own words."""

import re
from collections.abc import Callable, Iterable, Sequence

from review.extraction import entities, study
from review.extraction.choosing import highlights, own_work_begins
from review.extraction.counting import spelling
from review.extraction.roles import Sentence, read
from review.records import Extraction, Field, Frozen, Paper, Rejection, Span, Value


class Extracted(Frozen):
    extractions: tuple[Extraction, ...] = ()
    rejections: tuple[Rejection, ...] = ()


Values = tuple[Value, ...]
Filler = Callable[[Paper], Values]


def extract_builtin(papers: Iterable[Paper], fields: Sequence[Field]) -> Extracted:
    fillers = {field.name: _filler(field) for field in fields}
    return Extracted(
        extractions=tuple(
            Extraction(
                key=paper.key,
                values={name: fill(paper) if fill else () for name, fill in fillers.items()},
            )
            for paper in papers
        )
    )


def needs_model(fields: Sequence[Field]) -> tuple[str, ...]:
    """The names of the fields that the built-in engine leaves empty."""
    return tuple(field.name for field in fields if _filler(field) is None)


def known_as(field: Field) -> str | None:
    """The built-in field that this one stands for, going by its name, type and choices."""
    name = _SYNONYMS.get(field.name.lower(), field.name.lower())
    choices = {"kind": {*study.KINDS, "empirical study"}, "design": {*study.DESIGNS}}
    same = name in _FILLERS and _FILLERS[name][0] == field.type
    return name if same and set(field.choices) == choices.get(name, set()) else None


def _filler(field: Field) -> Filler | None:
    name = known_as(field)
    return _FILLERS[name][1] if name else None


def _own(paper: Paper) -> Sequence[Sentence]:
    sentences = read(paper.abstract)
    return sentences[own_work_begins(sentences) :]


def _contribution(paper: Paper) -> Sentence:
    return next(s for s in read(paper.abstract) if s.span == highlights(paper).contribution)


def _quotation(paper: Paper, span: Span | None) -> Values:
    return (Value(text=span.of(paper.abstract), evidence=(span,), quoted=True),) if span else ()


def _answer(found: tuple[str, Sentence] | None) -> Values:
    return (Value(text=found[0], evidence=(found[1].span,)),) if found else ()


def _highlight(role: str) -> Filler:
    return lambda paper: _quotation(paper, getattr(highlights(paper), role))


def _sentence(pattern: re.Pattern[str], *headings: str) -> Filler:
    """The first sentence under one of the headings, or else the first method that matches."""

    def fill(paper: Paper) -> Values:
        found = [s for s in _own(paper) if s.heading.startswith(headings)]
        found += [s for s in _own(paper) if s.result < 0.7 and pattern.search(s.text)]
        return _quotation(paper, found[0].span if found else None)

    return fill


def _names(find: entities.Finder, paper: Paper, unless: Iterable[str | None] = ()) -> Values:
    found: dict[str, Value] = {}
    for sentence in _own(paper):
        for name in find(sentence.text):
            found.setdefault(spelling(name), Value(text=name, evidence=(sentence.span,)))
    unwanted = {spelling(name) for name in unless if name}
    return tuple(value for spelled, value in found.items() if spelled not in unwanted)


def _datasets(paper: Paper) -> Values:
    is_dataset = study.KINDS["dataset or benchmark"].search(_contribution(paper).text)
    system = None if is_dataset else highlights(paper).name
    return _names(entities.datasets, paper, unless=[system, *entities.terms(paper.abstract)])


def _baselines(paper: Paper) -> Values:
    return _names(entities.baselines, paper, unless=[highlights(paper).name])


def _name(paper: Paper) -> Values:
    name = highlights(paper).name
    sentences = (_contribution(paper), *read(paper.abstract))
    return _answer(next(((name, s) for s in sentences if name and name in s.text), None))


def _kind(paper: Paper) -> Values:
    return _answer(study.kind(_own(paper), _contribution(paper), bool(highlights(paper).name)))


def _code(paper: Paper) -> Values:
    """Silence is not a no, so the answer is yes or nothing."""
    for sentence in _own(paper):
        if study.CODE_RELEASED.search(sentence.text):
            return () if study.CODE_WITHHELD.search(sentence.text) else _answer(("yes", sentence))
    return ()


_FILLERS: dict[str, tuple[str, Filler]] = {
    "name": ("text", _name),
    "kind": ("choice", _kind),
    "problem": ("text", _highlight("problem")),
    "contribution": ("text", _highlight("contribution")),
    "method": ("text", _highlight("method")),
    "findings": ("text", _highlight("finding")),
    "limitations": ("text", _highlight("limitation")),
    "open_problem": ("text", _highlight("open_problem")),
    "datasets": ("list", _datasets),
    "metrics": ("list", lambda paper: _names(entities.metrics, paper)),
    "baselines": ("list", _baselines),
    "code": ("yes/no", _code),
    "design": ("choice", lambda paper: _answer(study.design(_own(paper)))),
    "sample_size": ("number", lambda paper: _answer(study.sample_size(_own(paper)))),
    "population": ("text", _sentence(study.POPULATION, "participant", "patient")),
    "intervention": ("text", _sentence(study.INTERVENTION, "intervention")),
    "comparator": ("text", _sentence(study.COMPARATOR)),
    "outcome": ("text", _sentence(study.OUTCOME, "main outcome")),
}
_SYNONYMS = {
    "system": "name",
    "aim": "contribution",
    "objective": "contribution",
    "methods": "method",
    "approach": "method",
    "finding": "findings",
    "result": "findings",
    "results": "findings",
    "limitation": "limitations",
    "open_problems": "open_problem",
    "future_work": "open_problem",
    "benchmarks": "datasets",
    "code_available": "code",
    "primary_outcome": "outcome",
}
