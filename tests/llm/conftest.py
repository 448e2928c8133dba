import os
from contextlib import ExitStack

import pytest

from review.llm import Endpoint, Session, service
from review.resources import Templates
from tests.llm.asking import Listener, echo
from tests.scripted_server import ScriptedServer


@pytest.fixture(autouse=True)
def clean_environment_and_short_waits(monkeypatch):
    for name in list(os.environ):
        if name.startswith("OPENAI_"):
            monkeypatch.delenv(name)
    monkeypatch.setattr(service, "FIRST_WAIT", 0.0001)


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda reply=echo, **options: stack.enter_context(ScriptedServer(reply, **options))


@pytest.fixture
def progress():
    return Listener()


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "survey" / ".cache"


@pytest.fixture
def start(cache, progress):
    """Starts a session, as a new command would, on a server or an endpoint."""

    def start(where, **options):
        endpoint = where if isinstance(where, Endpoint) else Endpoint.choose(where.url, None)
        prompts = Templates("prompts")
        return Session(endpoint, cache=cache, prompts=prompts, progress=progress, **options)

    return start
