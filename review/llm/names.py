"""What a model's name gives away."""

import re

DEFAULT_MODEL = "gpt-6-luna"

_OPENAI = r"gpt-[3-9]|o[1-9](-|$)"
_HOSTED = rf"{_OPENAI}|claude-|gemini-|grok-|deepseek-(chat|reasoner)"
# "70b", "1.7b", "8x7b"; not the "a3b" that counts only a mixture's active parameters.
_SIZE = re.compile(r"(?<![a-z0-9.])(?:(\d+)x)?(\d+(?:\.\d+)?)b(?![a-z])")
_LARGE_BILLIONS = 20


def bare(name: str) -> str:
    """Without the maker's prefix that routers add."""
    return name.lower().rpartition("/")[2]


def is_openai(name: str) -> bool:
    return re.match(_OPENAI, bare(name)) is not None


def is_hosted(name: str) -> bool:
    """Whether it is only sold as a service, so that a local URL must be a gateway to it."""
    return re.match(_HOSTED, bare(name)) is not None and not _SIZE.search(bare(name))


def is_large(name: str) -> bool:
    sizes = [int(experts or 1) * float(size) for experts, size in _SIZE.findall(bare(name))]
    return is_hosted(name) or name.endswith("cloud") or max(sizes, default=0) >= _LARGE_BILLIONS
