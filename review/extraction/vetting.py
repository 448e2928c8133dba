"""Decide which of a model's answers the abstract supports, and find their evidence."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from review.extraction import cues, slots
from review.extraction.builtin import known_as
from review.extraction.counting import spelling
from review.extraction.roles import Sentence, read
from review.extraction.worked import EXAMPLES
from review.grounding import check_value
from review.records import Extraction, Field, Paper, Rejection, Span, Value
from review.text.words import stems, words

_NOT_STATED = re.compile(
    r"\W*(?:|n/?a|none|null|nil|no|unknown|unclear|unspecified|unnamed"
    r"|(?:none|not|no \w+(?: \w+)?)(?: (?:is|are|was|were))?(?: explicitly| clearly)?"
    r" (?:stated|specified|mentioned|reported|given|provided|applicable|available|named)"
    r"(?: in the (?:abstract|text|paper))?|the abstract does not .*)\W*",
    re.IGNORECASE,
)
_SHORTEST_CLAUSE = 4  # words
_NUMBER_WORDS = words(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_SPELLED = {word: n for n, word in enumerate(_NUMBER_WORDS)}
_SPELLED |= {word: 10 * n for n, word in enumerate(_TENS, 2)}
_SCALES = {"k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6, "b": 1e9, "billion": 1e9}
_NUMBER = re.compile(
    r"(?<![\w.,-])(?:(?P<digits>[-−]?(?:\d{1,3}(?:[, ]\d{3})+(?!\d)|\d+)(?:\.\d+)?)"
    rf"|(?P<spelled>(?i:(?:(?:{'|'.join(_TENS)})-)?(?:{'|'.join(_SPELLED)})))\b)"
    r"(?P<scale>[kKMB]\b| (?:thousand|million|billion)\b)?(?P<percent> ?%)?"
)


class _Refused(Exception):
    """Carries the reason."""


class _Reworded(_Refused):
    """The text is not the abstract's own, or is cut so that it says something else."""


def vet(
    paper: Paper,
    fields: Sequence[Field],
    answers: Mapping[str, Any],
    others: Sequence[str],
    *,
    wary: bool,
) -> tuple[Extraction, list[Rejection]]:
    """`others` are the abstracts in the same request.

    A `wary` reading, for small models, also drops what code can neither confirm nor refute.
    """
    elsewhere = [set(stems(text)) for text in (*others, *(e.abstract for e in EXAMPLES))]
    rejections = []

    def accept(item: Any, field: Field) -> Value | None:
        try:
            value = _supported(item, field, paper, elsewhere, wary)
            if reason := slots.misplaced(known_as(field), value, paper, wary=wary):
                raise _Refused(reason)
        except _Refused as refusal:
            text = item["answer"] if isinstance(item, dict) else str(item)
            why = f"{field.name}: {refusal}"
            rejections.append(Rejection(stage="extract", where=paper.key, text=text, reason=why))
            # The model's wording is dropped, but it may show which sentence answers.
            meant = isinstance(refusal, _Reworded) and field.type == "text"
            sentence = _sentence_behind(text, paper) if meant else None
            return accept(sentence, field) if sentence and sentence != item else None
        return value

    values = {}
    for field in fields:
        kept: dict[str, Value] = {}
        answer = answers[field.name]
        for item in answer if field.type == "list" else [answer]:
            if item is None or (isinstance(item, str) and _NOT_STATED.fullmatch(item)):
                continue
            if value := accept(item, field):
                kept.setdefault(spelling(value.text), value)
        values[field.name] = tuple(kept.values())
    return Extraction(key=paper.key, values=values), rejections


def _supported(
    item: Any, field: Field, paper: Paper, elsewhere: Sequence[set[str]], wary: bool
) -> Value:
    if field.type == "number":
        return _number(item, field, paper)
    if field.type in ("choice", "yes/no"):
        return _choice(item["answer"], item["quote"], field, paper, wary)
    text = " ".join(item.split())
    if text[0] in '"“' and text[-1] in '"”':
        text = text[1:-1]
    used = set(stems(text))
    own = len(used.intersection(stems(paper.abstract)))
    if any(len(used & other) > own and len(used & other) >= 0.8 * len(used) for other in elsewhere):
        raise _Refused("taken from a worked example or another abstract")
    verdict = check_value(text, paper)
    if not (verdict.ok and verdict.close):
        raise _Reworded(verdict.problems[0].message if verdict.problems else "reworded")
    evidence = tuple(item.span for item in verdict.evidence)
    if field.type == "list":
        return Value(text=text.rstrip("."), evidence=evidence)
    clause = _whole_clause(text, evidence, paper.abstract)
    return Value(text=clause or text, evidence=evidence, quoted=clause is not None)


def _sentence_behind(text: str, paper: Paper) -> str | None:
    """The one sentence that has nearly all of the text's words."""
    sentence = max(read(paper.abstract), key=lambda sentence: _shared(text, sentence))
    enough = max(3, 0.8 * len(set(stems(text))))
    return sentence.text if _shared(text, sentence) >= enough else None


def _whole_clause(text: str, evidence: Sequence[Span], abstract: str) -> str | None:
    """The abstract's own spelling of the text, if it runs from one clause boundary to another."""
    if len(text.split()) < _SHORTEST_CLAUSE:
        return None
    pattern = rf"(?:^|[,;:.] |\bthat )({re.escape(text.rstrip('.'))}(?:[.!?]?$|(?=[,;:.] )))"
    passage = abstract[min(s.start for s in evidence) : max(s.end for s in evidence)]
    match = re.search(pattern, passage, re.IGNORECASE)
    return match[1] if match else None


def _number(number: float, field: Field, paper: Paper) -> Value:
    """The number as the abstract writes it, from the sentence nearest to the question."""
    found = [
        (match[0], sentence)
        for sentence in read(paper.abstract)
        for match in _NUMBER.finditer(sentence.text)
        if any(abs(reading - number) < 1e-6 for reading in _readings(match))
    ]
    if not found:
        raise _Refused("the number is not in the abstract")
    text, sentence = max(found, key=lambda pair: _shared(field.question, pair[1]))
    return Value(text=text, evidence=(sentence.span,))


def _readings(match: re.Match[str]) -> tuple[float, float]:
    """ "7 billion" answers both 7 and 7,000,000,000."""
    if match["digits"]:
        plain = float(re.sub("[, ]", "", match["digits"]).replace("−", "-"))
    else:
        plain = sum(_SPELLED[word] for word in words(match["spelled"]))
    return plain, plain * _SCALES.get((match["scale"] or "").strip().lower(), 1)


def _choice(answer: str, quote: str, field: Field, paper: Paper, wary: bool) -> Value:
    sentence = _quoted_sentence(quote, paper)
    if field.type == "yes/no":
        denied = bool(cues.NEGATION.search(sentence.text))
        about_it = known_as(field) or _shared(field.question, sentence)
        if wary and (not about_it or denied != (answer == "no")):
            raise _Refused("the quoted sentence does not say so")
    elif not known_as(field):  # the built-in choices have cues of their own
        named = [choice for choice in field.choices if _names(choice, sentence)]
        if answer not in named and (wary or (named and not _shared(answer, sentence))):
            raise _Refused("the quoted sentence does not say so")
    return Value(text=answer, evidence=(sentence.span,))


def _quoted_sentence(quote: str, paper: Paper) -> Sentence:
    opening = " ".join(
        words(re.split(r"\.\.\.|…|(?<=[a-z]{3}\.) (?=[A-Z])", quote.strip(".… "))[0])
    )
    for sentence in read(paper.abstract) if stems(opening) else ():
        if f" {opening} " in f" {' '.join(words(sentence.heading + ' ' + sentence.text))} ":
            return sentence
    raise _Refused("its quote is not in the abstract")


def _shared(text: str, sentence: Sentence) -> int:
    return len(set(stems(text)).intersection(stems(sentence.text)))


def _names(choice: str, sentence: Sentence) -> bool:
    return 0 < len(set(stems(choice))) == _shared(choice, sentence)
