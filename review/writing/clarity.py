"""Whether a sentence can be understood once it is quoted out of its abstract."""

import re

from review.records import Paper, Span
from review.text.sentences import split_sentences

# Openings that only point back into the abstract, and say nothing once quoted out of it.
_SIGNPOST = re.compile(
    r"(?:(?:In (?:this|the present|our) (?:\w+ )?(?:work|paper|study|article|report|letter)"
    r"|Here(?:in)?|Thus|Therefore|Hence|Consequently|Accordingly|Specifically|In particular|Finally"
    r"|Furthermore|Moreover|Additionally|In addition(?! to)|Overall(?=,)|Notably|Importantly"
    r"|(?:More )?Interestingly|Surprisingly|Remarkably|Crucially"
    r"|However(?=,)|(?:First|Second|Third|Next)(?:ly)?(?=,)),? "
    r"|(?:To|Towards?|In order to|Motivated by|Inspired by|Building on|Based on|In light of)"
    r"(?: [\w-]+){0,3} (?:this|these|that|such|both|the above)(?: [\w-]+){0,5}, )+",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(
    r"^(?i:It|They|In contrast|By contrast|For (?:example|instance)|Similarly|Instead|Conversely)\b"
    r"|\b(?:[Tt]his|[Tt]hese|[Ss]uch)\b(?! (?:as|that|paper|work|study|article|report|research)\b)"
    r"|\b(?:the (?:former|latter|above)|both cases|them)\b"
)
_NEAR_THE_START = 14  # words; later on, "this" more likely points inside the same sentence


def quotable(paper: Paper, span: Span) -> str:
    """The sentence without its signposts and its full stop."""
    text = span.of(paper.abstract)
    if not text.endswith((" al.", "etc.")):
        text = text.removesuffix(".")
    signpost = _SIGNPOST.match(text)
    return (text[signpost.end() :] if signpost else "") or text


def points_back(paper: Paper, span: Span, words: int = _NEAR_THE_START) -> bool:
    opening = " ".join(quotable(paper, span).split()[:words])
    return span.start > 0 and bool(_POINTS_BACK.search(opening))


def context_of(paper: Paper, span: Span) -> Span | None:
    """The sentence before, if this one cannot be understood without it."""
    before = [each for each in split_sentences(paper.abstract) if each.end <= span.start]
    return before[-1] if before and points_back(paper, span) else None
