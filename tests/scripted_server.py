"""A loopback server that speaks the OpenAI protocol and says what a test tells it to.

    with ScriptedServer(lambda body: {"answer": "yes"}) as server:
        ...  # use server.url as the base URL, then look at server.requests

`reply(body)` returns the content (a dict or a string), a `Says`, a `Raw`, an `error(...)` or DROP.
"""

import json
import re
import threading
import time
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from email.parser import BytesParser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DROP = object()  # closes the connection without an answer


@dataclass
class Raw:
    """A whole HTTP answer. With `trickle`, that many seconds pass after each byte."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)
    trickle: float = 0


@dataclass
class Says:
    """A completion with more than content. `usage=None` leaves the usage out."""

    content: object
    finish_reason: str = "stop"
    message: dict = field(default_factory=dict)
    usage: object = "counted"


def error(status, message="scripted failure", *, code=None, headers=None):
    """An error in OpenAI's form; with status 200, an error inside a success."""
    return Raw({"error": {"message": message, "code": code}}, status, headers or {})


def schema_of(body):
    """The JSON schema that a request asks for, if any."""
    return body.get("response_format", {}).get("json_schema", {}).get("schema")


def count_tokens(text):
    """A rule of thumb, unlike the client's: a little over one for each word or run of marks."""
    return round(1.15 * len(re.findall(r"\w+|[^\w\s]+", text)))


def completion(body, says):
    """As in life, only hosted models count the schema as input."""
    content = says.content
    if not isinstance(content, str | None):
        content = json.dumps(content)
    usage = says.usage
    if usage == "counted":
        prompt = " ".join(message["content"] for message in body["messages"])
        if body["model"].startswith("gpt-") and schema_of(body):
            prompt += json.dumps(schema_of(body), separators=(",", ":"))
        usage = {
            "prompt_tokens": count_tokens(prompt) + 4 * len(body["messages"]),
            "completion_tokens": count_tokens(content or ""),
        }
    message = {"role": "assistant", "content": content, **says.message}
    choice = {"index": 0, "message": message, "finish_reason": says.finish_reason}
    return {
        "id": "scripted",
        "object": "chat.completion",
        "created": 0,
        "model": body["model"],
        "choices": [choice],
        "usage": usage,
    }


class ScriptedServer:
    """With `slots`, that many requests are served at once and the others queue."""

    def __init__(self, reply, *, latency=0.0, slots=None):
        self.reply = reply
        self.requests = []  # the body of each chat request
        self.headers = []  # and its headers, with names in lower case
        self.usage = []  # of each completion sent
        self.served = []  # (start, end) of each request's time in a slot
        self.files = {}
        self.batches = {}
        self._latency = latency
        self._slots = threading.Semaphore(slots) if slots else nullcontext()
        self._lock = threading.Lock()

    def __enter__(self):
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.script = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        threading.Thread(target=self._http.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.script = None
        self._http.shutdown()
        self._http.server_close()

    def run_batch_file(self, lines):
        """Result lines for request lines, in reverse since their order is not promised."""
        results = []
        for line in reversed(lines.splitlines()):
            request = json.loads(line)
            answer = self._answer(request["body"])
            response = {"status_code": answer.status, "body": answer.body}
            results.append({"custom_id": request["custom_id"], "response": response, "error": None})
        return "".join(json.dumps(result) + "\n" for result in results).encode()

    def finish_batches(self, status="completed", *, answered=None):
        """Ends every running batch, having run only its first `answered` requests if given."""
        for batch in self.batches.values():
            if batch["status"] != "in_progress":
                continue
            batch["status"] = status
            if status == "failed":
                batch["errors"] = {"data": [{"message": "Enqueued token limit reached"}]}
            else:
                lines = self.files[batch["input_file_id"]].splitlines()[:answered]
                batch["output_file_id"] = self._store(self.run_batch_file(b"\n".join(lines)))

    def route(self, method, path, headers, content):
        match method, path.partition("?")[0].split("/")[1:]:
            case "POST", ["v1", "chat", "completions"]:
                return self._chat(json.loads(content), headers)
            case "POST", ["v1", "files"]:
                head = f"Content-Type: {headers['content-type']}\r\n\r\n".encode()
                parts = BytesParser().parsebytes(head + content).get_payload()
                file = next(part for part in parts if part.get_filename())
                return Raw({"id": self._store(file.get_payload(decode=True))})
            case "GET", ["v1", "files", name, "content"] if name in self.files:
                return Raw(self.files[name])
            case "POST", ["v1", "batches"]:
                name = f"batch_{len(self.batches) + 1}"
                self.batches[name] = {"id": name, "status": "in_progress", **json.loads(content)}
                return Raw(self.batches[name])
            case "GET", ["v1", "batches"]:
                return Raw({"data": list(reversed(self.batches.values())), "has_more": False})
            case "GET", ["v1", "batches", name] if name in self.batches:
                return Raw(self.batches[name])
        return error(404, "no such page")

    def _chat(self, body, headers):
        with self._lock:
            self.requests.append(body)
            self.headers.append(headers)
        with self._slots:
            start = time.monotonic()
            answer = self._answer(body)
            time.sleep(max(0, start + self._latency - time.monotonic()))
            self.served.append((start, time.monotonic()))
        return answer

    def _answer(self, body):
        answer = self.reply(body)
        if answer is DROP or isinstance(answer, Raw):
            return answer
        answer = completion(body, answer if isinstance(answer, Says) else Says(answer))
        self.usage.append(answer["usage"])
        return Raw(answer)

    def _store(self, content):
        name = f"file_{len(self.files) + 1}"
        self.files[name] = content
        return name


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # clients are interrupted and killed on purpose
            super().handle()

    def do_POST(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        content = self.rfile.read(int(headers.get("content-length", 0)))
        script = self.server.script
        answer = script.route(self.command, self.path, headers, content) if script else DROP
        if answer is DROP:
            self.close_connection = True
            return
        body = answer.body
        if not isinstance(body, bytes):
            body = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(answer.status)
        usual = {"Content-Type": "application/json", "Content-Length": len(body)}
        for name, value in (usual | answer.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        for piece in [bytes([byte]) for byte in body] if answer.trickle else [body]:
            self.wfile.write(piece)
            time.sleep(answer.trickle)

    do_GET = do_POST

    def log_message(self, *_):
        pass
