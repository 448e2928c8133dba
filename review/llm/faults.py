"""What a server's failure means, whichever of the many ways it was reported."""

import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from enum import Enum, auto


class Kind(Enum):
    UNREACHABLE = auto()
    LOST = auto()  # sent, and no proper answer came back: it may have been billed
    BUSY = auto()
    RATE_LIMIT = auto()
    KEY = auto()
    QUOTA = auto()
    NOT_FOUND = auto()
    REDIRECT = auto()
    OVERFLOW = auto()
    BAD_REPLY = auto()  # the service withheld the reply, as filtered or as invalid
    REJECTED = auto()


PASSING = frozenset({Kind.UNREACHABLE, Kind.LOST, Kind.BUSY, Kind.RATE_LIMIT})

_QUOTA = re.compile(
    r"insufficient_quota|credit_balance_exhausted|billing_not_active|_spend_limit_exceeded"
    r"|billing_hard_limit|credit balance is too low"
)
_OVERFLOW = re.compile(r"context.(length|size|window)|prompt is too long|maximum model length")
_WITHHELD = re.compile(
    r"json_validate_failed|content_filter|content_policy|invalid_prompt|input was flagged"
)
_BAD_KEY = re.compile(r"invalid.api.key|api key not valid|valid api key")
_NO_MODEL = re.compile(r"model_not_found|not a valid model|invalid model|model not exist")
_NO_FORMAT = re.compile(r"response_format|json_schema|requested parameters")


class Fault(Exception):
    def __init__(self, kind: Kind, detail: str, *, wait: float | None = None) -> None:
        super().__init__(detail)
        self.kind = kind
        self.detail = detail
        self.wait = wait  # seconds, when the server asked for a pause


def from_reply(status: int, body: object, headers: Mapping[str, str] | None = None) -> Fault:
    """Classify an error status, or an error in the body of a 200."""
    error = body[0] if isinstance(body, list) and body else body
    if isinstance(error, dict):
        error = error.get("error") or error
    fields = error if isinstance(error, dict) else {"message": error}
    if status == 200 and str(fields.get("code")).isdecimal():
        status = int(str(fields["code"]))
    message = str(fields.get("message") or fields.get("detail") or error or "no reason given")
    labels = [str(fields[name]) for name in ("type", "code", "param") if fields.get(name)]
    detail = f"{message} ({', '.join(dict.fromkeys([str(status), *labels]))})"
    return Fault(_kind(status, detail.lower()), detail, wait=_asked_wait(headers or {}))


def _kind(status: int, text: str) -> Kind:
    if 300 <= status < 400:
        return Kind.REDIRECT
    if status == 402 or _QUOTA.search(text):
        return Kind.QUOTA
    if status == 429:
        return Kind.RATE_LIMIT
    if _WITHHELD.search(text):
        return Kind.BAD_REPLY
    if _NO_MODEL.search(text):
        return Kind.NOT_FOUND
    if status in (401, 403) or _BAD_KEY.search(text):
        return Kind.KEY
    if status == 413 or (status < 500 and _OVERFLOW.search(text)):
        return Kind.OVERFLOW
    if _NO_FORMAT.search(text):  # some servers say this with a 404 or a 500
        return Kind.REJECTED
    if status in (404, 405, 501):
        return Kind.NOT_FOUND
    return Kind.BUSY if status in (200, 408, 409) or status >= 500 else Kind.REJECTED


def _asked_wait(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        if re.fullmatch(r"\d+(\.\d+)?", headers.get(name, "")):
            return float(headers[name]) * unit
    try:
        return max(0.0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    except (KeyError, ValueError):
        return None
