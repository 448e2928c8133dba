"""Where requests go, and whether the key may go with them."""

import ipaddress
import os
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from review.errors import InputError, ModelError

OPENAI_URL = "https://api.openai.com/v1"

# Narrow on purpose: no two URL parsers can disagree about the host of what passes.
_PLAIN_URL = re.compile(r"https?://([\w.-]+|\[[0-9a-f:.]+\])(:\d+)?(/[\w.~%@:+/-]*)?", re.I | re.A)
_PRIVATE_SUFFIXES = (".local", ".localhost", ".lan", ".internal", ".home.arpa")


@dataclass(frozen=True)
class Endpoint:
    url: str
    trusted: bool = True  # False when only review.toml, which anyone may have written, names it

    @classmethod
    def choose(cls, given: str | None, remembered: str | None) -> "Endpoint":
        """From --base-url, else review.toml, else OPENAI_BASE_URL, else OpenAI."""
        if given:
            return cls(_checked(given, "--base-url"))
        variable = os.environ.get("OPENAI_BASE_URL", "").strip()
        ambient = _checked(variable, "OPENAI_BASE_URL") if variable else OPENAI_URL
        if not remembered:
            return cls(ambient)
        url = _checked(remembered, "base_url in review.toml")
        # Once the environment names another server, even OpenAI needs the user's say-so.
        return cls(url, trusted=_origin(url) == _origin(ambient))

    @property
    def to_remember(self) -> str | None:
        """What review.toml should hold, so that a later run cannot drift to OpenAI."""
        return None if self.url == OPENAI_URL else self.url

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def loopback(self) -> bool:
        address = _address(self.host)
        if address is None:
            return self.host == "localhost"
        return address.is_loopback or address.is_unspecified

    @property
    def local(self) -> bool:
        """On this machine or a private network, going by the URL alone."""
        address = _address(self.host)
        if address is None:
            return "." not in self.host or self.host.endswith(_PRIVATE_SUFFIXES)
        return not address.is_global

    @property
    def openai(self) -> bool:
        return f".{self.host}".endswith(".api.openai.com")

    @property
    def azure(self) -> bool:
        return self.host.endswith(".azure.com")

    def key(self) -> str | None:
        """The key to send, if any. Raises ModelError if nothing at all may be sent."""
        if not self.trusted:
            if self.loopback:
                return None
            raise ModelError(
                f"Only review.toml names {self.url}, so nothing was sent there. "
                f"If you trust it, repeat --base-url {self.url} or set OPENAI_BASE_URL to it."
            )
        key = os.environ.get("OPENAI_API_KEY", "").strip()
        if not key and self.openai:
            raise ModelError(
                "OPENAI_API_KEY is not set. Set it, give --base-url for a server of your own, "
                "or use --model none."
            )
        if not (key.isascii() and key.isprintable()):
            raise ModelError("OPENAI_API_KEY holds characters that no key has. Set it again.")
        return key or None


def _checked(url: str, source: str) -> str:
    """The URL in its usual form. Messages never repeat it, since it may hold a secret."""
    url = url.strip()
    if "?" in url or re.match(r"(\w+://)?[^/]*@", url):
        raise InputError(
            f"{source} must not hold credentials or a query. "
            "Remove them, and put the key in OPENAI_API_KEY."
        )
    if not _PLAIN_URL.fullmatch(url) or not _origin(url):
        raise InputError(f"{source} is not a base URL. Write it like http://127.0.0.1:11434/v1.")
    url = url.rstrip("/").removesuffix("/chat/completions")
    endpoint = Endpoint(url)
    if urlsplit(url).path:
        return url
    if endpoint.azure:
        return f"{url}/openai/v1"
    return f"{url}/v1" if endpoint.local or endpoint.openai else url


def _origin(url: str) -> tuple[str, str | None, int] | None:
    try:
        parts = urlsplit(url)
        return parts.scheme, parts.hostname, parts.port or {"http": 80, "https": 443}[parts.scheme]
    except ValueError:
        return None


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
