"""Find the name of the system or dataset that a paper introduces. Better none than a wrong one."""

import re
from collections.abc import Iterator, Sequence

from review.extraction import cues
from review.extraction.roles import Sentence

# A word with a capital in it ("Tactigrip", "mT5", "3D-Fold"), and a run of such words.
WORD = r"(?=[\w.+-]*[A-ZΑ-Ω])\w(?:[\w+^*]|\.(?=\w)|-(?!an? |including )(?=\w))*"
PROPER = rf"{WORD}(?: (?:{WORD}|\d+(?:\.\d+)?(?![\w%.,]\w|%))){{0,5}}"

# Written like names, but nobody's own: kinds of model, fields, initials, "Bayesian".
COMMON_TERM = re.compile(
    r"(?:[CGT]PU|[MV]?LLM|[VP]LM|[CDGR]NN|GAN|VAE|LSTM|MLP|ViT|MoE|NLP|OO?o?D|IID|VQA|RGB|SOTA|SoTA"
    r"|MCMC|PCR|MRI|[A-Z1-4]?[A-Z]|Transformer|Monte Carlo|Python|[A-Z][a-z]+ian)s?"
)

_THING = (
    "(?i:method|approach|model|framework|system|algorithm|benchmark|dataset|architecture|tool"
    "|network|pipeline|package|library|technique|code|corpus|suite|agent|solution)"
)
_MAKES = rf"(?i:\b{cues.AUTHORS} (?:\w+ and )?(?:{cues.MAKE})|\bby (?:introduc|propos|present)ing)"
_NEW = r"(?:(?:an?|the) )?(?:(?:novel|new|simple|first|general|unified|efficient),? )*"
_QUOTE = "[\"'`“”‘’]{0,2}"
_NAME = rf"{_QUOTE}(?P<name>{PROPER}){_QUOTE}"
_SPELLED_OUT = rf"{_QUOTE}(?P<long>(?:[\w'’-]+ ){{1,9}})\((?P<name>{WORD}(?: {WORD})?)\){_QUOTE}"
_DASH = r"(?: ?[—–]| ?--+| -)"
_DEFINED = rf"(?: \([^()]*\))?(?:(?:,|{_DASH}) ?(?:an?|the|our|which|one|[a-z]+ing)\b|:|\.?$)"
_CALLED = (
    r"\b(?:(?<!so-)(?<!so )called|named|dubbed|termed|coined|we (?:call|name|dub|term)"
    r"|we refer to as)(?: (?:it|as|the))*"
)
_A_THING = rf"an? (?:[\w-]+,? ){{0,5}}{_THING}(?:[,:]|{_DASH}) (?:namely,? |the )?"
_OUR_THING = rf"\b(?:[Oo]ur|[Tt]he (?:proposed|resulting)) (?:[\w-]+ ){{0,2}}{_THING}"
# In order of trust. A short form wins over the words that it stands for.
_PATTERNS = tuple(
    re.compile(pattern)
    for pattern in (
        rf"{_MAKES} {_NEW}{_SPELLED_OUT}",
        rf"{_MAKES} (?:the )?{_NAME}{_DEFINED}",
        rf"{_MAKES} (?:the )?(?P<name>[a-z][\w.-]+), an? ",
        rf"{_CALLED} {_SPELLED_OUT}",
        rf"{_CALLED} {_NAME}(?![\w-]| (?:[a-z]+ing\b|(?:to|of|with|and) [A-Z]))",
        rf"{_MAKES} {_NAME},? (?:(?:for|to) [a-z]|that |which )",
        rf"{_MAKES} the {_NAME} {_THING}\b",
        rf"{_MAKES} an? (?:novel|new) (?P<name>[A-Z][a-z]+[A-Z]\w+) {_THING}\b",
        rf"{_MAKES} {_A_THING}{_SPELLED_OUT}",
        rf"{_MAKES} {_A_THING}{_NAME}(?:[,.](?: |$)| \(| for | to | that )",
        rf"{_OUR_THING}, {_SPELLED_OUT}",
        rf"{_OUR_THING}, {_NAME}(?:,| \()",
        rf"\b[Ww]e \w+ (?:this|these) \w+ (?:with|through) {_NAME}, an? ",
        r"\b(?:[Oo]ur|[Tt]he) proposed (?P<name>(?=\w*[a-z])\w+[A-Z][\w-]*)\b",
    )
)
_PREPOSITION = re.compile(r"\b(?:of|for|on|in|to|with|from|using|that|by|via|and)\b")
_LOWER_CASE_NAME = re.compile(r"(?!.*(?:ly|ing|ion|s)$|here|now|next|first|instead|below).*")


def introduced_name(sentences: Sequence[Sentence]) -> tuple[str, Sentence] | None:
    """The name, and the sentence that introduces it."""
    for index, sentence in enumerate(sentences):
        if "own" not in sentence.cues or cues.OWN_EARLIER_WORK.search(sentence.text):
            continue
        earlier = " ".join(s.text for s in sentences[:index] if "own" not in s.cues)
        later = " ".join(s.text for s in sentences[index + 1 :])
        for name in _candidates(sentence, later):
            if not mentions(earlier, name):  # what the background names is not new
                return name, sentence
    return None


def mentions(text: str, name: str) -> bool:
    return name in text and bool(re.search(rf"(?<![\w-]){re.escape(name)}s?(?![\w-])", text))


def _candidates(sentence: Sentence, later: str) -> Iterator[str]:
    matches = (pattern.search(sentence.text) for pattern in _PATTERNS)
    for match in filter(None, matches):
        name, long = match["name"], match.groupdict().get("long")
        announced = "proposes" in sentence.cues or match[0].lower().startswith(
            ("we ", "our ", "by ", "the proposed ")
        )
        if not announced and not re.search(rf"\b[Oo]ur [\w -]*{_THING}", sentence.text):
            continue
        if long and not _is_coined(name, long, sentence.text[match.end() :], later):
            continue
        if name.islower() and not _LOWER_CASE_NAME.fullmatch(name):
            continue
        if not COMMON_TERM.fullmatch(name):
            yield name


def _is_coined(short: str, long: str, rest: str, later: str) -> bool:
    """Whether "Long Form (LF)" is the thing proposed, not a known term in its description."""
    words = long.split()
    if words[0][0].lower() != short[0].lower() and _PREPOSITION.search(long):
        return False
    if rest.startswith("-"):  # "(LLM)-based"
        return False
    capitals = sum(not word.islower() for word in words) > len(words) / 2
    ends_phrase = re.match(rf"[,.:]| ?[—–-]| (?:for|to|that|which|{_THING})\b", rest)
    defined = re.match(r", (?:an?|that|which) ", rest)
    acts = re.search(rf"(?:^|[.,] |that |[Oo]ur |proposed ){re.escape(short)} [a-z]+s\b", later)
    return bool(ends_phrase and (capitals or defined or acts))
