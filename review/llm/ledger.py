"""What a command has used, and what it may still spend."""

import threading
from dataclasses import dataclass, replace
from typing import get_args

from review.errors import ModelError
from review.llm.replies import Tokens
from review.llm.request import Stage

DEFAULT_MAX_COST = 2.0  # US dollars for one command


@dataclass(frozen=True)
class StageUsage:
    stage: Stage
    requests: int = 0  # answered by the service in this run; tokens and cost are theirs
    cached: int = 0  # answered from the cache instead
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0  # US dollars; None where the price is unknown


class Ledger:
    def __init__(self) -> None:
        self._stages: dict[Stage, StageUsage] = {}
        self._lock = threading.Lock()

    def add(self, stage: Stage, tokens: Tokens, cost: float | None) -> None:
        with self._lock:
            old = self._stages.get(stage, StageUsage(stage))
            self._stages[stage] = replace(
                old,
                requests=old.requests + 1,
                input_tokens=old.input_tokens + tokens.input,
                output_tokens=old.output_tokens + tokens.output,
                cost=None if cost is None or old.cost is None else old.cost + cost,
            )

    def add_cached(self, stage: Stage) -> None:
        with self._lock:
            old = self._stages.get(stage, StageUsage(stage))
            self._stages[stage] = replace(old, cached=old.cached + 1)

    def usage(self) -> tuple[StageUsage, ...]:
        with self._lock:
            return tuple(self._stages[stage] for stage in get_args(Stage) if stage in self._stages)


class Budget:
    """A request holds the most it can cost until its real cost is known."""

    def __init__(self, limit: float | None) -> None:
        self.chosen = limit is not None
        self.limit = DEFAULT_MAX_COST if limit is None else limit
        self._spent = 0.0
        self._held: list[float] = []
        self._changed = threading.Condition()

    def hold(self, amount: float, what: str = "the next request") -> None:
        """Waits for requests in flight, which mostly cost less than they hold, before giving up."""
        with self._changed:
            while self._spent + sum(self._held) + amount > self.limit:
                if not self._held:
                    raise ModelError(
                        f"Stopped to stay within the budget of ${self.limit:g}: "
                        f"${self._spent:.4f} is used and {what} could cost ${amount:.4f}. "
                        "Replies so far are kept; run again with a higher --max-cost to go on."
                    )
                self._changed.wait()
            self._held.append(amount)

    def settle(self, held: float, cost: float) -> None:
        with self._changed:
            self._held.remove(held)
            self._spent += cost
            self._changed.notify_all()
