"""The built-in writer: the authors' own words, set in short sentences that say whose they are."""

import re
from collections.abc import Sequence

from review.grounding import Corpus
from review.records import Claim, Evidence, Rejection, Span
from review.writing.assignments import Assignment, Brief, Dispute
from review.writing.clarity import context_of, points_back, quotable

# "Also" and "then" would follow on from a sentence that is not shown.
_WE = re.compile(r"we (?:(?:also|then|next|thus|therefore) )?+(?!are |have been )(.+)", re.I)
_THIS_PAPER = re.compile(r"(?:this|our) (?:paper|work|study|article|report) (\w+s .+)", re.I)
# Only bare reporting clauses go. "Experiments on X show" limits the claim, and "suggest" hedges it.
_SHOWN_THAT = re.compile(
    r"(?:we|(?:(?:our|the|extensive|comprehensive|experimental|empirical) )*"
    r"(?:results|experiments|findings|evaluations?|analys[ie]s)) (?:also |further )?"
    r"(?:show|find|found|demonstrate|reveal|observe|confirm)(?:s|d|ed)? that (?!, )(.+)",
    re.IGNORECASE,
)


class QuotingWriter:
    models: tuple[str, ...] = ()
    judge_ignored = False
    rejections: Sequence[Rejection] = ()

    def replan(self, plans: Sequence[Sequence[Assignment]]) -> list[Assignment]:
        return [assignment for plan in plans for assignment in plan]

    def write(self, assignments: Sequence[Assignment], library: Corpus) -> list[tuple[Claim, ...]]:
        return [
            tuple(
                claim
                for place, brief in enumerate(assignment.briefs)
                for claim in account_of(brief, assignment, place)
            )
            for assignment in assignments
        ]

    def confirm(self, disputes: Sequence[Dispute]) -> list[Dispute]:
        return [dispute for dispute in disputes if dispute.sure]


def account_of(brief: Brief, assignment: Assignment, place: int) -> list[Claim]:
    """What a paper did and found. `place` counts the papers before it in the paragraph."""
    found = brief.highlights
    contribution, finding = found.contribution, brief.finding(assignment.focus)
    if assignment.depth == 1:
        named = finding and brief.name and brief.name in finding.of(brief.paper.abstract)
        if finding and (named or brief.lead or points_back(brief.paper, contribution)):
            return [quote(brief, finding, place)]
        return [quote(brief, contribution, place)]
    claims = in_context(brief, contribution, place)
    more = (found.method, finding, found.limitation) if assignment.depth > 2 else (finding,)
    for span in filter(None, more):
        if all(span != claim.evidence[0].span for claim in claims):
            verb = "report" if span == finding else "explain" if span == found.method else "note"
            claims.append(follow_up(brief, span, claims[-1], verb))
    return claims


def in_context(brief: Brief, span: Span, place: int = 0) -> list[Claim]:
    """A sentence, after those that its "this" or "such" refers to."""
    first, *rest = *context_of(brief.paper, span), span
    claims = [quote(brief, first, place)]
    for each in rest:
        claims.append(follow_up(brief, each, claims[-1], "add"))
    return claims


def quote(brief: Brief, span: Span, place: int = 0) -> Claim:
    """One of a paper's sentences, in a form that needs no sentence before it."""
    sentence, byline, name = quotable(brief.paper, span), brief.paper.byline, brief.name
    if name and (definition := _definition(name, sentence)):
        frame = f"{byline} {_agreeing(brief, 'introduce')} {name}," if byline else f"{name} is"
        return _claim(brief, span, f"{frame} “{definition}”.")
    if byline and len(brief.paper.authors) == 1:  # one author cannot take the verb after "we"
        return _claim(brief, span, f"{byline} writes: “{sentence}”.")
    verb = "report" if span in brief.highlights.results else "write"
    if byline or (name and name not in sentence):
        return _claim(brief, span, _framed(byline or f"The authors of {name}", verb, sentence))
    paper = "Another paper" if place else "One paper"
    if shown := _SHOWN_THAT.fullmatch(sentence):
        return _claim(brief, span, f"{paper} reports that “{shown[1]}”.")
    if action := _THIS_PAPER.fullmatch(sentence):
        return _claim(brief, span, f"{paper} “{action[1]}”.")
    if _WE.fullmatch(sentence):
        authors = "Other authors" if place % 2 else f"The authors of {paper.lower()}"
        return _claim(brief, span, _framed(authors, verb, sentence))
    return _claim(
        brief, span, f"{paper} {'reports' if verb == 'report' else 'states'}: “{sentence}”."
    )


def follow_up(brief: Brief, span: Span, after: Claim, verb: str) -> Claim:
    """Another sentence of the paper that the claim before has just introduced."""
    names_people = brief.paper.byline or re.match(r"They |\w+ authors\b", after.text)
    they = "They" if names_people else "Its authors"
    return _claim(brief, span, _framed(they, verb, quotable(brief.paper, span)))


def _definition(name: str, sentence: str) -> str | None:
    """The second half of "We propose NAME, a method that ..."."""
    found = re.fullmatch(
        rf"(?i:we|this paper) (?:propose|present|introduce|develop)s? (?:[\w -]+ \()?"
        rf"{re.escape(name)}(?:\)| \([^()]*\))?[,:] (an? .+)",
        sentence,
    )
    # ", and adopt ..." may continue the "we", which is not in the quotation.
    continues = found and re.search(r", and | and (?:we|show|find|use) ", found[1])
    return found[1] if found and not continues else None


def _agreeing(brief: Brief, verb: str) -> str:
    return f"{verb}s" if len(brief.paper.authors) == 1 else verb


def _framed(who: str, verb: str, sentence: str) -> str:
    if shown := _SHOWN_THAT.fullmatch(sentence):
        return f"{who} report that “{shown[1]}”."
    if action := _WE.fullmatch(sentence):
        return f"{who} “{action[1]}”."
    return f"{who} {verb}: “{sentence}”."


def _claim(brief: Brief, span: Span, text: str) -> Claim:
    return Claim(text=text, evidence=(Evidence(key=brief.key, span=span),), basis="quoted")
