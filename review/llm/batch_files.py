"""The JSON Lines files that OpenAI's Batch API and vLLM's batch runner read and write."""

import json
from collections.abc import Iterator, Mapping

from review.llm.faults import Fault
from review.llm.replies import Completion, read_completion
from review.llm.schema import Json, compact

MOST_REQUESTS = 50_000
MOST_BYTES = 190_000_000


def request_lines(bodies: Mapping[str, Json]) -> dict[str, str]:
    call = {"method": "POST", "url": "/v1/chat/completions"}
    return {
        key: compact({"custom_id": key, **call, "body": body}) + "\n"
        for key, body in bodies.items()
    }


def split(lines: Mapping[str, str]) -> Iterator[dict[str, str]]:
    """Parts that are each within the Batch API's limits."""
    part: dict[str, str] = {}
    size = 0
    for key, line in lines.items():
        length = len(line.encode())
        if part and (len(part) == MOST_REQUESTS or size + length > MOST_BYTES):
            yield part
            part, size = {}, 0
        part[key] = line
        size += length
    if part:
        yield part


def read_results(content: bytes) -> dict[str, Completion | None]:
    """By request key; None where the request failed. A damaged line counts as absent."""
    results: dict[str, Completion | None] = {}
    for line in content.splitlines():
        try:
            result = json.loads(line)
            key, response = str(result["custom_id"]), result["response"] or {}
            # Older versions of vLLM put the completion where the response now is.
            results[key] = read_completion(response.get("body", response))
        except Fault:
            results.setdefault(key, None)
        except (ValueError, LookupError, TypeError, AttributeError):
            continue
    return results
