"""The rules, in the order in which they apply to a sentence and to a field's value."""

from collections.abc import Iterable, Sequence

from review.grounding.alterations import alteration_problems
from review.grounding.binding import check_figures
from review.grounding.closeness import close_sentences, close_value
from review.grounding.corpus import Corpus
from review.grounding.frames import attributed_clauses, is_frame, without_bylines
from review.grounding.names import name_problems
from review.grounding.polarity import polarity_problems
from review.grounding.quotations import Quotation, find_quotations, quotation_problems
from review.grounding.relevance import choose_evidence, idle_citation, relevance_problems
from review.grounding.source import Sentence, Source, analyse
from review.grounding.tokens import Token, tokenize
from review.grounding.verdict import Problem, Verdict, warning
from review.records import Paper


def check_sentence(text: str, cited: Sequence[Paper], *, library: Corpus | None = None) -> Verdict:
    """Check plain text, without its citation marks, against the papers that it cites."""
    sources = [analyse(paper) for paper in {paper.key: paper for paper in cited}.values()]
    if not sources:
        return _verdict([warning("uncited", "This sentence cites no paper.")], [], sources)
    tokens = tokenize(text)
    quotations = find_quotations(text, sources)
    exact = all(quotation.source for quotation in quotations)
    if exact and (repeated := close_sentences(tokens, sources)):
        return _verdict([], repeated, sources, close=True)

    if clauses := attributed_clauses(text, sources):
        verdicts = [check_sentence(clause, [source.paper]) for clause, source in clauses]
        return Verdict(
            problems=tuple(problem for verdict in verdicts for problem in verdict.problems),
            evidence=tuple(dict.fromkeys(item for each in verdicts for item in each.evidence)),
        )

    claim = without_bylines(tokens, sources)
    around = _outside(quotations, claim)
    problems = list(quotation_problems(quotations, around))
    quoted = [sentence for quotation in quotations for sentence in quotation.sentences]
    if quotations and is_frame(around, sources):
        if not problems:
            problems += (
                idle_citation(s) for s in sources if all(q.source is not s for q in quotations)
            )
        unquoted = [source for source in sources if not set(source.sentences) & set(quoted)]
        return _verdict(problems, quoted + choose_evidence(claim, unquoted, []), sources)

    found, evidence = _apply_rules(claim, sources, quoted)
    problems += [*found, *relevance_problems(claim, sources, library)]
    return _verdict(problems, evidence, sources)


def check_quotation(text: str, paper: Paper) -> Verdict | None:
    """A quick verdict on a sentence that only reports exact words; None if it needs the rules."""
    sources = [analyse(paper)]
    quotations = find_quotations(text, sources)
    around = _outside(quotations, without_bylines(tokenize(text), sources))
    if (
        not quotations
        or not is_frame(around, sources)
        or any(quotation_problems(quotations, around))
    ):
        return None
    return _verdict([], [s for quotation in quotations for s in quotation.sentences], sources)


def check_value(text: str, paper: Paper) -> Verdict:
    """Check an extracted value: a name, a number, a phrase or a sentence. Only `close` passes."""
    source = analyse(paper)
    tokens = tokenize(text)
    if repeated := close_value(tokens, source):
        return _verdict([], repeated, [source], close=True)
    problems, evidence = _apply_rules(tokens, [source], [])
    reworded = "The abstract does not say this in these words, or qualifies it."
    return _verdict(problems or [warning("not-stated", reworded)], evidence, [source])


def _outside(quotations: Sequence[Quotation], claim: Sequence[Token]) -> list[Token]:
    return [t for t in claim if not any(q.start <= t.start < q.end for q in quotations)]


def _apply_rules(
    claim: tuple[Token, ...], sources: Sequence[Source], quoted: list[Sentence]
) -> tuple[list[Problem], list[Sentence]]:
    problems, with_figures = check_figures(claim, sources)
    evidence = choose_evidence(claim, sources, quoted + with_figures)
    problems += name_problems(claim, sources)
    asserted = _without_questions(claim)
    problems += alteration_problems(asserted, evidence)
    problems += polarity_problems(asserted, evidence, sources)
    return problems, evidence


def _without_questions(claim: tuple[Token, ...]) -> tuple[Token, ...]:
    """What follows "whether" is asked, not asserted, so it can reverse nothing."""
    asked = {token.clause: token.start for token in claim if token.word == "whether"}
    return tuple(token for token in claim if token.start <= asked.get(token.clause, token.start))


def _verdict(
    problems: Iterable[Problem],
    sentences: Sequence[Sentence],
    sources: Sequence[Source],
    close: bool = False,
) -> Verdict:
    distinct = {problem.message: problem for problem in problems}.values()
    return Verdict(
        problems=tuple(sorted(distinct, key=lambda problem: problem.severity != "error")),
        evidence=tuple(
            s.evidence for source in sources for s in source.sentences if s in sentences
        ),
        close=close,
    )
