"""Words and their stems, for comparing one text with another."""

import re
import threading
from functools import lru_cache

from Stemmer import Stemmer

_WORD = re.compile(r"[^\W_]+")
_stemmer = Stemmer("english")
_stemming = threading.Lock()  # the stemmer keeps state between calls

FUNCTION_WORDS = frozenset(
    """
    a about above across after again against all along also although am among an and another any
    are around as at be because been before being below between beyond both but by can cannot could
    despite did do does doing down during each either et etc even every few for from further had has
    have having he hence her here his how however i if in into is it its itself just may me might
    more moreover most much must my neither no nor not of off on once one only onto or other others
    our ours out over own per rather s same several she should since so some still such than that
    the their them themselves then there thereby therefore these they this those though through thus
    to too toward towards under until up upon us very via was we well were what when where whereas
    whether which while who whom whose why will with within without would yet you your
    """.split()  # noqa: SIM905
)


def words(text: str) -> list[str]:
    """Lower-case runs of letters and digits."""
    return _WORD.findall(text.lower())


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    """The stem of a lower-case word; "generalise" and "generalize" share one."""
    american = re.sub(r"(?<=\w{3}[iy])s(?=(?:e|es|ed|ing|ation|ations|able|er|ers)$)", "z", word)
    with _stemming:
        return str(_stemmer.stemWord(american))


def stems(text: str) -> list[str]:
    """Stems of the words that carry meaning, in order."""
    return [stem(word) for word in words(text) if word not in FUNCTION_WORDS]
