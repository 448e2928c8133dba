"""The body of a request, and how it changes when a server refuses part of it."""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal

from review.llm import names
from review.llm.endpoint import Endpoint
from review.llm.request import Request
from review.llm.schema import Json, compact, strict_schema

_HOSTED_THINKING = 2048
_MOST_THINKING = 8192
_ABOUT_FORMAT = re.compile(r"response.?format|schema|json|grammar|structured|requested parameters")


@dataclass(frozen=True)
class Dialect:
    model: str
    hosted: bool  # a paid service, perhaps behind a local gateway
    format: Literal["json_schema", "json_object", "text"] = "json_schema"
    limit: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    limit_swapped: bool = False
    thinking: int = 0  # tokens allowed for reasoning, on top of the visible reply
    effort: Literal["none", "low"] | None = None  # the least reasoning that the model accepts
    system_role: bool = True
    extras: tuple[tuple[str, Any], ...] = ()  # parameters that a request can do without

    @classmethod
    def expected(cls, endpoint: Endpoint, model: str) -> "Dialect":
        """The best first guess."""
        if endpoint.local and not names.is_hosted(model):
            return cls(model, hosted=False, extras=(("temperature", 0),))
        dialect = cls(model, hosted=True, thinking=_HOSTED_THINKING)
        if endpoint.host == "openrouter.ai":
            return replace(dialect, extras=(("provider", {"require_parameters": True}),))
        if endpoint.openai or endpoint.azure:
            dialect = replace(dialect, limit="max_completion_tokens")
            if names.is_openai(model):
                # Requests share too short a prefix to be read from the service's prompt
                # cache, so this declines to pay the surcharge for writing to it.
                uncached = ("prompt_cache_options", {"mode": "explicit"})
                return replace(dialect, effort="none", extras=(uncached,))
        return dialect

    def body(self, request: Request[Any], *, fresh: bool = False) -> Json:
        schema = strict_schema(request.reply, hosted=self.hosted)
        messages = [{"role": role, "content": text} for role, text in request.messages]
        if self.format != "json_schema":
            shape = f"\n\nReply with one JSON object that follows this schema:\n{compact(schema)}"
            messages[0]["content"] += shape
        if not self.system_role and messages[0]["role"] == "system":
            system = messages.pop(0)
            messages[0]["content"] = f"{system['content']}\n\n{messages[0]['content']}"

        body: Json = {"model": self.model, "messages": messages}
        body[self.limit] = request.max_tokens + self.thinking
        if self.format == "json_schema":
            name = re.sub(r"[^A-Za-z0-9_-]", "_", request.reply.__name__)[:64]
            wrapped = {"name": name, "strict": True, "schema": schema}
            body["response_format"] = {"type": "json_schema", "json_schema": wrapped}
        elif self.format == "json_object":
            body["response_format"] = {"type": "json_object"}
        if self.effort:
            # Extraction is most of the bill, and is copying more than thinking.
            body["reasoning_effort"] = self.effort if request.stage == "extract" else "low"
        body.update(self.extras)
        if fresh:
            body.pop("temperature", None)
        return body

    def without(self, complaint: str) -> "Dialect | None":
        """Without what a server's complaint names; None if it names nothing that can go."""
        complaint = complaint.lower()
        kept = tuple(
            (name, value)
            for name, value in self.extras
            if name not in complaint or name == "provider"  # OpenRouter's word for everything
        )
        if kept != self.extras:
            return replace(self, extras=kept)
        if self.effort and "reasoning" in complaint:
            return replace(self, effort="low" if self.effort == "none" else None)
        if self.limit in complaint:
            if self.thinking and re.search(r"too large|at most|less than|range|<=", complaint):
                return replace(self, thinking=0)
            if not self.limit_swapped:
                other = "max_completion_tokens" if self.limit == "max_tokens" else "max_tokens"
                return replace(self, limit=other, limit_swapped=True)  # type: ignore[arg-type]
        if self.system_role and re.search(r"\bsystem\b|developer instruction", complaint):
            return replace(self, system_role=False)
        return self.plainer() if _ABOUT_FORMAT.search(complaint) else None

    def plainer(self) -> "Dialect | None":
        if self.format == "text":
            return None
        return replace(self, format="json_object" if self.format == "json_schema" else "text")

    def roomier(self) -> "Dialect | None":
        """For a model that spent its allowance on reasoning."""
        if self.thinking >= _MOST_THINKING:
            return None
        return replace(self, thinking=_MOST_THINKING if self.thinking else _HOSTED_THINKING)
