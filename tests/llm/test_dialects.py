"""Request bodies, and stepping down when a server refuses part of one."""

import json
from enum import Enum

import pytest
from pydantic import BaseModel, Field

from review.errors import ModelError
from review.llm import Endpoint
from review.llm.dialect import Dialect
from review.llm.endpoint import OPENAI_URL
from review.llm.schema import strict_schema
from tests.llm.asking import PRICED, ask, echo, numbers, request
from tests.scripted_server import Raw, Says, error


def format_of(body):
    return body.get("response_format", {"type": "text"})["type"]


def test_a_local_body_is_exactly_this(serve, start):
    server = serve()
    ask(start(server))
    assert json.dumps(server.requests[0], separators=(",", ":")) == (
        '{"model":"tiny","messages":[{"role":"system","content":"Repeat the number."},'
        '{"role":"user","content":"Number 0."}],"max_tokens":50,"response_format":'
        '{"type":"json_schema","json_schema":{"name":"Answer","strict":true,"schema":'
        '{"properties":{"text":{"type":"string"}},"required":["text"],"type":"object",'
        '"additionalProperties":false}}},"temperature":0}'
    )


@pytest.mark.parametrize(
    ("url", "extras"),
    [
        (OPENAI_URL, {"max_completion_tokens", "reasoning_effort", "prompt_cache_options"}),
        ("https://openrouter.ai/api/v1", {"max_tokens", "provider"}),
        ("https://models.example/v1", {"max_tokens"}),
    ],
)
def test_hosted_services_get_only_parameters_they_know(url, extras):
    body = Dialect.expected(Endpoint(url), PRICED).body(request(0))
    assert set(body) == {"model", "messages", "response_format"} | extras


def test_openai_parameters_are_given_up_one_by_one():
    dialect = Dialect.expected(Endpoint(OPENAI_URL), PRICED)
    dialect = dialect.without("Unsupported value: 'reasoning_effort' does not support 'none'")
    assert dialect.body(request(0))["reasoning_effort"] == "low"
    dialect = dialect.without("Unrecognized request argument supplied: reasoning_effort")
    dialect = dialect.without("Unknown parameter: 'prompt_cache_options'")
    dialect = dialect.without("max_completion_tokens is too large")
    body = dialect.body(request(0))
    assert list(body) == ["model", "messages", "max_completion_tokens", "response_format"]
    assert body["max_completion_tokens"] == 50


def test_schemas_are_strict():
    class Colour(Enum):
        RED = "red"

    class Part(BaseModel):
        title: str = Field("", max_length=9)
        colour: Colour = Field(description="Of the part.")

    class Whole(BaseModel):
        parts: list[Part] | None = None

    assert strict_schema(Whole, hosted=True)["$defs"]["Part"] == {
        "type": "object",
        "properties": {
            "title": {"type": "string"},
            "colour": {"type": "string", "enum": ["red"], "description": "Of the part."},
        },
        "required": ["title", "colour"],
        "additionalProperties": False,
    }
    assert strict_schema(Whole)["required"] == ["parts"]
    assert strict_schema(Whole)["$defs"]["Part"]["properties"]["title"]["maxLength"] == 9


@pytest.mark.parametrize(("accepted", "steps"), [("json_object", 1), ("text", 2)])
@pytest.mark.parametrize(
    "refusal",
    [
        error(400, "This response_format type is unavailable now"),
        error(404, "No endpoints found that can handle the requested parameters"),
        Raw([{"error": {"message": "Bad request"}}], 400),
    ],
)
def test_the_format_steps_down_once_for_the_run(serve, start, accepted, steps, refusal):
    server = serve(lambda body: echo(body) if format_of(body) == accepted else refusal)
    assert ask(start(server, concurrency=3), 12) == numbers(12)
    assert len(server.requests) <= 12 + 3 * steps
    assert '"required":["text"]' in server.requests[-1]["messages"][0]["content"]

    capable = serve()
    assert ask(start(capable), 12) == numbers(12)
    assert capable.requests == []


@pytest.mark.parametrize(
    ("refused", "complaint"),
    [
        ('"temperature"', "Unsupported value: 'temperature' does not support 0"),
        ('"max_tokens"', "'max_tokens' is not supported. Use 'max_completion_tokens' instead."),
        ('"system"', "System role not supported"),
    ],
)
def test_a_rejected_parameter_is_left_out(serve, start, refused, complaint):
    server = serve(
        lambda body: error(400, complaint) if refused in json.dumps(body) else echo(body)
    )
    assert ask(start(server, concurrency=1), 4) == numbers(4)
    assert len(server.requests) == 5
    assert format_of(server.requests[-1]) == "json_schema"
    assert "Repeat the number" in str(server.requests[-1])


def test_a_server_that_rejects_everything_is_an_error(serve, start):
    server = serve(lambda body: error(400, "Not today"))
    with pytest.raises(ModelError, match="Not today"):
        ask(start(server, concurrency=1), 5)
    assert len(server.requests) == 3


def test_a_reasoning_model_is_given_room(serve, start):
    thinking = Says("", "length", {"reasoning": "Let me see"})
    server = serve(lambda body: echo(body) if body["max_tokens"] > 1000 else thinking)
    assert ask(start(server, concurrency=1), 3) == numbers(3)
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    "overflow",
    [
        error(400, code="context_length_exceeded"),
        Raw({"error": {"code": 400, "message": "", "type": "exceed_context_size_error"}}, 400),
        Says({"text": "a guess"}, usage={"prompt_tokens": 700, "completion_tokens": 5}),
        Says({"text": "a guess"}, usage={"prompt_tokens": 4096, "completion_tokens": 5}),
    ],
)
def test_an_overflow_is_unanswered_until_the_context_is_raised(serve, start, progress, overflow):
    padding = " word" * 5000
    assert ask(start(serve(lambda body: overflow)), 2, padding=padding) == [None, None]
    (warning,) = progress.warnings
    assert "OLLAMA_CONTEXT_LENGTH" in warning
    assert ask(start(serve()), 2, padding=padding) == numbers(2)
