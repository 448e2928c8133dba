"""Find the noun phrases that set a group of papers apart from the papers around it.

There is no tagger. A run of words between punctuation, function words and the common verbs of
scientific prose is a candidate, and the papers themselves show which candidates are whole
phrases: those that often start and end where such a run does.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from sys import intern

from review.records import Paper
from review.text.words import FUNCTION_WORDS
from review.themes.vocabulary import PROSE_WORDS, REPORTING_NOUNS, VAGUE_NOUNS

_TOKEN = re.compile(r"https?://\S+|\$[^$]{1,80}\$|\\\w+|[^\W_]+(?:[-‐–'’.][^\W_]+)*|\S")
_WORD = re.compile(r"(?=.*[^\W\d_].)[^\W_]+(?:[-‐–'’][^\W_]+)*|\dD|[A-Z]")
_HYPHEN = re.compile(r"[-‐–]")
_ADVERB = re.compile(r"(?<!fami)(?<!anoma)(?<!assemb)(?<!supp)(?<!ear)(?<!f)ly$")
_NOT_A_NOUN = re.compile(
    r"(?:[^e]ed|ous|less|ful|[ai]ble|[ -](?:aware|free|driven|wise|like|level))$"
)
_LIKE_AN_ADJECTIVE = re.compile(r"(?:al|ic|ive|ar|ary|ant|ent|ian)$")
_BEFORE_A_VERB = {"we", "can", "may", "could", "will", "which", "that", "it", "they", "not", "to"}
_AFTER_A_VERB = {"the", "a", "an", "their", "its", "our", "these", "this", "them"}
_LONGEST = 4  # words
_OPENING = 300  # characters in which an abstract says what it is about


@dataclass(frozen=True)
class Phrase:
    text: str
    words: frozenset[str]  # lower-case and singular
    papers: frozenset[str]  # keys of the group's papers that use it
    score: float


@dataclass(frozen=True)
class _Run:
    words: list[str]
    before: str
    after: str
    prominent: bool  # in the title, or early in the abstract
    true_case: bool  # not in a title, and not in the capitals that spell out an acronym


class PhraseIndex:
    """The candidate phrases of some papers, and how those papers use them."""

    def __init__(self, papers: Sequence[Paper]) -> None:
        self._uses: Counter[str] = Counter()
        self._starts: Counter[str] = Counter()
        self._ends: Counter[str] = Counter()
        self._as_verb: Counter[str] = Counter()
        self._spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._definitions: defaultdict[str, Counter[str]] = defaultdict(Counter)
        # Paper -> phrase -> whether it is prominent there.
        self._phrases = {paper.key: self._read(paper) for paper in papers}
        self._frequency = Counter(key for phrases in self._phrases.values() for key in phrases)

    def distinctive(
        self,
        group: Sequence[Paper],
        among: Sequence[Paper] | None = None,
        *,
        fewest: int = 1,
        most: int = 20,
    ) -> list[Phrase]:
        """The group's phrases, best first: common in it and rare in the rest of `among`."""
        users: defaultdict[str, list[str]] = defaultdict(list)
        for paper in group:
            for key in self._phrases[paper.key]:
                users[key].append(paper.key)
        fewest = max(fewest, 1 if len(group) < 6 else 2)
        keys = [key for key, keys in users.items() if len(keys) >= fewest and self._is_whole(key)]
        frequency, total = self._frequency, len(self._phrases)
        if among is not None:
            frequency = Counter(key for paper in among for key in self._phrases[paper.key])
            total = len(among)

        def score(key: str) -> float:
            inside = len(users[key]) / len(group)
            outside = (frequency[key] - len(users[key])) / max(1, total - len(group))
            if outside > min(0.3, inside / 1.5):  # the whole corpus speaks of it
                return 0
            weight = sum(1 if self._phrases[paper][key] else 0.4 for paper in users[key])
            own = len(users[key]) / frequency[key]
            shared = 1 if len(users[key]) > 1 else 0.3
            return float(weight / len(group) * own**0.6 * shared * self._shape(key))

        ranked = sorted((-round(score(key), 9), key) for key in keys)[:most]
        by_key = {paper.key: paper for paper in group}
        return [
            Phrase(
                text=self._spell(key, [by_key[paper] for paper in users[key][:12]]),
                words=frozenset(key.split()),
                papers=frozenset(users[key]),
                score=-negative,
            )
            for negative, key in ranked
            if negative
        ]

    def long_form(self, acronym: str) -> str | None:
        """The lower-case, singular words that the papers most often abbreviate so."""
        definitions = self._definitions.get(_key(acronym))
        return min(definitions, key=lambda key: (-definitions[key], key)) if definitions else None

    def _read(self, paper: Paper) -> dict[str, bool]:
        phrases: dict[str, bool] = {}
        for run in _runs(paper):
            for start, end, key in _candidates(run):
                phrases[key] = phrases.get(key, False) or run.prominent
                self._uses[key] += 1
                self._starts[key] += start == 0
                self._ends[key] += end == len(run.words)
            if run.before in _BEFORE_A_VERB:
                self._as_verb[_key(run.words[0])] += 1
            if run.after in _AFTER_A_VERB:
                self._as_verb[_key(run.words[-1])] += 1
            if run.true_case:
                for word in run.words[run.before in ".?!:" :]:
                    for part in _HYPHEN.split(word):
                        self._spellings[part.lower()][part] += 1
        for acronym, long_form in _definitions(paper.abstract):
            self._definitions[_key(acronym)][long_form] += 1
        return phrases

    def _is_whole(self, key: str) -> bool:
        words = key.split()
        first, last = words[0], words[-1]
        if last in REPORTING_NOUNS or _NOT_A_NOUN.search(key) or last in FUNCTION_WORDS:
            return False
        if len(key) < 3 or last in PROSE_WORDS or all(word in VAGUE_NOUNS for word in words):
            return False
        if any(self._as_verb[word] > 0.4 * self._uses[word] > 0 for word in (first, last)):
            return False
        if _LIKE_AN_ADJECTIVE.search(last) and self._ends[last] < 0.5 * self._uses[last]:
            return False
        uses = self._uses[key]
        return self._ends[key] >= 0.3 * uses and self._starts[key] >= 0.25 * uses

    def _shape(self, key: str) -> float:
        """Two or three words make a better title than one, and words a better one than initials."""
        words = key.split()
        length = (0.35, 1, 1.1, 1, 0.7)[min(len(words), 5) - 1]
        return length * (0.5 if any(word in self._definitions for word in words) else 1)

    def _spell(self, key: str, papers: Sequence[Paper]) -> str:
        """The phrase as its authors write it in the middle of a sentence."""
        anywhere: Counter[str] = Counter()
        mid_sentence: Counter[str] = Counter()
        for run in (run for paper in papers for run in _runs(paper)):
            for start, end, candidate in _candidates(run):
                if candidate == key:
                    text = " ".join(run.words[start:end])
                    # A phrase that ends its run is a noun, and shows its usual number.
                    anywhere[text.lower()] += (end == len(run.words)) * (1 + 2 * text.endswith("s"))
                    if run.true_case and (start or run.before not in ".?!:"):
                        mid_sentence[text] += 1
                    else:
                        mid_sentence[text] += 0
        lower = min(anywhere, key=lambda text: (-anywhere[text], text))
        seen = Counter({text: n for text, n in mid_sentence.items() if text.lower() == lower})
        if seen.total() >= 2:
            return _plainest(seen)
        return re.sub(r"[^-‐– ]+", lambda part: self._spell_word(part[0]), min(seen))

    def _spell_word(self, word: str) -> str:
        if spellings := self._spellings.get(word.lower()):
            return _plainest(spellings)
        return word.lower() if word.istitle() and word.isalpha() and len(word) > 1 else word


def sentence_case(text: str) -> str:
    """With a capital first letter, unless the first word has its own case, as "mRNA" does."""
    first = re.split(r"[- ]", text)[0]
    return text[0].upper() + text[1:] if first.islower() and text[0] < "\u0370" else text


def _plainest(spellings: Counter[str]) -> str:
    """Of the spellings that are at all usual, the one with the fewest capitals."""
    usual = [text for text, count in spellings.items() if 4 * count >= max(spellings.values())]
    return min(usual, key=lambda text: (sum(map(str.isupper, text)), text))


def _runs(paper: Paper) -> Iterator[_Run]:
    for text, is_title in ((paper.title or "", True), (paper.abstract, False)):
        words: list[str] = []
        before = "."
        for token in _TOKEN.finditer(text + " ."):
            if _is_topical(token[0]):
                words.append(token[0])
                continue
            after = token[0].lower()
            if words:
                prominent = is_title or token.start() < _OPENING
                yield _Run(words, before, after, prominent, not is_title and after != "(")
            words, before = [], after


def _candidates(run: _Run) -> Iterator[tuple[int, int, str]]:
    keys = [_key(word) for word in run.words]
    for start in range(len(keys)):
        for end in range(start + 1, min(len(keys), start + _LONGEST) + 1):
            yield start, end, intern(" ".join(keys[start:end]))


def _definitions(text: str) -> Iterator[tuple[str, str]]:
    """Acronyms beside their long forms, as in "magnetic resonance imaging (MRI)"."""
    for match in re.finditer(r" \(([A-Z]{2,6})s?\)", text):
        before = _key(text[max(0, match.start() - 120) : match.start()]).split()[-len(match[1]) :]
        if before and before[0][0] == match[1][0].lower() or len(match[1]) > 2:
            yield match[1], " ".join(before)


@lru_cache(maxsize=100_000)
def _is_topical(token: str) -> bool:
    lower = token.lower()
    if len(token) > 40 or not _WORD.fullmatch(token) or re.match(r"\d+[-–][a-z]", token):
        return False
    if token.isupper() and len(token) > 1 and lower not in PROSE_WORDS:
        return lower not in FUNCTION_WORDS
    return not (lower in FUNCTION_WORDS or lower in PROSE_WORDS or _ADVERB.search(lower))


@lru_cache(maxsize=100_000)
def _key(word: str) -> str:
    """The same for "Fine-Tuned Models" and "fine tuned model"."""
    lower = _HYPHEN.sub(" ", word.lower())
    if re.search(r"[A-Z]s$", word):
        return lower[:-1]
    if word.isupper() or len(lower) < 4 or lower.endswith(("ss", "us", "is", "ics", "'s", "’s")):
        return lower
    return re.sub(r"(?<=ss|sh|ch)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", lower))
