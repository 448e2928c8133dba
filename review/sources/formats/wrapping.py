"""Undo hard wrapping: tell a line that was full from one that its writer ended."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from review.text.words import FUNCTION_WORDS

SENTENCE_END = re.compile(r"""[.!。！…]["'”’)\]]*$|https?://\S+(?<!-)$""")
_WIDEST = 200  # longer lines are whole paragraphs


@dataclass(frozen=True)
class Wrapping:
    width: int
    exact: bool  # wrapped by counting characters, unlike text copied from a page

    def is_full(self, line: str, following: str) -> bool:
        """Whether the line ended only because the next word did not fit."""
        if self.exact and len(line) > self.width + 4 and " " in line[self.width :]:
            return False  # it was never wrapped
        needed = len(line) + 1 + len(following.split(" ", 1)[0])
        return needed > (self.width if self.exact else self.width * 0.8)


def find_wrapping(lines: Sequence[str]) -> Wrapping | None:
    """How a text is wrapped, judged by the lines that plainly run on. None if it is not."""
    run_on = [
        (line, following)
        for line, following in pairwise(lines)
        if " " in line and re.match(r"[a-z]+\b(?!-?[A-Z:])", following) and line[-1] != "."
    ]
    width = max((len(line) for line, _ in run_on), default=0)
    if not 20 <= width <= _WIDEST or len(run_on) * 10 < sum(map(bool, lines)):
        return None
    exact = Wrapping(width, exact=True)
    obeying = sum(exact.is_full(line, following) for line, following in run_on)
    return Wrapping(width, exact=len(run_on) > 3 and obeying >= 0.97 * len(run_on))


def starts_afresh(line: str, following: str, *, expected: bool) -> bool:
    """Whether a sentence starts below a full line. `expected`: the text is known to have titles."""
    if line.split()[-1].lower() in FUNCTION_WORDS or line.endswith((",", ":", "-")):
        return False
    if not expected:
        return bool(
            re.match(r"(?:We|The|This|These|In|Here|Our|Although|Despite) [a-z]", following)
        )
    content = [word for word in following.split() if word.lower() not in FUNCTION_WORDS]
    return not following[0].islower() and sum(map(str.islower, content)) * 4 > len(content)


def unwrap(lines: Sequence[str]) -> str:
    # A line that ends in a hyphen was broken inside a word, except in "pre- and post-war".
    text = re.sub(r"(?:(?<=\w-)|(?<=\w--)|(?<=\w---))\n(?!(?:and|or|to) )", "", "\n".join(lines))
    return text.replace("\n", " ").strip()
