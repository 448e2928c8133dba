"""Where requests and keys go. Other hosts are only ever reasoned about, never contacted."""

import pytest

from review.errors import InputError, ModelError
from review.llm import Endpoint
from review.llm.endpoint import OPENAI_URL
from review.llm.transport import Transport
from tests.llm.asking import ask
from tests.scripted_server import Raw, error

KEY = "sk-invented-0123456789"
LOCAL = "http://127.0.0.1:8000/v1"
OTHER = "https://models.example/v1"


@pytest.fixture
def secrets(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_ORG_ID", "invented-org")
    monkeypatch.setenv("OPENAI_PROJECT_ID", "invented-project")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: invented-token")


@pytest.mark.parametrize(
    ("given", "remembered", "ambient", "url", "key"),
    [
        (None, None, "", OPENAI_URL, KEY),
        (None, None, LOCAL, LOCAL, KEY),
        (OTHER, LOCAL, LOCAL, OTHER, KEY),
        (None, LOCAL, "", LOCAL, None),
        (None, LOCAL, OPENAI_URL, LOCAL, None),
        (None, LOCAL, "http://127.0.0.1:9000/v1", LOCAL, None),
        (None, OTHER, "https://MODELS.example:443/v1/", OTHER, KEY),
        (None, OPENAI_URL, "", OPENAI_URL, KEY),
    ],
)
def test_choice_of_url_and_key(monkeypatch, secrets, given, remembered, ambient, url, key):
    monkeypatch.setenv("OPENAI_BASE_URL", ambient)
    endpoint = Endpoint.choose(given, remembered)
    assert (endpoint.url, endpoint.key()) == (url, key)
    assert Endpoint.choose(endpoint.to_remember or OPENAI_URL, None).url == url


@pytest.mark.parametrize(
    ("remembered", "ambient"),
    [
        (OTHER, ""),
        (OPENAI_URL, LOCAL),
        ("http://models.example/v1", OTHER),
        ("http://api.openai.com/v1", ""),
        ("https://api.openai.com.example/v1", ""),
        ("http://localhost.example/v1", ""),
        ("http://192.168.1.20:8000/v1", ""),
    ],
)
def test_a_host_that_only_the_survey_names_is_refused(monkeypatch, secrets, remembered, ambient):
    monkeypatch.setenv("OPENAI_BASE_URL", ambient)
    with pytest.raises(ModelError, match="repeat --base-url"):
        Endpoint.choose(None, remembered).key()


def test_refusal_comes_before_any_client_exists(monkeypatch, start):
    monkeypatch.setattr("openai.OpenAI", lambda **_: pytest.fail("a client was made"))
    with pytest.raises(ModelError, match="Only review.toml"):
        ask(start(Endpoint.choose(None, OTHER)))
    with pytest.raises(ModelError, match="OPENAI_API_KEY is not set"):
        ask(start(Endpoint.choose(None, None)))


@pytest.mark.parametrize(
    "url",
    [
        "https://me:secret@models.example/v1",
        "https://models.example/v1?key=secret",
        "localhost:11434",
        "ftp://models.example",
        "http://models.example:99999",
        "http://[1.2]/v1",
        "http://models.example\\secret",
    ],
)
def test_bad_urls_are_refused_without_being_repeated(url):
    with pytest.raises(InputError, match="--base-url") as raised:
        Endpoint.choose(url, None)
    assert "secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("http://localhost:11434", "http://localhost:11434/v1"),
        ("HTTP://localhost:11434/v1/chat/completions", "HTTP://localhost:11434/v1"),
        ("https://mine.openai.azure.com/", "https://mine.openai.azure.com/openai/v1"),
        ("https://models.example", "https://models.example"),
    ],
)
def test_common_slips_are_put_right(typed, url):
    assert Endpoint.choose(typed, None).url == url


@pytest.mark.parametrize(
    ("url", "model", "small"),
    [
        (LOCAL, "smollm2-1.7b", True),
        (LOCAL, "mystery", True),
        (LOCAL, "gpt-j-6b", True),
        ("http://[::1]:8000/v1", "llama3.1:8b-4bit", True),
        ("http://10.0.0.7/v1", "gemma3:12b", True),
        ("http://gpu-box:8000/v1", "phi4", True),
        (LOCAL, "gpt-6-luna", False),
        (LOCAL, "anthropic/claude-sonnet", False),
        (LOCAL, "gpt-oss:20b", False),
        (LOCAL, "Qwen/Qwen3-30B-A3B", False),
        (LOCAL, "mixtral:8x7b", False),
        (OTHER, "llama3.1:8b", False),
    ],
)
def test_which_models_are_small(start, url, model, small):
    assert start(Endpoint(url)).model(model).small is small
    assert start(Endpoint(url), small=not small).model(model).small is not small


def test_a_named_server_gets_the_credentials(serve, start, secrets):
    server = serve()
    ask(start(server))
    assert server.headers[0]["authorization"] == f"Bearer {KEY}"
    assert server.headers[0]["x-token"] == "invented-token"


def test_a_remembered_loopback_server_gets_none(serve, start, secrets):
    server = serve()
    assert ask(start(Endpoint.choose(None, server.url))) == ["0"]
    assert "invented" not in str(server.headers)
    assert "authorization" not in server.headers[0]


def test_an_echoed_key_is_not_printed(serve, start, secrets):
    with pytest.raises(ModelError, match="OPENAI_API_KEY") as raised:
        ask(start(serve(lambda body: error(401, f"Incorrect key:\n{KEY}\x1b[0m"))))
    assert KEY not in str(raised.value)
    assert str(raised.value).isprintable()


def test_redirects_are_not_followed(serve, start):
    elsewhere = serve()
    server = serve(lambda body: Raw("", 307, {"Location": f"{elsewhere.url}/chat/completions"}))
    with pytest.raises(ModelError, match="redirects"):
        ask(start(server))
    assert elsewhere.requests == []


def test_local_requests_bypass_a_proxy(monkeypatch, serve, start):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", serve(lambda body: error(403)).url.removesuffix("/v1"))
    assert ask(start(serve())) == ["0"]


def test_an_unusable_proxy_setting_is_explained(monkeypatch):
    monkeypatch.setenv("https_proxy", "gopher://127.0.0.1")
    with pytest.raises(ModelError, match="HTTPS_PROXY"):
        Transport(Endpoint(OTHER), timeout=1)
