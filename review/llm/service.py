"""One endpoint: the only retry layer, and the message for each way of giving up."""

import random
import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import tenacity

from review.errors import ModelError
from review.llm.endpoint import Endpoint
from review.llm.faults import PASSING, Fault, Kind
from review.llm.workers import Throttle
from review.progress import Progress

if TYPE_CHECKING:
    from review.llm.transport import Transport

Result = TypeVar("Result")

FIRST_WAIT = 0.5  # seconds; doubles with each attempt
LONGEST_WAIT = 20.0
LONGEST_ASKED_WAIT = 120.0
ATTEMPTS = 10
ATTEMPTS_IF_NEVER_ANSWERED = 6
PATIENCE = 900.0  # for all the attempts at one request, so that a hung server cannot take all night
HOSTED_TIMEOUT = 300.0
LOCAL_TIMEOUT = 900.0  # for each request that may be ahead in the server's own queue


class Service:
    def __init__(self, endpoint: Endpoint, concurrency: int, progress: Progress) -> None:
        self.endpoint = endpoint
        self.throttle = Throttle(concurrency)
        self._progress = progress
        self._transport: Transport | None = None
        self._answered = False
        self._warned: set[str] = set()
        self._lock = threading.Lock()

    def connect(self) -> "Transport":
        """Loads the SDK and reads the key, which a run served from the cache never needs."""
        with self._lock:
            if self._transport is None:
                from review.llm.transport import Transport

                local = LOCAL_TIMEOUT * self.throttle.most
                timeout = local if self.endpoint.local else HOSTED_TIMEOUT
                self._transport = Transport(self.endpoint, timeout=timeout)
            return self._transport

    def call(
        self, action: Callable[["Transport"], Result], stop: threading.Event | None = None
    ) -> Result:
        """Repeats the action while its faults may pass, then raises the last one."""
        stop = stop or threading.Event()
        transport = self.connect()

        def attempt() -> Result:
            with self.throttle.slot(stop):
                sent_at = time.monotonic()
                try:
                    result = action(transport)
                except Fault as fault:
                    if fault.kind is Kind.RATE_LIMIT and not _asks_too_long(fault):
                        self.throttle.slow_down(sent_at, fault.wait or 0.0)
                    raise
            self._answered = True
            self.throttle.speed_up()
            return result

        def sleep(seconds: float) -> None:
            if seconds > 5:
                self.warn_once(f"{self.endpoint.url} is busy or failing; waiting to try again.")
            stop.wait(seconds)

        return tenacity.Retrying(
            retry=tenacity.retry_if_exception(lambda e: isinstance(e, Fault) and e.kind in PASSING),
            stop=self._should_give_up,
            wait=_wait,
            sleep=sleep,
            reraise=True,
        )(attempt)

    def warn_once(self, message: str) -> None:
        with self._lock:
            if message not in self._warned:
                self._warned.add(message)
                self._progress.warn(message)

    def error(self, fault: Fault, model: str) -> ModelError:
        url = self.endpoint.url
        later = "Replies so far are kept; run the command again"
        match fault.kind:
            case Kind.UNREACHABLE:
                cause, fix = f"Cannot reach {url}", "Start the server, or correct --base-url"
                if not self.endpoint.local:
                    fix = "Check the network and --base-url"
            case Kind.KEY if not self.endpoint.trusted:
                cause = f"{url} wants a key, and none goes to a URL that only review.toml names"
                fix = f"Repeat --base-url {url}"
            case Kind.KEY:
                cause, fix = f"{url} refused access", "Set OPENAI_API_KEY to a key for that service"
            case Kind.QUOTA:
                cause, fix = f"The account at {url} is out of credit", f"{later} after adding some"
            case Kind.NOT_FOUND:
                cause = f"{url} does not serve the model {model}"
                fix = "Check --model, and that --base-url is the API's root (often ending in /v1)"
            case Kind.REDIRECT:
                cause, fix = f"{url} redirects elsewhere", "Give the final address as --base-url"
            case Kind.RATE_LIMIT:
                cause = f"{url} is limiting requests"
                fix = f"{later} in {fault.wait:.0f} s" if fault.wait else f"{later} later"
            case Kind.BUSY | Kind.LOST:
                cause, fix = f"{url} keeps failing", f"{later} when it works, or check --base-url"
            case _:
                cause, fix = f"{url} rejected a request", "Check --model and --base-url"
        return ModelError(f"{cause}: {self.connect().quote(fault)}. {fix}.")

    def _should_give_up(self, state: tenacity.RetryCallState) -> bool:
        fault = _fault(state)
        elapsed = state.seconds_since_start or 0.0
        if _asks_too_long(fault) or (state.attempt_number >= 2 and elapsed > PATIENCE):
            return True
        if self._answered or fault.kind is Kind.RATE_LIMIT:
            return state.attempt_number >= ATTEMPTS
        if fault.kind is Kind.UNREACHABLE:  # more likely a wrong address than an outage
            return state.attempt_number >= 2 or elapsed > 2
        return state.attempt_number >= ATTEMPTS_IF_NEVER_ANSWERED


def _wait(state: tenacity.RetryCallState) -> float:
    backoff = min(LONGEST_WAIT, FIRST_WAIT * 2.0 ** (state.attempt_number - 1))
    return (_fault(state).wait or 0.0) + backoff * random.uniform(0.5, 1.0)


def _asks_too_long(fault: Fault) -> bool:
    return (fault.wait or 0.0) > LONGEST_ASKED_WAIT


def _fault(state: tenacity.RetryCallState) -> Fault:
    fault = state.outcome.exception() if state.outcome else None
    assert isinstance(fault, Fault)
    return fault
