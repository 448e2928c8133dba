"""What a check returns."""

from typing import Literal

from review.records import Evidence, Frozen


class Problem(Frozen):
    rule: str
    severity: Literal["error", "warning"]  # a sure fault, or a doubt
    message: str


class Verdict(Frozen):
    problems: tuple[Problem, ...] = ()
    evidence: tuple[Evidence, ...] = ()  # supporting, or else closest; in citation order
    close: bool = False  # so near the source's own wording that it needs no judge

    @property
    def ok(self) -> bool:
        return not self.problems


def error(rule: str, message: str) -> Problem:
    return Problem(rule=rule, severity="error", message=message)


def warning(rule: str, message: str) -> Problem:
    return Problem(rule=rule, severity="warning", message=message)
