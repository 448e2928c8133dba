"""Invented worked examples for the prompt, on subjects that few surveys will share.

Between them they show each built-in field both answered and not stated, where that can happen.
"""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Example:
    abstract: str
    answers: Mapping[str, object]  # by built-in field; one that is missing is not stated


EXAMPLES = (
    Example(
        "Beekeepers notice swarms too late, and earlier detectors need costly cameras. "
        "We present Humwatch, a method that predicts swarming. "
        "It classifies hive sounds with a small network. "
        "On the ApiaryTones dataset, Humwatch lifts recall from 61% to 83% over BuzzCount. "
        "Our code is public.",
        {
            "name": "Humwatch",
            "kind": {"quote": "We present Humwatch", "answer": "method"},
            "findings": "Humwatch lifts recall from 61% to 83% over BuzzCount",
            "method": "classifies hive sounds with a small network",
            "problem": "Beekeepers notice swarms too late",
            "contribution": "a method that predicts swarming",
            "datasets": ["ApiaryTones"],
            "metrics": ["recall"],
            "baselines": ["BuzzCount"],
            "code": {"quote": "Our code is public", "answer": "yes"},
        },
    ),
    Example(
        "Whether warm gloves ease cramp in bell ringers is unknown. "
        "We studied this in a randomised trial, giving 214 bell ringers heated or plain gloves. "
        "The primary outcome was cramp frequency. "
        "Heated gloves did not reduce cramp frequency. "
        "We followed ringers for one winter only. Longer trials are needed.",
        {
            "kind": {"quote": "We studied this", "answer": "empirical study"},
            "findings": "Heated gloves did not reduce cramp frequency",
            "method": "a randomised trial, giving 214 bell ringers heated or plain gloves",
            "problem": "Whether warm gloves ease cramp in bell ringers is unknown",
            "contribution": "We studied this in a randomised trial",
            "metrics": ["cramp frequency"],
            "limitations": "We followed ringers for one winter only",
            "open_problem": "Longer trials are needed",
            "design": {"quote": "in a randomised trial", "answer": "randomised trial"},
            "sample_size": 214,
            "population": "bell ringers",
            "intervention": "Heated gloves",
            "comparator": "plain gloves",
            "outcome": "cramp frequency",
        },
    ),
)
