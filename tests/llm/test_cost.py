"""Usage, dry runs and the budget."""

import pytest

from review.errors import InputError, ModelError
from review.llm import DEFAULT_MODEL, Batch, Endpoint, ledger
from review.llm.endpoint import OPENAI_URL
from review.llm.prices import Prices
from review.llm.replies import Tokens
from tests.llm.asking import PRICED, Answer, ask, echo, numbers
from tests.scripted_server import DROP, Says

PRICES = Prices(Endpoint(OPENAI_URL), PRICED)


def greedy(body):
    """Uses every token that it is allowed."""
    return Says(echo(body), usage={"prompt_tokens": 60, "completion_tokens": body["max_tokens"]})


def bill(server):
    return sum(PRICES.of(Tokens(u["prompt_tokens"], u["completion_tokens"])) for u in server.usage)


def test_usage_is_the_servers_own_by_stage(serve, start):
    server = serve()
    session = start(server)
    ask(session, 2, model=PRICED, stage="write", padding="!")
    ask(session, 3, model=PRICED)
    usage = session.usage()
    assert [(u.stage, u.requests) for u in usage] == [("extract", 3), ("write", 2)]
    assert sum(u.input_tokens for u in usage) == sum(u["prompt_tokens"] for u in server.usage)
    assert sum(u.cost for u in usage) == pytest.approx(bill(server))


def test_prices_come_from_the_right_seller():
    used = Tokens(1000, 100)
    assert Prices(Endpoint(OPENAI_URL), DEFAULT_MODEL).of(used) > 0
    assert PRICES.of(used, batch=True) == pytest.approx(PRICES.of(used) / 2)
    assert PRICES.of(Tokens(1000, 100, cache_read=900)) < PRICES.of(used)
    assert Prices(Endpoint("http://localhost/v1"), "deepseek-r1:8b").of(used) is None
    assert Prices(Endpoint("https://models.example/v1"), "mystery").of(used) is None


def test_the_budget_holds_with_requests_in_flight_and_the_run_resumes(serve, start):
    server = serve(greedy, latency=0.02)
    with pytest.raises(ModelError, match="higher --max-cost"):
        ask(start(server, concurrency=16, max_cost=0.005), 20, model=PRICED)
    assert 0.003 < bill(server) <= 0.005
    assert ask(start(server, concurrency=16, max_cost=1), 20, model=PRICED) == numbers(20)
    assert len(server.requests) == 20


def test_a_tight_budget_waits_for_real_costs_instead_of_stopping(serve, start):
    assert ask(start(serve(), concurrency=8, max_cost=0.002), 20, model=PRICED) == numbers(20)


@pytest.mark.parametrize("reply", [lambda body: DROP, lambda body: Says(echo(body), usage=None)])
def test_a_request_with_an_unknown_bill_counts_in_full(serve, start, reply):
    server = serve(reply)
    with pytest.raises(ModelError, match="budget"):
        ask(start(server, max_cost=0.003), 20, model=PRICED)
    assert len(server.requests) == 2


def test_there_is_a_default_budget(monkeypatch, serve, start):
    monkeypatch.setattr(ledger, "DEFAULT_MAX_COST", 0.0)
    server = serve()
    with pytest.raises(ModelError, match="budget"):
        ask(start(server), model=PRICED)
    assert server.requests == []


def test_an_unknown_price_is_called_unknown(serve, start, progress):
    server = serve()
    with pytest.raises(ModelError, match="unknown, so --max-cost cannot"):
        ask(start(server, max_cost=1), model="gpt-9-unheard-of")
    assert server.requests == []
    session = start(server)
    ask(session, 2, model="gpt-9-unheard-of")
    assert session.usage()[0].cost is None
    assert len(progress.warnings) == 1


@pytest.mark.parametrize(
    "option", [{"max_cost": -1}, {"max_cost": float("nan")}, {"concurrency": 0}]
)
def test_impossible_limits_are_refused(start, option):
    with pytest.raises(InputError):
        start(Endpoint(OPENAI_URL), **option)


def test_a_dry_run_needs_no_key_and_leaves_no_trace(monkeypatch, start, cache):
    monkeypatch.setattr("openai.OpenAI", lambda **_: pytest.fail("a client was made"))
    plain = start(Endpoint(OPENAI_URL), dry_run=True, max_cost=0)
    assert ask(plain, 2, model=PRICED, stand_in=lambda: Answer(text="likely")) == ["likely"] * 2
    batched = start(Endpoint(OPENAI_URL), dry_run=True, batch=Batch(submit=True))
    ask(batched, 2, model=PRICED, stand_in=lambda: Answer(text="likely"))
    assert batched.usage()[0].cost == pytest.approx(plain.usage()[0].cost / 2)
    assert plain.usage()[0].cost > 0
    assert not cache.parent.exists()


def test_a_dry_run_uses_the_cache(serve, start):
    server = serve()
    ask(start(server), 2)
    session = start(server, dry_run=True)
    assert ask(session, 3) == ["0", "1", None]
    (usage,) = session.usage()
    assert (usage.requests, usage.cached, usage.output_tokens) == (1, 2, 25)
    assert len(server.requests) == 2
