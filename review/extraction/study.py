"""Recognise what kind of work a paper is and, for a clinical study, who and what it studied."""

import re
from collections.abc import Sequence

from review.extraction import cues
from review.extraction.cues import cue
from review.extraction.roles import Sentence

_MODIFIERS = r"(?:(?!(?:for|on|to|that|which|with|of|in|by|using|from) )\S+ ){0,9}"
_MADE = rf"(?:{cues.MAKE}) {_MODIFIERS}"
# In order of precedence. The keys are the choices of the built-in schemas.
KINDS = {
    "review": cue(
        r"(?:this|our) (?:\w+ )?(?:review|overview|tutorial)|(?:in this|^this) survey",
        rf"{cues.AUTHORS} (?:reviews?|surveys?)|(?:systematic|literature|scoping) review",
        r"meta-analys[ie]s|(?:provides?|gives?|offers?|presents?) an? (?:\S+ ){0,3}"
        r"(?:review|overview)|(?:comprehensive|systematic) survey",
    ),
    "position": cue(r"(?:position|perspective|opinion) (?:paper|piece)|we (?:advocate|call for)"),
    "dataset or benchmark": cue(
        rf"{_MADE}(?:benchmark|data ?set|corpus|test ?(?:set|bed|suite)|catalog(?:ue)?|database)s?",
        rf"(?:{cues.MAKE}) [^,]{{1,80}}, an? {_MODIFIERS}(?:benchmark|data ?set|corpus)",
    ),
    "theory": cue(
        r"we (?:\w+ )?prove|theorems?|theoretical (?:framework|analysis|explanation|understanding)",
        r"(?:derive|establish|provide|present|give|obtain)s? (?:\S+ ){0,5}(?:bounds?|theory)",
    ),
    "method": cue(
        rf"{_MADE}(?:method|approach|model|framework|system|algorithm|architecture|technique|tool"
        r"|network|pipeline|strategy|scheme|paradigm|package|code|policy|agent|objective|loss)",
        rf"{cues.AUTHORS} propos(?:e|es|ed)|(?:is|are) proposed",
    ),
}
DESIGNS = {
    "systematic review": cue(r"systematic(?:ally)? review(?:ed)?|meta-analys[ie]s"),
    "randomised trial": cue(
        r"(?<!non-)(?<!not )randomi[sz]ed|(?:after|at|before|underwent) randomi[sz]ation",
        r"randomly (?:assigned|allocated|divided)",
    ),
    "non-randomised trial": cue(r"non-?randomi[sz]ed|single-arm|quasi-experimental|open-label"),
    "case-control study": cue(r"case[-– ]control|matched controls"),
    "cohort study": cue(r"cohorts?|(?:longitudinal|prospective|follow-up) study"),
    "cross-sectional study": cue(r"cross-sectional"),
    "case report or series": cue(
        r"case (?:report|series)|(?:report|describe|present) (?:a|the|\w+) cases?"
    ),
    "qualitative study": cue(r"qualitative study|semi-structured interviews|focus groups"),
    "laboratory study": cue(r"in vitro|mice|rats|cell lines?|(?:mouse|animal|murine) models?"),
}

_PEOPLE = (
    r"(?:patients|participants|subjects|adults|children|infants|adolescents|women|men|people"
    r"|persons|individuals|volunteers|students|residents|respondents|veterans|smokers|neonates)"
)
_COUNT = r"(?<![\w.,%-])(?P<count>\d{1,3}(?:[, ]\d{3})+|\d+)"
_NOT_A_UNIT = r"(?!(?:years?|months?|weeks?|days?|mg|of|in|and|or|to|for|per|with|among)\b)"
_GROUP = re.compile(rf"{_COUNT} (?:{_NOT_A_UNIT}[a-zA-Z-]+,? ){{0,3}}{_PEOPLE}\b")
_TWO_GROUPS = re.compile(r"\b(?:and|with|versus|vs\.?) \d[\d,]* (?:\S+ ){0,3}controls?\b")
POPULATION = cue(
    rf"\d (?:[a-z-]+ ){{0,3}}{_PEOPLE}",
    rf"{_PEOPLE} (?:aged|with|who|undergoing|attending|admitted|were (?:enrolled|recruited))",
)
INTERVENTION = cue(
    r"(?:assigned|allocated|randomi[sz]ed)(?: \S+){0,6} to|(?:were|was) (?:treated with|given)",
    r"received|underwent",
)
COMPARATOR = cue(
    r"placebo|sham|(?:usual|standard) (?:care|treatment|therapy)|control (?:group|arm)s?",
    r"(?:assigned|allocated|randomi[sz]ed)\b.* to .* or|(?:matched|healthy) controls",
)
OUTCOME = cue(r"(?:primary|main|principal) (?:\w+ )?(?:outcome|end[- ]?point)s?")
CODE_RELEASED = cue(
    r"(?:code|codes|codebase|implementation|software)\b.{0,80}"
    r"(?<!not )(?<!will be )(?:available|public|released|open-sourced?|https?|github)",
    r"we (?:\w+ )?(?:release|open-source|share)\b.{0,60}\b(?:code|codes|implementation)",
)
CODE_WITHHELD = cue(r"will|not|upon|on request|soon")


def kind(
    own: Sequence[Sentence], contribution: Sentence, named: bool
) -> tuple[str, Sentence] | None:
    """The contribution sentence decides; failing that, the rest of the authors' own account."""
    for choice, pattern in KINDS.items():
        if pattern.search(contribution.text):
            return choice, contribution
    if named:
        return "method", contribution
    for sentence in own:
        for choice in ("review", "theory", "method"):
            if "own" in sentence.cues and KINDS[choice].search(sentence.text):
                return choice, sentence
    reports = (s for s in (contribution, *own) if s.cues & {"studies", "reports"})
    return next((("empirical study", sentence) for sentence in reports), None)


def design(own: Sequence[Sentence]) -> tuple[str, Sentence] | None:
    """Conclusions are passed over, since they call for trials that have not been run."""
    account = [s for s in own if s.result < 0.7 and "open" not in s.cues]
    found = (
        (name, s) for name, pattern in DESIGNS.items() for s in account if pattern.search(s.text)
    )
    return next(found, None)


def sample_size(own: Sequence[Sentence]) -> tuple[str, Sentence] | None:
    """The first count of people, unless the sentence counts several groups and gives no total."""
    for sentence in own:
        if groups := list(_GROUP.finditer(sentence.text)):
            counts = [int(re.sub(r"\D", "", group["count"])) for group in groups]
            total = len(counts) == 1 or (len(counts) > 2 and counts[0] == sum(counts[1:]))
            if total and not _TWO_GROUPS.search(sentence.text):
                return groups[0]["count"], sentence
            return None
    return None
