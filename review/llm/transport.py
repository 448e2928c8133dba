"""Single HTTP exchanges through the openai SDK. Every failure leaves here as a Fault."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager

import httpx2
import openai
from openai.types import Batch

from review.errors import ModelError
from review.llm import faults
from review.llm.endpoint import Endpoint
from review.llm.faults import Fault, Kind
from review.llm.schema import Json

CONNECT_SECONDS = 4.0
_PLAIN_HEADERS = {
    "host",
    "accept",
    "accept-encoding",
    "content-type",
    "content-length",
    "x-stainless-raw-response",  # the SDK reads this back from its own request
}


class Transport:
    def __init__(self, endpoint: Endpoint, *, timeout: float) -> None:
        self._key = endpoint.key()
        self._trusted = endpoint.trusted
        self._timeout = timeout
        try:
            http = openai.DefaultHttpxClient(
                follow_redirects=False,
                trust_env=not endpoint.local,  # a proxy would carry local requests elsewhere
                event_hooks={"request": [self._withhold_credentials]},
            )
        except (ImportError, OSError, ValueError, httpx2.InvalidURL):
            raise ModelError(
                "The environment's proxy or certificates cannot be used. Check HTTPS_PROXY, "
                "ALL_PROXY and SSL_CERT_FILE; a SOCKS proxy needs `pip install socksio`."
            ) from None
        self._client = openai.OpenAI(
            base_url=endpoint.url,
            api_key=self._key or "unused",  # the SDK insists on one
            max_retries=0,
            timeout=httpx2.Timeout(timeout, connect=CONNECT_SECONDS),
            http_client=http,
        )
        self._completions = self._client.chat.completions.with_streaming_response

    def chat(self, body: Json) -> object:
        """The decoded answer. The SDK's timeout is per read, so a trickle needs a deadline."""
        deadline = time.monotonic() + self._timeout
        rest = {name: value for name, value in body.items() if name not in ("model", "messages")}
        content = b""
        with (
            self._as_faults(),
            self._completions.create(
                model=body["model"], messages=body["messages"], extra_body=rest
            ) as response,
        ):
            for chunk in response.iter_bytes():
                content += chunk
                if time.monotonic() > deadline:
                    raise Fault(Kind.LOST, "the reply took too long")
            return json.loads(content)

    def upload(self, lines: str) -> str:
        file = ("requests.jsonl", lines.encode())
        with self._as_faults():
            return self._client.files.create(file=file, purpose="batch").id

    def download(self, file: str) -> bytes:
        with self._as_faults():
            return self._client.files.content(file).content

    def batch(self, batch: str) -> Batch:
        with self._as_faults():
            return self._client.batches.retrieve(batch)

    def batch_of(self, file: str) -> str:
        """The batch that runs an uploaded file, started now unless it already was."""
        with self._as_faults():
            for batch in self._client.batches.list(limit=100).data:
                if batch.input_file_id == file:
                    return batch.id
            return self._client.batches.create(
                input_file_id=file, endpoint="/v1/chat/completions", completion_window="24h"
            ).id

    def quote(self, fault: Fault) -> str:
        """A server's words, fit to print: one short line, without the key if it was echoed."""
        text = fault.detail
        if self._key and len(self._key) >= 8:  # shorter ones are placeholders such as "ollama"
            text = text.replace(self._key, "[key]")
        text = " ".join("".join(c if c.isprintable() else " " for c in text).split())
        return text if len(text) <= 300 else f"{text[:300]}..."

    def _withhold_credentials(self, request: httpx2.Request) -> None:
        """The SDK adds the environment's organisation, project and headers for any host."""
        for name, value in list(request.headers.items()):
            if value == "Bearer unused" or not (self._trusted or name in _PLAIN_HEADERS):
                del request.headers[name]

    @contextmanager
    def _as_faults(self) -> Iterator[None]:
        try:
            yield
        except openai.APIStatusError as error:
            raise faults.from_reply(error.status_code, error.body, error.response.headers) from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            cause = error.__cause__ or error
            unsent = isinstance(
                cause, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError
            )
            kind = Kind.UNREACHABLE if unsent else Kind.LOST
            raise Fault(kind, str(cause) or type(cause).__name__) from None
        except (json.JSONDecodeError, UnicodeDecodeError):
            raise Fault(Kind.LOST, "the answer was not JSON") from None
