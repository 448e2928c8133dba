"""Token counts without a tokenizer, which would be a download and fit one model only."""

import re

from review.llm.schema import Json, compact

# About one token each: part of a word, a few digits or marks, a line break, any other character.
_PIECE = re.compile(r"[A-Z]?[a-z]{1,9}|[A-Z]{1,2}|\d{1,2}|[!-/:-@\[-`{-~]{1,3}|\n+|\S")
_PER_MESSAGE = 6  # the role and its delimiters
_SHORTEST_CONTEXT = 2048  # that servers come with
_LEAST_CREDIBLE = 200  # a lower count for a long request is a placeholder


def estimate(text: str) -> int:
    return len(_PIECE.findall(text))


def estimate_input(body: Json, *, hosted: bool) -> int:
    """Hosted services show the schema to the model; local servers only enforce it."""
    tokens = sum(estimate(message["content"]) + _PER_MESSAGE for message in body["messages"])
    if hosted and "response_format" in body:
        tokens += estimate(compact(body["response_format"]))
    return tokens


def most_input(body: Json) -> int:
    """A bound that holds for any tokenizer: no token is shorter than a byte."""
    return len(compact(body).encode())


def most_output(body: Json) -> int:
    return int(body.get("max_tokens") or body["max_completion_tokens"])


def was_truncated(body: Json, reported: int) -> bool:
    """Whether a server read less than it was sent, as Ollama does without saying so.

    It drops the earlier messages, which shows as a low count, and then cuts what is left to
    exactly its context, which shows as a round one.
    """
    sent = estimate_input(body, hosted=False)
    if sent < 0.85 * _SHORTEST_CONTEXT or reported < _LEAST_CREDIBLE:
        return False
    return reported < 0.7 * sent or (reported >= _SHORTEST_CONTEXT and reported % 1024 == 0)
