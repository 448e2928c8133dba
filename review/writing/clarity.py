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
    r"|(?:However|Yet|Nonetheless|Nevertheless|Also|Besides|In (?:summary|conclusion))(?=,)"
    r"|(?:First|Second|Third|Next|Last)(?:ly)?(?=,)|Then(?=,| we )),? "
    r"|(?:To|Towards?|In order to|Motivated by|Inspired by|Building on|Based on|In light of)"
    r"(?: [\w-]+){0,3} (?:this|these|that|such|both|the above)(?: [\w-]+){0,5}, )+",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(
    r"^(?i:It|They|In contrast|By contrast|For (?:example|instance)|Similarly|Instead|Conversely)\b"
    r"|\b(?:[Tt]his|[Tt]hese|[Ss]uch)\b(?! (?:as|that)\b)"
    r"(?! (?:\w+ )?(?:paper|work|study|article|report|research|thesis|survey|review)\b)"
    r"|\b(?:the (?:former|latter|above)|both cases|them)\b"
)
_NEAR_THE_START = 14  # words; later on, "this" more likely points inside the same sentence
_MOST_CONTEXT = 2  # sentences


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


def context_of(paper: Paper, span: Span) -> list[Span]:
    """The sentences before this one that it cannot be understood without."""
    before = [each for each in split_sentences(paper.abstract) if each.end <= span.start]
    chain = [span]
    while before and len(chain) <= _MOST_CONTEXT and points_back(paper, chain[0]):
        chain.insert(0, before.pop())
    return chain[:-1]
