"""Split scientific prose into sentences, keeping offsets."""

import re
from functools import lru_cache

from review.records import Span

_STOP = re.compile(r"""[.!?]+["'”’)\]]*\s+|[。！？]+\s*""")
_LAST_WORD = re.compile(r"[^\s(\[]*$")
# These always lead into something: "e.g. BERT", "vs. ResNet".
_LEADS_ON = {"e.g", "i.e", "cf", "vs", "v.s", "viz", "a.k.a", "w.r.t", "approx", "ca", "incl"}
_LEADS_ON |= {"dr", "prof", "mr", "mrs", "st", "eg", "ie"}
# These can also end a sentence, so what follows decides: "Fig. 1", "et al. (2007)".
_BEFORE_NUMBER = {"fig", "figs", "eq", "eqs", "sec", "sect", "tab", "ref", "refs", "no", "nos"}
_BEFORE_NUMBER |= {"vol", "p", "pp", "al", "ch", "thm", "resp", "etc", "inc", "ltd", "sp", "spp"}
_NUMBER = re.compile(r"[(\[]?(?:[A-Z]?\d|[IVX]+\b)")
_INITIALS = re.compile(r"(?:[A-Z]\.)*[A-Z]|(?:[a-z]\.)+[a-z]")
_OPENER = re.compile(
    r"(?:The|This|These|That|Those|We|Our|It|Its|In|An?|To|For|Here|However|As|By|On|With)[ ,]"
)
_LIST_NUMBER = re.compile(r"(?:^|[:;] )\(?(?:\d{1,2}|[ivx]{1,4})$")


@lru_cache(maxsize=4096)
def split_sentences(text: str) -> tuple[Span, ...]:
    spans = []
    start = len(text) - len(text.lstrip())
    for stop in _STOP.finditer(text):
        if stop.end() < len(text) and _ends_sentence(text, start, stop):
            spans.append(Span(start=start, end=stop.start() + len(stop[0].rstrip())))
            start = stop.end()
    if text[start:].strip():
        spans.append(Span(start=start, end=len(text.rstrip())))
    return tuple(spans)


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    before = text[max(start, stop.start() - 60) : stop.start()]
    after = text[stop.end() : stop.end() + 40]
    # "p53 binds" and "mRNA levels" open sentences; an ordinary lower-case word does not.
    if after[0].islower() and not re.match(r"[a-z]+-?[A-Z\d]|[α-ω]", after):
        return False
    if _inside_brackets(text[start : stop.end()], after):
        return False
    if stop[0].rstrip() != ".":
        return not (stop[0].startswith(".)") and _LIST_NUMBER.search(before))
    word = "".join(_LAST_WORD.findall(before))
    if word.lower() in _LEADS_ON or _LIST_NUMBER.search(before):
        return False
    if word.lower() in _BEFORE_NUMBER:
        return not (_NUMBER.match(after) or after[0] in "([")
    if _INITIALS.fullmatch(word):  # "J. Smith" and "U.S. Army", but "vitamin D. We"
        return bool(_OPENER.match(after))
    return True


def _inside_brackets(before: str, after: str) -> bool:
    """Only a bracket that closes soon counts, so that a stray one cannot join sentences."""
    return before.rfind("(") > before.rfind(")") and ")" in after.split("(")[0]
