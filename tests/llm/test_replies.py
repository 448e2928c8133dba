"""Odd replies, the one repair, and the cache."""

import asyncio
import errno
import json
import shutil
from pathlib import Path

import pytest
import vcr

from review.errors import InputError
from review.llm import StageUsage
from tests.llm.asking import ask, echo, in_turn, numbers, request
from tests.scripted_server import Says, error

GOOD = '{"text": "yes"}'


@pytest.mark.parametrize(
    "answer",
    [
        f"```json\n{GOOD}\n```",
        f"Here is the {{object}}:\n```\n{GOOD}\n```\nAnything else?",
        f'<think>Perhaps {{"text": "no"}}</think>\n{GOOD}',
        f'Perhaps {{"text": "no"}}</think>{GOOD}',
        Says("", message={"reasoning_content": GOOD}),
        Says(None, message={"content": [{"type": "text", "text": GOOD}]}),
        Says(GOOD + "\n" * 30, "length"),
        Says(GOOD, usage=None),
    ],
)
def test_wrapped_replies_need_no_repair(serve, start, answer):
    session = start(serve(in_turn(answer)))
    assert ask(session) == ["yes"]
    assert session.usage()[0].input_tokens > 0


def test_tags_and_fences_inside_a_value_stay(serve, start):
    text = "<think> and </think> and ```json {}```"
    assert ask(start(serve(in_turn({"text": text})))) == [text]


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ("No.", "no complete JSON"),
        ({"text": 3}, "text: Input should be a valid string"),
        ('{"text": "\\ud83d"}', "Invalid JSON"),
        ("\ud83d", "no complete JSON"),
        (f"<think>{GOOD}", "reasoning"),
        (Says('{"text": "and so on, and', "length"), "cut off"),
        (Says(None, message={"refusal": "I cannot help."}), "no complete JSON"),
        (Says(None, "content_filter"), "no complete JSON"),
        (error(400, code="json_validate_failed"), "no complete JSON"),
    ],
)
def test_an_invalid_reply_is_repaired(serve, start, answer, told):
    server = serve(in_turn(answer))
    assert ask(start(server)) == ["0"]
    repair = server.requests[1]["messages"]
    assert [message["role"] for message in repair] == ["system", "user", "assistant", "user"]
    assert told in repair[-1]["content"]


def test_there_is_one_repair_and_its_failure_is_cached(serve, start):
    server = serve(lambda body: "No.")
    assert ask(start(server)) == ask(start(server)) == [None]
    assert len(server.requests) == 2


def test_the_cache_outlives_a_change_of_port_but_not_of_model(serve, start):
    assert ask(start(serve()), 3) == numbers(3)
    server = serve()
    session = start(server)
    assert ask(session, 3) == numbers(3)
    assert session.usage() == (StageUsage("extract", cached=3),)
    assert server.requests == []
    ask(session, 3, model="other")
    assert len(server.requests) == 3


def test_equal_requests_are_sent_once(serve, start):
    server = serve()
    replies = start(server).model("tiny").ask([request(1), request(2), request(1)], "Asking")
    assert [reply.text for reply in replies] == ["1", "2", "1"]
    assert len(server.requests) == 2


def test_a_fresh_model_asks_again_and_its_reply_is_kept(serve, start):
    server = serve(in_turn({"text": "old"}, {"text": "new"}))
    assert ask(start(server)) == ["old"]
    assert ask(start(server), fresh=True) == ask(start(server)) == ["new"]
    assert [body.get("temperature") for body in server.requests] == [0, None]


@pytest.mark.parametrize(
    "damage",
    [
        lambda entry: b"",
        lambda entry: entry[:20],
        lambda entry: b"\xff\x00",
        lambda entry: b"[]",
        lambda entry: json.dumps(json.loads(entry) | {"text": GOOD}).encode(),
    ],
)
def test_a_damaged_entry_is_fetched_again(serve, start, cache, damage):
    server = serve()
    ask(start(server))
    (entry,) = cache.glob("replies/*")
    entry.write_bytes(damage(entry.read_bytes()))
    assert ask(start(server)) == ["0"]
    assert len(server.requests) == 2


def test_a_full_disk_stops_the_run_clearly(monkeypatch, serve, start, cache):
    def fill(path, content):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill)
    server = serve()
    with pytest.raises(InputError, match="No space left on device. Free some space"):
        ask(start(server, concurrency=1), 5)
    assert len(server.requests) == 1
    assert list(cache.iterdir()) == []


def test_it_works_inside_an_event_loop(serve, start):
    async def notebook_cell():
        return ask(start(serve(echo)), 2)

    assert asyncio.run(notebook_cell()) == numbers(2)


def test_concurrent_requests_can_be_recorded_and_replayed(serve, start, cache, tmp_path):
    server = serve()
    for mode in ("once", "none"):
        with vcr.use_cassette(tmp_path / "scripted.yaml", record_mode=mode, match_on=["raw_body"]):
            assert ask(start(server, concurrency=4), 8) == numbers(8)
        shutil.rmtree(cache)
    assert len(server.requests) == 8
