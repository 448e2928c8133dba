"""Find the names of datasets, metrics and baselines in a sentence, word for word."""

import re
from collections.abc import Callable, Iterator

from review.extraction import cues
from review.extraction.names import COMMON_TERM, PROPER
from review.text.words import FUNCTION_WORDS

Finder = Callable[[str], Iterator[str]]

_ITEM = rf"(?:the )?{PROPER}(?: \([^()]{{1,40}}\))?"
_SERIES = rf"(?P<series>{_ITEM}(?:(?:,? and |,? or |, |/| & ){_ITEM}){{0,12}})"
_DATA = (
    r"(?i:data ?sets?|benchmarks?|corpus|corpora|databases?|(?:test|validation) sets?|suites?"
    r"|catalog(?:ue)?s?|registry|cohort|leaderboard|challenge|treebank)\b"
)
_PLAIN = r"(?!(?:and|or|on|in|of|for|to|with|the|an?|as|is|are|by|from|that|across)\b)[a-z-]+"
_SUCH_AS = r"(?:,? (?:such as|including|like|namely|called|named),? |: |, | ?[—–] ?| ?\(| -+ )"
_CALLED_DATA = (
    re.compile(rf"(?<![\w-]){_SERIES} (?:{_PLAIN} ){{0,2}}{_DATA}"),
    re.compile(rf"\b{_DATA}{_SUCH_AS}(?:(?:e\.g|i\.e)\.,? )?{_SERIES}"),
    re.compile(rf"(?<![\w-]){_SERIES}, an? (?:{_PLAIN},? ){{0,4}}{_DATA}"),
)
_TESTED_ON = re.compile(
    r"(?=[Oo]n )(?<!based )(?<!focus )(?<!focuses )(?<!focusing )(?<!rely )(?<!relies )"
    r"(?<!uilding )(?<!uilt )(?<!uilds )(?<!effect )(?<!effects )(?<!impact )(?<!depends )"
    rf"\b[Oo]n (?:both )?(?:the )?(?:(?:challenging|popular|standard|public) )?{_SERIES}"
    r"(?=$|[,.;:)]| (?:and|with|by|in|for|to|at|over|than|while|using|under|from|when|but|that"
    r"|is|it|we|show|demonstrate|reveal|confirm|indicate|validate|verify|compared|without|rise"
    r"|fall|drop|improve|increase|stay|remain|reach)s?\b)"
)
_EVALUATES = cues.cue(
    r"(?:train|test|evaluat|experiment|validat|perform|result|scor|benchmark)\w*",
    r"state.of.the.art|accuracy|error",
)
_DATASET_SHAPED = re.compile(r"(?<![\w-])[A-Z][\w-]*(?:Bench|-bench|QA|Eval)\b(?:-\w+)*")
# What papers run on or build on, and fields of study: these follow "on" as datasets do.
_NOT_DATA = re.compile(
    r"(?i:.*(?:gpt|llama|qwen|gemma|mistral|bert|resnet|transformer|deepseek|nvidia|claude|gemini).*"
    r"|.*-(?:based|level|like|scale|style|specific|related|of-\w+|generated|only|shot)"
    r"|english|chinese|earth|android|github|large|several|multiple|existing|current|standard"
    r"|(?:extensive|experiment|result|evaluat)\w*|public|new|two|three|four|five|real|synthetic)"
    rf"|{COMMON_TERM.pattern}|(?:Figure|Table|Section) \d+|\d[\w.]*-[a-z]+"
)
# "supervised fine-tuning (SFT)": an abbreviation of ordinary words, not a name.
_TERM = re.compile(rf"\b(?!{_DATA})[a-z]+ \(([A-Z]{{2,5}})s?\)")
_BEATS = re.compile(
    r"\b(?:(?:outperform|surpass|beat|exceed)\w*|compared (?:with|to)|than|against|over|baselines)"
    rf"(?: {_PLAIN}){{0,3}}(?:{_SUCH_AS}| ){_SERIES}"
)
_METRIC = re.compile(
    r"(?<![\w-])(?:(?i:"
    r"(?:top-\d |rank-\d |balanced )?accurac(?:y|ies)|(?:mean )?average precision|perplexity"
    r"|(?:word |character )?error rates?|(?:success|win|miss|frame|compression|survival) rates?"
    r"|false[- ](?:positive|negative|alarm|discovery) rates?|exact match|pass@\w+|hits@\d+"
    r"|(?:root[- ])?mean[- ](?:squared?|absolute) error|(?:test|classification|calibration) error"
    r"|(?:macro[- ]|micro[- ])?f-?(?:1|measure|score)(?:[- ]scores?)?|dice (?:score|coefficient)"
    r"|(?:hazard|odds|risk|signal-to-noise) ratios?|relative risk|(?:log-)likelihood|mortality"
    r"|(?:overall|progression-free|disease-free) survival|(?:positive|negative) predictive value"
    r"|area under the (?:\w+ )?curve|(?:sample|data|parameter) efficiency|latency|throughput"
    r"|(?:training|inference|running) (?:time|speed)s?|runtime|speed-?up"
    r"|(?:computational|memory) (?:cost|complexity|footprint|usage)|energy (?:use|consumption)"
    r"|precision(?=,? (?:and )?recall| of \d)|(?:(?<=precision and )|(?<=precision, ))recall"
    r"|recall(?:@\d+|(?= of \d))|sensitivity(?=,? (?:and )?specificity| of \d+(?:\.\d+)?%)"
    r"|(?:(?<=sensitivity and )|(?<=sensitivity, ))specificity|specificity(?= (?:of|was) \d)"
    r")|(?:[A-Z]\w+-[A-Z]\w+ )(?:efficiency|coefficient|index)"
    r"|BLEU(?:-\d)?|ROUGE(?:-\w)?|METEOR|CIDEr|chrF\+*|BERTScore|[CW]ER|EER|m?AP|m?IoU|AU(?:RO|PR)?C"
    r"|PSNR|SSIM|LPIPS|FID|FVD|R?MSE|MAPE|CRPS|ECE|[nN]DCG(?:@\d+)?|MRR|FLOPs|FPS|fps"
    r")(?![\w-])"
)


def datasets(sentence: str) -> Iterator[str]:
    patterns = _CALLED_DATA if re.search(_DATA, sentence) else ()  # they are slow to fail
    names = [name for pattern in patterns for name in _members(pattern, sentence)]
    tested_on = list(_members(_TESTED_ON, sentence))
    if tested_on and any(s.search(sentence) for s in (_EVALUATES, cues.FIGURE, cues.COMPARES)):
        names += tested_on
    names += [n for n in _DATASET_SHAPED.findall(sentence) if not any(n in m for m in names)]
    kept = (n for n in names if not _NOT_DATA.fullmatch(n) and not _METRIC.fullmatch(n))
    yield from sorted(kept, key=sentence.index)


def terms(abstract: str) -> list[str]:
    """Abbreviations that look like the names of datasets, and are not."""
    return _TERM.findall(abstract)


def metrics(sentence: str) -> Iterator[str]:
    return (match[0] for match in _METRIC.finditer(sentence))


def baselines(sentence: str) -> Iterator[str]:
    if names := list(_members(_BEATS, sentence)):
        other = {*datasets(sentence), *metrics(sentence)}
        for name in names:
            generic = name.endswith("-based") or COMMON_TERM.fullmatch(name.split()[0])
            if name not in other and not generic and not name[0].isdigit():
                yield name


def _members(pattern: re.Pattern[str], sentence: str) -> Iterator[str]:
    for match in pattern.finditer(sentence):
        for name in re.findall(PROPER, re.sub(r" \([^()]*\)", ",", match["series"])):
            first, _, rest = name.partition(" ")
            if first.istitle() and (
                first.lower() in FUNCTION_WORDS or first == "Using"
            ):  # "On ClutterBin"
                name = rest
            elif sentence.startswith(name) and name.istitle() and name.replace("-", "").isalpha():
                continue  # a capital that opens a sentence marks no name
            if name and name in sentence:
                yield name
