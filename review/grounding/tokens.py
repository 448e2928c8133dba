"""Cut a sentence into words, figures and marks, the same way for claims and for abstracts."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

from review.grounding.lexicon import CONJUNCTIONS, NEGATIONS, PLAIN_WORDS
from review.text.words import FUNCTION_WORDS, stem

_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_ONES += " fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SPELLED = {word: n for n, word in enumerate(_ONES.split())}
_SPELLED |= {word: 20 + 10 * n for n, word in enumerate(_TENS.split())}
_SCALE = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9, "trillion": 12}
_SCALE |= {"k": 3, "m": 6, "b": 9, "t": 12}
# Written with a hyphen as often as without.
PREFIX = r"\b((?i:pre|post|multi|fine|re|co|sub|semi))-(?=[A-Za-z][a-z]{2})"
_TOKEN = re.compile(
    rf"""
    (?P<skip>(?<=\w)['’]s\b)
    | (?P<figure>
        (?: (?P<digits>(?>\d{{1,3}}(?:[,\s]\d{{3}})+(?!\d)(?:\.\d+)?
                        |\d+(?:[.·]\d+)*|(?<![\w.])\.\d+))
          | (?P<spelled>(?i:(?:{"|".join(_TENS.split())})-(?:{"|".join(_ONES.split()[1:10])})
                           |{"|".join(_SPELLED)})\b) )
        (?P<scale>[kKMBT]\b|[\s-](?:hundred|thousand|million|billion|trillion)\b)?
        (?![A-WYZ]) )
    | (?P<word>e\.g\.|i\.e\.|per\scent\b|[Cc]an(?=not\b)|[A-Za-z]+(?=n['’]t\b)|n['’]t\b
        | {PREFIX}[^\W_]+ | [^\W_]+(?:(?<=\d)\.\d[^\W_]*)*\+*(?!\w) | [^\W_]+ )
    | (?P<mark>--+|\s[-–]\s|(?<![\w%)])[-−](?=\.?\d)|[—,;:()\[\]?%<>=≤≥≠≈~±×+$€£]|\.(?=\s+[A-Z]))
    """,
    re.VERBOSE,
)
_SPELLINGS = {"n't": "not", "n’t": "not", "percent": "%", "per cent": "%", "−": "-", "×": "x"}
_SPELLINGS |= {"[": "(", "]": ")", "ca": "can", "vs": "versus"}
_BREAKS = frozenset(",;:.—")


class Token(NamedTuple):
    text: str
    word: str  # in lower case
    key: str  # a word's stem, or a figure's value
    kind: Literal["word", "figure", "mark"]
    start: int
    end: int
    joined: bool  # part of a compound with the token before it
    aside: bool  # in brackets
    clause: int  # counts up through the sentence
    root: str  # looser than a stem: "similarity" and "similarly" share one
    content: bool  # a word that carries meaning
    specific: bool  # one that says something of the subject, beyond everyday academic English

    @property
    def weight(self) -> float:
        return 1.0 if self.specific else 0.3 if self.content else 0.0

    @property
    def shaped(self) -> bool:
        """Whether it is spelt as only names are: "BERT", "ResNet", "p53"."""
        rest = "".join(part[1:] for part in self.text.split("-"))
        return self.kind == "word" and (rest != rest.lower() or any(map(str.isdigit, self.text)))


Tokens = Sequence[Token]


@lru_cache(maxsize=100_000)
def key_of(word: str) -> str:
    """The stem of a lower-case word; "tumour" and "tumor" share one."""
    return stem(re.sub(r"(?<=\w{3})our(?=(?:s|ed|al|ing|able)?$)", "or", word))


def root_of(key: str) -> str:
    return key[:6] if key.isalpha() else key


def tokenize(text: str) -> tuple[Token, ...]:
    tokens: list[Token] = []
    depth = clause = 0
    for match in _TOKEN.finditer(text):
        if match["skip"]:
            continue
        last = tokens[-1] if tokens else None
        gap = text[last.end : match.start()] if last else " "
        joined = bool(last and last.kind != "mark") and gap in ("", "-", "‐", "‑", "–")
        word = unicodedata.normalize("NFKC", match[0]).lower()
        word = _SPELLINGS.get(word, word)
        kind: Literal["word", "figure", "mark"]
        if match["mark"] or word == "%":
            word = "—" if len(word) > 1 else word
            kind, key, joined = "mark", word, False
        elif match["figure"] and not (joined and last and _takes_a_number(last)):
            kind, key = "figure", _value(match)
        else:
            word = word.replace("-", "")
            kind, key = "word", key_of(word)
        depth += word == "("
        clause += not depth and (word in _BREAKS or word in CONJUNCTIONS)
        content = kind == "word" and word not in FUNCTION_WORDS and len(word) > 1
        place = (*match.span(), joined, depth > 0, clause)
        meaning = (root_of(key), content, content and key not in PLAIN_WORDS)
        tokens.append(Token(match[0], word, key, kind, *place, *meaning))
        depth = max(0, depth - (word == ")"))
    return tuple(tokens)


def _takes_a_number(token: Token) -> bool:
    """The 4 of "GPT-4" is part of a name. The 5 of "3-5" and of "3-to-5" is a figure."""
    return token.kind == "word" and token.word not in ("to", "of", "x")


def _value(match: re.Match[str]) -> str:
    if match["spelled"]:
        digits = str(sum(_SPELLED.get(part, 0) for part in match["spelled"].lower().split("-")))
    else:
        digits = re.sub(r"[,\s]", "", match["digits"]).replace("·", ".")
    if digits.count(".") > 1:  # a version or a date
        return digits
    power = _SCALE[match["scale"].lower().lstrip("-").strip()] if match["scale"] else 0
    return f"{Decimal(digits).scaleb(power).normalize():f}"


def roots(tokens: Tokens) -> frozenset[str]:
    return frozenset(token.root for token in tokens if token.content)


def weights(tokens: Tokens) -> dict[str, float]:
    """How much each root of a text says about its subject."""
    return {token.root: token.weight for token in tokens if token.content}


def compounds(tokens: Tokens) -> Iterator[Tokens]:
    """Runs of tokens joined by hyphens; most hold one."""
    start = 0
    for end in range(1, len(tokens) + 1):
        if end == len(tokens) or not tokens[end].joined:
            yield tokens[start:end]
            start = end


def word_at(tokens: Tokens, index: int) -> str:
    return tokens[index].word if 0 <= index < len(tokens) else ""


def negates(tokens: Tokens, index: int) -> bool:
    """Whether a token is a negation. That of "not only" is none."""
    following = word_at(tokens, index + 1)
    return tokens[index].word in NEGATIONS and following not in ("only", "just", "merely")


def spell(tokens: Tokens) -> str:
    """Tokens as text again, for a message."""
    text = ""
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before and before.end < token.start:
            text += "-" if token.joined else " "
        text += token.text
    return text
