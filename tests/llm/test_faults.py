"""Outages, rate limits and interruptions, through the real SDK."""

import random
import signal
import socket
import subprocess
import sys
import threading
import time
from email.utils import formatdate
from pathlib import Path

import pytest

from review.errors import ModelError
from review.llm import Endpoint, faults, service
from review.llm.workers import Throttle
from tests.llm.asking import ask, echo, in_turn, number_in, numbers
from tests.scripted_server import DROP, Raw, Says, error

PASSING = [
    error(429),
    error(500),
    DROP,
    error(200, "Provider returned error", code=502),
    Says("", "error"),
    Raw(""),
    Raw("<html>Gateway</html>"),
    Raw({"choices": None}),
]

COMMAND = """
import signal, sys
from pathlib import Path
from review.llm import Endpoint, Session
from review.progress import Progress
from review.resources import Templates
from tests.llm.asking import ask
signal.signal(signal.SIGINT, signal.default_int_handler)
_, url, cache, model = sys.argv
prompts = Templates("prompts")
session = Session(Endpoint(url), cache=Path(cache), prompts=prompts, progress=Progress())
ask(session, 8, model=model)
print([name for name in ("openai", "genai_prices") if name in sys.modules])
"""


def run_command(url, cache, model="tiny"):
    return subprocess.Popen(
        [sys.executable, "-c", COMMAND, url, cache, model],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )


def test_a_stormy_run_gives_the_replies_of_a_calm_one(serve, start):
    dice = [random.Random(number) for number in range(60)]

    def stormy(body):
        die = dice[number_in(body)]
        return die.choice(PASSING) if die.random() < 0.25 else echo(body)

    server = serve(stormy)
    assert ask(start(server, concurrency=8), 60) == numbers(60)
    assert len(server.requests) > 70
    assert all(len(body["messages"]) == 2 for body in server.requests)


@pytest.mark.parametrize("fault", PASSING)
def test_an_outage_is_an_error_after_one_layer_of_retries(serve, start, fault):
    server = serve(lambda body: fault if number_in(body) else echo(body))
    with pytest.raises(ModelError, match="run the command again"):
        ask(start(server, concurrency=1), 5)
    assert len(server.requests) == 1 + service.ATTEMPTS


@pytest.mark.parametrize(
    ("fault", "fix"),
    [
        (error(401), "OPENAI_API_KEY"),
        (Raw([{"error": {"message": "API key not valid."}}], 400), "OPENAI_API_KEY"),
        (error(404, "model 'tiny' not found"), "--model"),
        (error(429, code="insufficient_quota"), "credit"),
        (error(429, code="project_spend_limit_exceeded"), "credit"),
        (error(200, code=402), "credit"),
        (error(429, headers={"Retry-After": 3600}), "in 3600 s"),
    ],
)
def test_what_cannot_pass_stops_at_once(serve, start, cache, fault, fix):
    server = serve(lambda body: fault)
    with pytest.raises(ModelError, match=fix):
        ask(start(server, concurrency=1), 5)
    assert len(server.requests) == 1
    assert not cache.parent.exists()


def test_an_unreachable_server_is_one_line(start):
    with socket.socket() as unserved:
        unserved.bind(("127.0.0.1", 0))
        with pytest.raises(ModelError, match=r"^Cannot reach .* Start the server.*\Z"):
            ask(start(Endpoint(f"http://127.0.0.1:{unserved.getsockname()[1]}/v1")))


def test_a_trickling_reply_is_given_up(monkeypatch, serve, start):
    monkeypatch.setattr(service, "LOCAL_TIMEOUT", 0.2)
    server = serve(in_turn(Raw(" " * 100_000, trickle=0.01)))
    assert ask(start(server, concurrency=1)) == ["0"]


def test_retry_after_is_honoured(serve, start):
    server = serve(in_turn(error(429, headers={"Retry-After": "0.2"})))
    assert ask(start(server)) == ["0"]
    assert server.served[1][0] - server.served[0][1] >= 0.2


def test_the_forms_of_retry_after():
    def wait(headers):
        return faults.from_reply(429, None, headers).wait

    assert wait({"retry-after-ms": "1500", "retry-after": "9"}) == 1.5
    assert 3500 < wait({"retry-after": formatdate(time.time() + 3600, usegmt=True)}) <= 3600
    assert wait({"retry-after": "soon"}) is None


def test_concurrency_halves_once_for_a_burst_and_recovers():
    throttle = Throttle(8)
    sent_at = time.monotonic()
    for _ in range(8):
        throttle.slow_down(sent_at, 0)
    assert throttle.allowed == 4
    for _ in range(30):
        throttle.speed_up()
    assert throttle.allowed == 8


def test_a_server_with_room_for_two_is_not_hammered(serve, start):
    room = threading.Semaphore(2)

    def reply(body):
        if not room.acquire(blocking=False):
            return error(429)
        time.sleep(0.01)
        room.release()
        return echo(body)

    server = serve(reply)
    assert ask(start(server, concurrency=16), 40) == numbers(40)
    assert len(server.requests) < 80


def test_replies_in_flight_at_a_failure_are_kept(serve, start):
    both_arrived = threading.Barrier(2)

    def reply(body):
        both_arrived.wait(10)
        time.sleep(0.05 * number_in(body))
        return echo(body) if number_in(body) else error(402)

    with pytest.raises(ModelError):
        ask(start(serve(reply)), 2)
    server = serve()
    assert ask(start(server), 2) == numbers(2)
    assert [number_in(body) for body in server.requests] == [0]


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("interruption", ["SIGINT", "SIGKILL"])
def test_an_interrupted_run_repeats_only_what_was_in_flight(serve, start, cache, interruption):
    stuck, release = threading.Semaphore(0), threading.Event()

    def reply(body):
        if number_in(body) >= 5:
            stuck.release()
            release.wait(60)
        return echo(body)

    with run_command(serve(reply).url, cache) as command:
        assert stuck.acquire(timeout=30) and stuck.acquire(timeout=30)
        command.send_signal(getattr(signal, interruption))
        assert command.wait(20) != 0
    release.set()
    server = serve()
    assert ask(start(server), 8) == numbers(8)
    assert sorted(number_in(body) for body in server.requests) == [5, 6, 7]


def test_a_cached_run_loads_neither_the_sdk_nor_prices(serve, start, cache):
    server = serve()
    ask(start(server), 8, model="gpt-6-luna")
    assert run_command(server.url, cache, "gpt-6-luna").communicate()[0] == "[]\n"


def test_slow_failures_are_not_retried_all_night(monkeypatch, serve, start):
    monkeypatch.setattr(service, "PATIENCE", 0.0)
    server = serve(lambda body: DROP)
    with pytest.raises(ModelError, match="keeps failing"):
        ask(start(server))
    assert len(server.requests) == 2
