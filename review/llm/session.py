"""What a command holds while it uses models: the cache, the budget and the count of usage."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from review.errors import InputError
from review.llm import names
from review.llm.batch import Batch, Batcher
from review.llm.cache import Cache, request_key
from review.llm.caller import Caller
from review.llm.endpoint import Endpoint
from review.llm.ledger import Budget, Ledger, StageUsage
from review.llm.replies import Completion, InvalidReply, parse
from review.llm.request import Model, Reply, Request
from review.llm.schema import compact, strict_schema
from review.llm.service import Service
from review.llm.workers import run_all
from review.progress import Progress
from review.resources import Templates

HOSTED_CONCURRENCY = 8
LOCAL_CONCURRENCY = 2


class Session:
    """One for each command. Without `max_cost`, DEFAULT_MAX_COST limits models with a price."""

    def __init__(
        self,
        endpoint: Endpoint,
        *,
        cache: Path,
        prompts: Templates,
        progress: Progress,
        concurrency: int | None = None,
        max_cost: float | None = None,
        dry_run: bool = False,
        batch: Batch | None = None,
        small: bool | None = None,
    ) -> None:
        if concurrency is None:
            concurrency = LOCAL_CONCURRENCY if endpoint.local else HOSTED_CONCURRENCY
        if concurrency < 1:
            raise InputError("--concurrency must be 1 or more.")
        if max_cost is not None and not max_cost >= 0:
            raise InputError("--max-cost must be an amount in US dollars, such as 0.50.")
        self._service = Service(endpoint, concurrency, progress)
        self._budget = Budget(max_cost)
        self._small = small
        self._callers: dict[str, Caller] = {}
        store = Cache(cache)
        batcher = Batcher(batch or Batch(), store, progress)
        self._shared = _Shared(store, Ledger(), batcher, prompts, progress, dry_run)

    def model(self, name: str, *, fresh: bool = False) -> Model:
        """A `fresh` model asks again, whatever the cache holds, and may answer differently."""
        if name not in self._callers:
            self._callers[name] = Caller(name, self._service, self._budget, self._shared.ledger)
        small = self._small
        if small is None:
            small = self._service.endpoint.local and not names.is_large(name)
        return _Model(name, small, fresh, self._callers[name], self._shared)

    def usage(self) -> tuple[StageUsage, ...]:
        return self._shared.ledger.usage()

    def warn_if_over_budget(self) -> None:
        """After a dry run: the real one would stop partway."""
        if sum(stage.cost or 0 for stage in self.usage()) > self._budget.limit:
            self._shared.progress.warn(
                f"A build would stop at the budget of ${self._budget.limit:g}. Raise --max-cost."
            )


@dataclass(frozen=True)
class _Shared:
    cache: Cache
    ledger: Ledger
    batcher: Batcher
    prompts: Templates
    progress: Progress
    dry_run: bool


@dataclass(frozen=True)
class _Job:
    """A request, or the repair of one, that the cache cannot answer."""

    key: str  # of the original request
    request: Request[Any]
    repair: bool = False


@dataclass(frozen=True)
class _Model:
    name: str
    small: bool
    fresh: bool
    caller: Caller
    shared: _Shared

    def ask(self, requests: Sequence[Request[Reply]], label: str) -> list[Reply | None]:
        keys = [request_key(self.name, request) for request in requests]
        replies: dict[str, Reply | None] = {}
        jobs = [
            _Job(key, request) for key, request in dict(zip(keys, requests, strict=True)).items()
        ]
        total = len(jobs)
        if not self.fresh:
            jobs = [left for job in jobs if (left := self._advance(job, replies, self._cached))]
        if self.shared.dry_run:
            for job in jobs:
                batch = self.shared.batcher.options.submit and self._batchable(job)
                replies[job.key] = self.caller.rehearse(job.request, batch=batch)
        elif jobs := self._through_batch(jobs, replies):
            self._send_all(jobs, replies, label, total)
        return [replies[key] for key in keys]

    def _advance(
        self,
        job: _Job,
        replies: dict[str, Any],
        source: Callable[[Request[Any]], Completion | None],
    ) -> _Job | None:
        """Takes a job as far as the source can, and returns what is left of it."""
        while (completion := source(job.request)) is not None:
            try:
                replies[job.key] = parse(completion.text, job.request.reply)
                return None
            except InvalidReply as problem:
                if job.repair:
                    replies[job.key] = None
                    return None
                job = _Job(job.key, self._repair(job.request, completion, problem), repair=True)
        return job

    def _repair(
        self, request: Request[Reply], completion: Completion, problem: InvalidReply
    ) -> Request[Reply]:
        messages = self.shared.prompts.messages(
            "repair.jinja",
            reply=completion.text,
            cut_off=completion.cut_off,
            problem=str(problem),
            schema=compact(strict_schema(request.reply)),
        )
        room = request.max_tokens * (2 if completion.cut_off else 1)
        return replace(request, messages=request.messages + messages, max_tokens=room)

    def _cached(self, request: Request[Any]) -> Completion | None:
        completion = self.shared.cache.get(request_key(self.name, request))
        if completion is not None:
            self.shared.ledger.add_cached(request.stage)
        return completion

    def _batchable(self, job: _Job) -> bool:
        return job.request.stage == "extract" and not job.repair and not self.fresh

    def _through_batch(self, jobs: list[_Job], replies: dict[str, Any]) -> list[_Job]:
        wanted = {job.key: job.request for job in jobs if self._batchable(job)}
        results = self.shared.batcher.results(wanted, self.caller) if wanted else {}
        if not results:
            return jobs

        def source(request: Request[Any]) -> Completion | None:
            return results.get(request_key(self.name, request))

        return [left for job in jobs if (left := self._advance(job, replies, source))]

    def _send_all(self, jobs: list[_Job], replies: dict[str, Any], label: str, total: int) -> None:
        service = self.caller.service
        service.connect()
        with self.shared.progress.task(label, total) as advance:
            if total > len(jobs):
                advance(total - len(jobs))

            def work(job: _Job, stop: threading.Event) -> None:
                if self._advance(job, replies, lambda request: self._send(request, stop)):
                    replies[job.key] = None  # too long; not cached, as a context can be raised
                advance(1)

            run_all(work, jobs, service.throttle.most)

    def _send(self, request: Request[Any], stop: threading.Event) -> Completion | None:
        completion = self.caller.complete(request, stop, fresh=self.fresh)
        if completion is not None:
            self.shared.cache.put(request_key(self.name, request), completion)
        return completion
