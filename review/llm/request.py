"""What stages know of a model: they hand it requests and get typed replies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, Protocol, TypeVar

from pydantic import BaseModel

from review.resources import Messages

Reply = TypeVar("Reply", bound=BaseModel)
Stage = Literal["group", "extract", "write", "judge"]


@dataclass(frozen=True)
class Request(Generic[Reply]):
    stage: Stage
    messages: Messages
    reply: type[Reply]
    max_tokens: int  # room for the visible reply
    # Makes a plausible reply, which a dry run counts and passes on. Other runs spare the work.
    stand_in: Callable[[], Reply] | None = None


class Model(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def small(self) -> bool:
        """Whether to assume a short context and give it one abstract at a time."""

    def ask(self, requests: Sequence[Request[Reply]], label: str) -> list[Reply | None]:
        """The replies in order; None where one was still invalid after one repair.

        `label` names the work in progress output. Raises ModelError when the service fails.
        """
