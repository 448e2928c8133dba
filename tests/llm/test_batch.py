"""The Batch API and batch files, against the scripted server."""

import json

import pytest

from review.errors import InputError, ModelError
from review.llm import Batch, BatchPending, batch_files
from tests.llm.asking import PRICED, ask, echo, number_in, numbers, request
from tests.scripted_server import DROP, error

SUBMIT = Batch(submit=True)


@pytest.fixture
def build(start):
    return lambda server, batch=SUBMIT, **options: ask(
        start(server, batch=batch, **options), 6, model=PRICED
    )


@pytest.fixture
def submitted(serve, build):
    server = serve()
    with pytest.raises(BatchPending, match="Submitted 5 requests as batch_1"):
        build(server)
    return server


def test_submit_leave_and_collect(submitted, start, build):
    for options in (SUBMIT, None):
        with pytest.raises(BatchPending, match="batch_1 is in progress"):
            build(submitted, options)
    submitted.finish_batches()
    session = start(submitted, batch=SUBMIT)
    assert ask(session, 6, model=PRICED) == build(submitted) == numbers(6)
    assert (len(submitted.batches), len(submitted.requests)) == (1, 1)
    assert (session.usage()[0].requests, session.usage()[0].cached) == (5, 1)

    follow_up = session.model(PRICED).ask([request(8), request(9)], "Asking again")
    assert [reply.text for reply in follow_up] == ["8", "9"]


def test_other_stages_are_sent_directly(serve, start):
    assert ask(start(serve(), batch=SUBMIT), 3, stage="write") == numbers(3)


def test_failed_and_invalid_lines_are_asked_directly(submitted, build):
    submitted.reply = lambda body: {2: error(500), 3: "No."}.get(number_in(body), echo(body))
    submitted.finish_batches()
    submitted.reply = echo
    assert build(submitted) == numbers(6)
    assert sorted(number_in(body) for body in submitted.requests) == [0, 2, 3]


@pytest.mark.parametrize("status", ["expired", "cancelled"])
def test_only_the_rest_of_an_unfinished_batch_is_submitted_again(submitted, build, status):
    submitted.finish_batches(status, answered=2)
    with pytest.raises(BatchPending, match="Submitted 2 requests as batch_2"):
        build(submitted)
    submitted.finish_batches()
    assert build(submitted) == numbers(6)
    assert len(submitted.usage) == 6


def test_a_failed_batch_gives_its_reason_once(submitted, build):
    submitted.finish_batches("failed")
    with pytest.raises(ModelError, match="token limit"):
        build(submitted)
    assert build(submitted, None) == numbers(6)


def test_results_that_the_service_has_deleted_are_asked_again(submitted, build):
    submitted.finish_batches()
    submitted.files.clear()
    assert build(submitted) == numbers(6)


def test_a_batch_is_not_forgotten_at_another_server(submitted, serve, build):
    with pytest.raises(ModelError, match="does not know batch_1"):
        build(serve())
    submitted.finish_batches()
    assert build(submitted) == numbers(6)


def test_a_lost_confirmation_does_not_start_a_second_batch(serve, build):
    server = serve()
    route = server.route

    def forgetful(method, path, *rest):
        answer = route(method, path, *rest)
        return DROP if "batches" in path and server.batches else answer

    server.route = forgetful
    with pytest.raises(ModelError):
        build(server)
    server.route = route
    with pytest.raises(BatchPending, match="batch_1 is in progress"):
        build(server)
    assert len(server.batches) == 1


def test_a_batch_over_budget_is_not_submitted(serve, build):
    server = serve()
    with pytest.raises(ModelError, match="a batch of 5 requests could cost"):
        build(server, max_cost=0.002)
    assert server.files == {}


def test_a_large_job_is_split(monkeypatch, serve, build):
    monkeypatch.setattr(batch_files, "MOST_REQUESTS", 2)
    server = serve()
    with pytest.raises(BatchPending, match="batch_1, batch_2, batch_3"):
        build(server)
    server.finish_batches()
    assert build(server) == numbers(6)


def test_through_files_with_a_runner_that_died_halfway(serve, build, tmp_path):
    server = serve()
    requests, results = tmp_path / "requests.jsonl", tmp_path / "results.jsonl"
    with pytest.raises(BatchPending, match="vllm run-batch"):
        build(server, Batch(write_to=requests))
    first = json.loads(requests.read_text().splitlines()[0])
    assert list(first) == ["custom_id", "method", "url", "body"]

    lines = server.run_batch_file(requests.read_bytes()).splitlines(keepends=True)
    results.write_bytes(b"".join(lines[:4]) + lines[4][:30])
    with pytest.raises(BatchPending, match="no result for 2 of 6"):
        build(server, Batch(read_from=results))
    with pytest.raises(BatchPending, match="Wrote 2 requests"):
        build(server, Batch(write_to=requests))
    results.write_bytes(server.run_batch_file(requests.read_bytes()))
    assert build(server, Batch(read_from=results)) == numbers(6)
    assert server.requests == []


@pytest.mark.parametrize("content", [None, b"\xff\x00", b'{"custom_id": "a", "body": {}}'])
def test_a_wrong_results_file_is_refused(serve, build, tmp_path, content):
    results = tmp_path / "results.jsonl"
    if content:
        results.write_bytes(content)
    with pytest.raises(InputError, match="--batch-in"):
        build(serve(), Batch(read_from=results))
