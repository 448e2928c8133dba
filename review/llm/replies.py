"""From a server's answer to a typed reply, or to what is wrong with it."""

import json
import re
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from review.llm import faults
from review.llm.faults import Fault, Kind
from review.llm.request import Reply

_FENCE = re.compile(r"^\s*```(?:json)?\s*(?=\{)", re.I | re.M)
_THINKING = re.compile(r"\s*<think(ing)?>")
_THOUGHT = re.compile(r"</think(?:ing)?>")


@dataclass(frozen=True)
class Tokens:
    input: int
    output: int
    cache_read: int = 0  # both are part of `input`
    cache_write: int = 0


@dataclass(frozen=True)
class Completion:
    text: str
    cut_off: bool = False
    reasoned: bool = False
    tokens: Tokens | None = None


class InvalidReply(Exception):
    """Its message is shown to the model in the repair."""


def read_completion(body: Any) -> Completion:
    """Raises Fault for anything that is not a finished chat completion."""
    try:
        if body.get("error"):
            raise faults.from_reply(200, body)
        choice = body["choices"][0]
        if choice.get("error") or choice.get("finish_reason") == "error":
            raise faults.from_reply(200, choice.get("error") or "the model failed mid-reply")
        message = choice["message"]
        text = message.get("content") or ""
        if isinstance(text, list):
            text = "".join(part.get("text", "") for part in text)
        cut_off = choice.get("finish_reason") == "length"
        reasoning = message.get("reasoning_content") or message.get("reasoning") or ""
        if not text.strip() and not cut_off:
            text = reasoning  # LM Studio can put the whole reply there
        usage = body.get("usage")
        hidden = _count(usage, "completion_tokens_details", "reasoning_tokens")
        return Completion(
            text.encode(errors="replace").decode(),  # JSON can carry half a surrogate pair
            cut_off=cut_off,
            reasoned=bool(reasoning or hidden or _THINKING.match(text)),
            tokens=_tokens(usage),
        )
    except (AttributeError, LookupError, TypeError):
        raise Fault(Kind.LOST, "the answer was not a chat completion") from None


def _tokens(usage: object) -> Tokens | None:
    sent = _count(usage, "prompt_tokens")
    if not sent:
        return None
    # Some services leave reasoning out of the completion's count, but not out of the total.
    written = max(_count(usage, "completion_tokens"), _count(usage, "total_tokens") - sent)
    read = min(sent, _count(usage, "prompt_tokens_details", "cached_tokens"))
    stored = min(sent - read, _count(usage, "prompt_tokens_details", "cache_write_tokens"))
    return Tokens(sent, written, read, stored)


def _count(value: object, *path: str) -> int:
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return max(value, 0) if isinstance(value, int) else 0


def parse(text: str, reply: type[Reply]) -> Reply:
    """The reply in the text, behind any reasoning, preamble or code fence."""
    if not text.lstrip().startswith("{"):  # inside an object, tags and fences are just text
        *reasoning, text = _THOUGHT.split(text, maxsplit=1)
        if not reasoning and _THINKING.match(text):
            raise InvalidReply("it never got past its reasoning")
        text = _FENCE.split(text, maxsplit=1)[-1]
    try:
        value, _ = json.JSONDecoder(strict=False).raw_decode(text, text.index("{"))
    except (ValueError, RecursionError):
        raise InvalidReply("it held no complete JSON object") from None
    try:
        return reply.model_validate_json(json.dumps(value))
    except ValidationError as error:
        problems = [
            f"{'.'.join(map(str, problem['loc'])) or 'the object'}: {problem['msg']}"
            for problem in error.errors()[:5]
        ]
        raise InvalidReply("; ".join(problems)) from None
