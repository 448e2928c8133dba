"""Find the noun phrases that set a group of papers apart from the papers around it.

There is no tagger. The papers themselves show which candidates are whole noun phrases: those
that often start and end where a run of words does, and seldom stand where a verb would.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from review.records import Paper
from review.text.words import FUNCTION_WORDS, stem
from review.themes.runs import HYPHEN, read
from review.themes.vocabulary import PROSE_WORDS, REPORTING_NOUNS, VAGUE_NOUNS

_NOT_A_NOUN = re.compile(
    r"(?:[^e]ed|ous|less|ful|[ai]ble|\w{3}ize|['’]s"
    r"| (?:aware|free|driven|wise|like|level|dependent))$"
)
_LIKE_AN_ADJECTIVE = re.compile(r"(?:al|ic|ive|ar|ary|ant|ent|ian)$")
# "Agents excel" and "learning visual features" may be clauses, unless many papers repeat them.
_LIKE_A_CLAUSE = re.compile(r"[^sui]s |^\w+ing \S+ ")
_BEFORE_A_VERB = {"we", "can", "may", "could", "will", "which", "that", "it", "they", "not", "to"}
_AFTER_A_VERB = {"the", "a", "an", "their", "its", "our", "these", "this", "them"}
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b")
_SENTENCE_ENDS = {".", "?", "!", ":"}
_EMPTY = FUNCTION_WORDS | PROSE_WORDS | REPORTING_NOUNS


@dataclass(frozen=True)
class Phrase:
    text: str
    roots: frozenset[str]  # stems of its words, acronyms spelled out
    papers: frozenset[str]  # keys of the group's papers that use it
    own: float  # their share of all the papers that use it
    score: float


class PhraseIndex:
    """The candidate phrases of some papers, and how those papers use them."""

    def __init__(self, papers: Sequence[Paper]) -> None:
        self._uses: Counter[str] = Counter()
        self._starts: Counter[str] = Counter()
        self._ends: Counter[str] = Counter()
        self._as_verb: Counter[str] = Counter()
        self._spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._clauses: set[str] = set()
        self._long_forms: dict[str, str] = {}
        # Paper -> phrase -> whether it is prominent there.
        self._phrases = {paper.key: self._add(paper) for paper in papers}
        self._frequency = Counter(key for phrases in self._phrases.values() for key in phrases)

    def distinctive(
        self,
        group: Sequence[Paper],
        among: Sequence[Paper] | None = None,
        *,
        fewest: int = 1,
        most: int = 24,
    ) -> list[Phrase]:
        """Phrases that `fewest` of the group use, best first: common in it, rare in `among`."""
        users: defaultdict[str, list[Paper]] = defaultdict(list)
        for paper in group:
            for key in self._phrases[paper.key]:
                users[key].append(paper)
        frequency, total = self._frequency, len(self._phrases)
        if among is not None:
            frequency = Counter(chain.from_iterable(self._phrases[paper.key] for paper in among))
            total = len(among)

        def score(key: str) -> float:
            count = len(users[key])
            elsewhere = (frequency[key] - count) / max(1, total - len(group))
            if count < fewest or elsewhere > 0.3 or not self._is_whole(key):
                return 0
            weight = sum(1 if self._phrases[paper.key][key] else 0.5 for paper in users[key])
            own = count / frequency[key] * (1 - elsewhere) ** 6
            return float((weight - 0.45) / len(group) * own**0.6 * self._shape(key))

        return [
            Phrase(
                text=self._spell(key, users[key][:12]),
                roots=self._roots(key),
                papers=frozenset(paper.key for paper in users[key]),
                own=len(users[key]) / frequency[key],
                score=-negative,
            )
            for negative, key in sorted((-round(score(key), 9), key) for key in users)[:most]
            if negative
        ]

    def _add(self, paper: Paper) -> dict[str, bool]:
        phrases: dict[str, bool] = {}
        reading = read(paper)
        for run in reading.runs:
            for start, end, key in run.candidates():
                phrases[key] = phrases.get(key, False) or run.prominent
                self._uses[key] += 1
                if end > start + 1 and _LIKE_A_CLAUSE.search(" ".join(run.words[start:end])):
                    self._clauses.add(key)
                self._starts[key] += start == 0
                self._ends[key] += end == len(run.words)
            if run.before in _BEFORE_A_VERB:
                self._as_verb[run.keys[0]] += 1
            if run.after in _AFTER_A_VERB:
                self._as_verb[run.keys[-1]] += 1
            if run.true_case:
                for word in run.words[run.before in _SENTENCE_ENDS :]:
                    for part in HYPHEN.split(word):
                        self._spellings[part.lower()][part] += 1
        self._long_forms |= reading.acronyms
        return phrases

    def _is_whole(self, key: str) -> bool:
        words = key.split()
        first, last = words[0], words[-1]
        if len(key) < 3 or last in _EMPTY or _NOT_A_NOUN.search(key) or first in ("and", "of"):
            return False
        if key in self._clauses and self._frequency[key] < 3:
            return False
        if all(word in VAGUE_NOUNS or word in _EMPTY for word in words):
            return False
        if any(self._as_verb[word] > 0.5 * self._uses[word] > 0 for word in (first, last)):
            return False
        if _LIKE_AN_ADJECTIVE.search(last) and self._ends[last] < 0.5 * self._uses[last]:
            return False
        uses = self._uses[key]
        return self._ends[key] >= 0.3 * uses and self._starts[key] >= 0.25 * uses

    def _shape(self, key: str) -> float:
        """Two or three words make a better title than one, and words a better one than initials."""
        words = [word for word in key.split() if word not in FUNCTION_WORDS]
        shape = (0.38, 1, 1.1, 1, 0.7)[min(len(words), 5) - 1]
        if words[-1] in VAGUE_NOUNS:
            shape *= 0.75
        if len(words) <= 2 and (
            words[-1].isdigit() or self._spell_word(words[-1])[1:] != words[-1][1:]
        ):
            shape *= 0.7  # likely the name of one system or data set
        return shape * (0.5 if any(word in self._long_forms for word in words) else 1)

    def _roots(self, key: str) -> frozenset[str]:
        words = " ".join(self._long_forms.get(word, word) for word in key.split()).split()
        return frozenset(stem(word) for word in words if word not in FUNCTION_WORDS)

    def _spell(self, key: str, papers: Sequence[Paper]) -> str:
        """The phrase as its authors write it in the middle of a sentence."""
        as_noun: Counter[str] = Counter()
        mid_sentence: Counter[str] = Counter()
        runs = (run for paper in papers for run in read(paper).runs)
        for run in (run for run in runs if key in " ".join(run.keys)):
            for start, end, candidate in run.candidates():
                if candidate == key:
                    text = " ".join(run.words[start:end])
                    # At the end of a run it shows its usual number. Plurals suit a title.
                    as_noun[text.lower()] += (end == len(run.words)) * (3 if text[-1] == "s" else 1)
                    opens = not start and run.before in _SENTENCE_ENDS
                    mid_sentence[text] += run.true_case and not opens
        lower = min(as_noun, key=lambda text: (-as_noun[text], text))
        seen = Counter({text: n for text, n in mid_sentence.items() if text.lower() == lower})
        if seen.total() >= 2:
            return _plainest(seen)
        return re.sub(r"[^-‐– ]+", lambda part: self._spell_word(part[0]), max(seen))

    def _spell_word(self, word: str) -> str:
        if spellings := self._spellings.get(word.lower()):
            return _plainest(spellings)
        return word.lower() if word.istitle() and word.isalpha() and len(word) > 1 else word


def sentence_case(text: str) -> str:
    """With a capital first letter, unless that changes the word, as in "mRNA" or "β-cells"."""
    first = re.split(r"[-, ]", text)[0]
    keeps_case = not first.islower() or "α" <= text[0] <= "ω"
    return text if keeps_case else text[0].upper() + text[1:]


def _plainest(spellings: Counter[str]) -> str:
    """The commonest spelling, but without capitals that some authors add and others do not."""
    usual = [text for text, count in spellings.items() if 4 * count >= max(spellings.values())]
    return min(usual, key=lambda text: (len(_CAPITALISED.findall(text)), -spellings[text], text))
