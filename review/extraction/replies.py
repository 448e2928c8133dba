"""The strict Pydantic models that a model's replies must fit, made from the fields asked."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any, Literal

import pydantic
from pydantic import BaseModel, BeforeValidator, ConfigDict, create_model

from review.records import Field

BATCH = 8  # abstracts to a request
MOST_ITEMS = 6  # a small model fills an unbounded list until it is cut off
ID = "_id"  # no field's name starts with an underscore
_ROOM = {"text": 70, "list": 60, "choice": 70, "yes/no": 70, "number": 15}


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", serialize_by_alias=True)


def room(fields: Sequence[Field]) -> int:
    """Tokens enough for one paper's answers, and few enough to stop a runaway reply."""
    return 30 + sum(_ROOM[field.type] for field in fields)


@lru_cache(maxsize=16)
def one_paper(fields: tuple[Field, ...]) -> type[BaseModel]:
    return _model("Fields", _types(fields))


@lru_cache(maxsize=16)
def several_papers(fields: tuple[Field, ...]) -> type[BaseModel]:
    item = _model("Fields", {ID: int, **_types(fields)})
    return _model("Papers", {"papers": _bounded_list(item, BATCH)})


def _model(name: str, types: dict[str, Any]) -> type[BaseModel]:
    # Keys are aliases, since a user's field may be called "copy" or "schema".
    definitions: dict[str, Any] = {
        f"field_{number}": (annotation, pydantic.Field(alias=key))
        for number, (key, annotation) in enumerate(types.items())
    }
    return create_model(name, __base__=_Strict, **definitions)


def _types(fields: Sequence[Field]) -> dict[str, Any]:
    return {field.name: _type(field, number) for number, field in enumerate(fields)}


def _type(field: Field, number: int) -> Any:
    if field.type == "text":
        return str | None
    if field.type == "number":
        return float | None
    if field.type == "list":
        return _bounded_list(str, MOST_ITEMS)
    answer = Literal.__getitem__(field.choices or ("yes", "no"))
    # The quote comes first, so that the answer is written in the light of it.
    return _model(f"Choice{number}", {"quote": str, "answer": answer}) | None


def _bounded_list(item: Any, most: int) -> Any:
    def trim(items: object) -> object:
        """Some servers ignore the bound, or write null for no items: not worth a repair."""
        return [] if items is None else items[:most] if isinstance(items, list) else items

    return Annotated[list[item], pydantic.Field(max_length=most), BeforeValidator(trim)]
