"""Tell from the wording alone that two results say opposite things of one cause and one effect.

It is strict, since a disagreement that is none misleads more than one that is missed.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

NO_EFFECT = re.compile(
    r"\b(?:not(?! only)|no|never|cannot|neither|fail(?:s|ed)? to|struggl\w+|unable)\b|n['’]t\b",
    re.I,
)
# Verbs only: "higher redshift" and "a lower limit" claim no change.
_UP = re.compile(r"\b(?:(?:improv|increas|rais|enhanc)e[sd]?|(?:boost|help)(?:s|ed)?)\b", re.I)
_DOWN = re.compile(
    r"\b(?:(?:degrad|decreas|reduc)e[sd]?|(?:hurt|harm|impair|worsen)(?:s|ed)?|lower(?:s|ed))\b",
    re.I,
)
_CLAUSE_END = re.compile(
    r"[,;:] |\b(?:that|but|while|whereas|although|which|because|when|if|than|compared)\b", re.I
)
_ASIDE = re.compile(r" ?\([^()]*\)")
_NEAR = 4  # words on either side that name the cause and the effect

Subject = Callable[[str], list[str]]  # a text's telling words, in order


@dataclass(frozen=True)
class _Effect:
    cause: frozenset[str]
    direction: str  # "up" or "down"; "" for an effect that is denied whichever way it goes
    denied: bool
    effect: frozenset[str]

    def opposes(self, other: "_Effect") -> bool:
        if self.denied == other.denied:
            opposite = not self.denied and self.direction != other.direction
        else:  # "does not reduce" agrees with "raises"
            opposite = "" in (self.direction, other.direction) or self.direction == other.direction
        return opposite and _alike(self.cause, other.cause) and _alike(self.effect, other.effect)


def are_opposites(first: str, second: str, subject: Subject) -> bool:
    others = list(_effects(second, subject))
    return any(effect.opposes(other) for effect in _effects(first, subject) for other in others)


def _effects(sentence: str, subject: Subject) -> Iterator[_Effect]:
    for clause in _CLAUSE_END.split(_ASIDE.sub("", sentence)):
        denial, up, down = (pattern.search(clause) for pattern in (NO_EFFECT, _UP, _DOWN))
        turns = sorted(filter(None, (denial, up, down)), key=lambda match: match.start())
        if turns and not (up and down):
            cause, effect = subject(clause[: turns[0].start()]), subject(clause[turns[-1].end() :])
            direction = "up" if up else "down" if down else ""
            denied = turns[0] is denial
            yield _Effect(frozenset(cause[-_NEAR:]), direction, denied, frozenset(effect[:_NEAR]))


def _alike(first: frozenset[str], second: frozenset[str]) -> bool:
    return 2 * len(first & second) > min(len(first), len(second))
