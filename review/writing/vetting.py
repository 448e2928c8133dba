"""Decide which of a model's sentences may be printed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from review.grounding import Corpus, Judge, Verdict, audit, check_sentence
from review.records import Claim
from review.text.sentences import split_sentences
from review.writing.assignments import Assignment, Brief
from review.writing.drafting import Sentence
from review.writing.quoting import quote

_OWN_CITATION = re.compile(r"\s*(?:\[[\d, ]+\]|\([Pp]apers? [\d, and]+\))")
_QUOTATION = re.compile(r'“[^”]*”|"[^"]*"')
_FIRST_PERSON = re.compile(r"\b(?:[Ww]e|[Oo]urs?)\b")
_PAPER_NUMBER = re.compile(r"\b[Pp]apers? \d|\b(?:first|second|third|last) (?:paper|study)\b")
# A sentence can outlive its neighbours, and "It" would then point at another paper.
_LEANS_BACK = re.compile(
    r"(?:It|Its|They|Their|This|These|Both(?! .* and )|The (?:former|latter|authors))\b(?! of)"
)


@dataclass
class Candidate:
    """A drafted sentence on its way through the checks. It ends with a claim or a reason."""

    assignment: Assignment
    sentence: Sentence
    verdict: Verdict | None = None
    claim: Claim | None = None
    reason: str = ""

    @property
    def text(self) -> str:
        def unless_a_citation(marks: re.Match[str]) -> str:  # "[0, 1]" may be an interval
            numbers = set(map(int, re.findall(r"\d+", marks[0])))
            return "" if numbers <= set(self.sentence.papers) else marks[0]

        text = " ".join(_OWN_CITATION.sub(unless_a_citation, self.sentence.text).split())
        return text if text.endswith((".", "?", "!", "。", ".”", '."')) else f"{text}."

    @property
    def cited(self) -> list[Brief]:
        briefs = self.assignment.briefs
        return [briefs[n - 1] for n in dict.fromkeys(self.sentence.papers)]


def vet(candidates: Sequence[Candidate], library: Corpus, judge: Judge | None) -> bool:
    """Settle every candidate. Returns False if the judge failed its test and was ignored."""
    for candidate in candidates:
        _apply_rules(candidate, library)
    waiting = [(c, c.verdict) for c in candidates if c.verdict and not c.claim and not c.reason]
    asked = [(c.text, verdict, [brief.paper for brief in c.cited]) for c, verdict in waiting]
    answers = audit(judge, asked) if judge and asked else None
    for index, (candidate, verdict) in enumerate(waiting):
        if answers and answers[index]:
            candidate.claim = Claim(text=candidate.text, evidence=verdict.evidence, basis="judged")
        elif answers and answers[index] is False:
            candidate.reason = "The judge found that the cited abstracts do not say this."
        elif verdict.close:
            candidate.claim = Claim(text=candidate.text, evidence=verdict.evidence, basis="rules")
        else:
            candidate.reason = "With no trusted judge, the wording must stay close to the source."
    return answers is not None or not (judge and asked)


def _apply_rules(candidate: Candidate, library: Corpus) -> None:
    text, cited = candidate.text, candidate.cited
    if "“" not in text and (copied := _as_quotation(text, cited)):
        candidate.claim = copied
        return
    candidate.verdict = check_sentence(text, [brief.paper for brief in cited], library=library)
    reasons = [problem.message for problem in candidate.verdict.problems]
    own_words = _QUOTATION.sub("“”", text)
    if len(split_sentences(own_words)) > 1 or len(text.split()) < 5:
        reasons.append("It must be one whole sentence.")
    if _FIRST_PERSON.search(own_words):
        reasons.append('It says "we" or "our", as if the survey had done the work.')
    # With several citations, "Both" and "These" point at those.
    plural = len(cited) > 1 and own_words.startswith(("Both ", "These "))
    if _PAPER_NUMBER.search(own_words) or (_LEANS_BACK.match(own_words) and not plural):
        reasons.append("It must name what it is about, so that it reads alone.")
    candidate.reason = " ".join(reasons)


def _as_quotation(text: str, cited: Sequence[Brief]) -> Claim | None:
    """A sentence lifted from an abstract is the authors', and is shown as theirs, exactly."""
    for brief in cited:
        abstract = brief.paper.abstract
        for span in split_sentences(abstract):
            source = span.of(abstract)
            most_of_it = len(text) > 0.75 * len(source) and text[1:-1] in source
            if most_of_it or fuzz.ratio(text, source, score_cutoff=93):
                return quote(brief, span)
    return None
