"""Getting one completion from one model: within the budget, and in words its server accepts."""

import threading
from functools import partial
from typing import TYPE_CHECKING, Any

from review.errors import ModelError
from review.llm import tokens
from review.llm.dialect import Dialect
from review.llm.faults import Fault, Kind
from review.llm.ledger import Budget, Ledger
from review.llm.prices import Prices
from review.llm.replies import Completion, Tokens, read_completion
from review.llm.request import Reply, Request, Stage
from review.llm.schema import Json
from review.llm.service import Service
from review.llm.workers import Stopped

if TYPE_CHECKING:
    from review.llm.transport import Transport


class Caller:
    def __init__(self, model: str, service: Service, budget: Budget, ledger: Ledger) -> None:
        self.model = model
        self.service = service
        self.budget = budget
        self.dialect = Dialect.expected(service.endpoint, model)
        self._prices = Prices(service.endpoint, model)
        self._ledger = ledger
        self._answered = False
        self._lock = threading.Lock()

    def complete(
        self, request: Request[Any], stop: threading.Event, *, fresh: bool = False
    ) -> Completion | None:
        """None if the request does not fit the model's context."""
        while True:
            dialect = self.dialect
            body = dialect.body(request, fresh=fresh)
            try:
                completion = self.service.call(partial(self._send, request.stage, body, stop), stop)
            except Fault as fault:
                if fault.kind is Kind.BAD_REPLY:
                    return Completion("")
                if fault.kind is Kind.OVERFLOW:
                    self.service.warn_once(
                        f"Some requests do not fit the context of {self.model}, so they go "
                        "unanswered. Raise it on the server (Ollama: OLLAMA_CONTEXT_LENGTH; "
                        "llama.cpp: --ctx-size), or choose another model."
                    )
                    return None
                self._learn(dialect, self._step_down(dialect, fault))
                continue
            self._answered = True
            roomier = dialect.roomier() if completion.cut_off and completion.reasoned else None
            if roomier is None:
                return completion
            self._learn(dialect, roomier)

    def rehearse(self, request: Request[Reply], *, batch: bool) -> Reply | None:
        """Count a request as if it had been sent, and return its stand-in reply."""
        sent = tokens.estimate_input(self.dialect.body(request), hosted=self.dialect.hosted)
        written = request.max_tokens // 2
        reply = request.stand_in() if request.stand_in else None
        if reply is not None:
            written = min(request.max_tokens, tokens.estimate(reply.model_dump_json(by_alias=True)))
        self.count(request.stage, Tokens(sent, written), batch=batch)
        return reply

    def count(self, stage: Stage, used: Tokens, *, batch: bool = False) -> float | None:
        cost = self._prices.of(used, batch=batch)
        self._ledger.add(stage, used, cost)
        return cost

    def worst_cost(self, body: Json, *, batch: bool = False) -> float:
        cost = self._prices.at_worst(body, batch=batch)
        if cost is not None:
            return cost
        unknown = f"The price of {self.model} is unknown, so --max-cost cannot limit it."
        if self.budget.chosen and self.dialect.hosted:
            raise ModelError(f"{unknown} Leave that option out, and set a limit at the provider.")
        if self.budget.chosen or self.dialect.hosted:
            self.service.warn_once(unknown)
        return 0.0

    def _send(
        self, stage: Stage, body: Json, stop: threading.Event, transport: "Transport"
    ) -> Completion:
        held = self.worst_cost(body)
        self.budget.hold(held)
        cost = 0.0
        try:
            if stop.is_set():  # it may have waited long for the budget
                raise Stopped
            completion = read_completion(transport.chat(body))
            used = completion.tokens or Tokens(
                tokens.estimate_input(body, hosted=self.dialect.hosted),
                tokens.estimate(completion.text),
            )
            price = self.count(stage, used) or 0.0
            cost = price if completion.tokens else held  # an unknown bill counts in full
        except Fault as fault:
            cost = held if fault.kind in (Kind.LOST, Kind.BAD_REPLY) else 0.0
            raise
        finally:
            self.budget.settle(held, cost)
        if not self.dialect.hosted and tokens.was_truncated(body, used.input):
            raise Fault(Kind.OVERFLOW, "the server read only part of the request")
        return completion

    def _step_down(self, dialect: Dialect, fault: Fault) -> Dialect:
        simpler = None
        if fault.kind is Kind.REJECTED:
            simpler = dialect.without(fault.detail)
            if simpler is None and (not self._answered or dialect != self.dialect):
                simpler = dialect.plainer()  # the likeliest cause of an unexplained refusal
        if simpler is None:
            raise self.service.error(fault, self.model) from None
        return simpler

    def _learn(self, tried: Dialect, better: Dialect) -> None:
        with self._lock:
            if self.dialect == tried:  # else another request has learnt it already
                self.dialect = better
