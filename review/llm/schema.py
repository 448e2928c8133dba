"""A reply type as a strict JSON schema. The SDK can make one too, but takes a second to import."""

import json
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

Json = dict[str, Any]

_NOISE = frozenset({"title", "default"})  # paid for as input, and of no use to the model
_LOCAL_ONLY = frozenset({"minLength", "maxLength", "uniqueItems"})  # not in OpenAI's subset


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


@lru_cache(maxsize=256)
def _plain_schema(reply: type[BaseModel]) -> Json:
    return reply.model_json_schema()


def strict_schema(reply: type[BaseModel], *, hosted: bool = False) -> Json:
    """Every field required and no others allowed."""
    root = _plain_schema(reply)
    dropped = _NOISE | _LOCAL_ONLY if hosted else _NOISE

    def strict(node: Json) -> Json:
        node = {key: value for key, value in node.items() if key not in dropped}
        if "$ref" in node and len(node) > 1:  # a reference may have nothing beside it
            target = root["$defs"][node.pop("$ref").rpartition("/")[2]]
            return strict(target | node)
        for key in ("properties", "$defs"):
            if key in node:
                node[key] = {name: strict(child) for name, child in node[key].items()}
        for key in ("anyOf", "prefixItems"):
            if key in node:
                node[key] = [strict(child) for child in node[key]]
        if "items" in node:
            node["items"] = strict(node["items"])
        if "properties" in node:
            node |= {"required": list(node["properties"]), "additionalProperties": False}
        return node

    return strict(root)
