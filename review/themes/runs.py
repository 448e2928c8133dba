"""Cut a paper into runs: the stretches of words that could hold a noun phrase.

A run ends at punctuation, a function word, an adverb or a common verb of scientific prose.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from sys import intern

from review.records import Paper
from review.text.words import FUNCTION_WORDS
from review.themes.vocabulary import PROSE_WORDS

HYPHEN = re.compile(r"[-‐–]")
_ACRONYM = r"\((?P<acronym>[A-Z][A-Za-z]?[A-Z]{1,5})s?\)"
_LATIN = r"\b(?:[Ii]n (?:vitro|vivo|situ|utero|silico)|[Ee]x vivo|[Dd]e novo)\b"
_TOKEN = re.compile(
    rf"{_ACRONYM}|{_LATIN}|https?://\S+|\$[^$]{{1,80}}\$|\\\w+|[^\W_]+(?:[-‐–'’./][^\W_]+)*|\S"
)
_WORD = re.compile(r"(?=.*[^\W\d_].)[^\W_]+(?:[-‐–'’ ][^\W_]+)*|\dD|[A-Z]")
_ADVERB = re.compile(r"(?<!fami)(?<!anoma)(?<!assemb)(?<!supp)(?<!ear)(?<!f)ly$")
_LONGEST = 4  # words in a phrase
_OPENING = 300  # characters in which an abstract says what it is about


@dataclass(frozen=True)
class Run:
    words: tuple[str, ...]
    keys: tuple[str, ...]  # one for each word
    before: str  # the token on either side, in lower case
    after: str
    prominent: bool  # in the title, or early in the abstract
    true_case: bool  # not in a title, and not in the capitals that spell out an acronym

    def candidates(self) -> Iterator[tuple[int, int, str]]:
        """The start, end and key of every stretch that is short enough for a phrase."""
        keys = self.keys
        for start in range(len(keys)):
            for end in range(start + 1, min(len(keys), start + _LONGEST) + 1):
                yield start, end, intern(" ".join(keys[start:end]))


@dataclass(frozen=True)
class Reading:
    runs: tuple[Run, ...]
    acronyms: dict[str, str]  # key of the acronym -> key of its long form


@lru_cache(maxsize=2048)  # a whole theme, even of a very large survey
def read(paper: Paper) -> Reading:
    runs, acronyms = [], {}
    for text, is_title in ((paper.title or "", True), (paper.abstract, False)):
        tokens = list(_TOKEN.finditer(text + " ."))
        defining: set[int] = set()
        for place, token in enumerate(tokens):
            if token["acronym"] and (long_form := _long_form(tokens, place)):
                defining.update(long_form)
                words = [phrase_key(tokens[n][0]) for n in long_form]
                acronyms[phrase_key(token["acronym"])] = " ".join(words)

        words, before, true_case = [], ".", not is_title
        for place, token in enumerate(tokens):
            if place in defining or _is_topical(token[0]):
                words.append(token[0])
                true_case &= place not in defining
            elif not token["acronym"]:  # read past it: "vision-language (VL) models"
                after = token[0].lower()
                if words:
                    prominent = is_title or token.start() < _OPENING
                    keys = tuple(map(phrase_key, words))
                    runs.append(Run(tuple(words), keys, before, after, prominent, true_case))
                words, before, true_case = [], after, not is_title
    return Reading(tuple(runs), acronyms)


@lru_cache(maxsize=100_000)
def phrase_key(word: str) -> str:
    """Lower-case and singular, with spaces for hyphens: one key for a word's spellings."""
    lower = HYPHEN.sub(" ", word.lower())
    if re.search(r"[A-Z]s$", word):
        return lower[:-1]
    if word.isupper() or len(lower) < 4 or lower.endswith(("ss", "us", "is", "ics", "'s", "’s")):
        return lower
    return re.sub(r"(?<=ss|sh|ch)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", lower))


def _long_form(tokens: list[re.Match[str]], place: int) -> range | None:
    """The words before an acronym whose initials spell it, small words apart."""
    letters = tokens[place]["acronym"].lower()
    for start in reversed(range(max(0, place - len(letters) - 2), place)):
        if not _WORD.fullmatch(tokens[start][0]):
            break
        parts = [part for token in tokens[start:place] for part in phrase_key(token[0]).split()]
        for kept in (parts, [part for part in parts if part not in FUNCTION_WORDS]):
            if "".join(part[0] for part in kept) == letters:
                return range(start, place)
    return None


@lru_cache(maxsize=100_000)
def _is_topical(token: str) -> bool:
    lower = token.lower()
    if (
        len(token) > 40
        or not _WORD.fullmatch(token)
        or re.match(r"\d+[-–][a-z]|[a-z]+['’]s$", token)
    ):
        return False
    return not (lower in FUNCTION_WORDS or lower in PROSE_WORDS or _ADVERB.search(lower))
