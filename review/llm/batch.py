"""Extraction in bulk: submit or write out the requests, leave, and collect on a later run."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from review.errors import InputError, ModelError, ReviewError
from review.llm import batch_files, tokens
from review.llm.cache import Cache, digest, write_whole
from review.llm.caller import Caller
from review.llm.faults import Fault, Kind
from review.llm.replies import Completion, Tokens
from review.llm.request import Request
from review.progress import Progress
from review.records import Frozen

Requests = Mapping[str, Request[Any]]  # by cache key, which is also the line's custom_id
Results = dict[str, Completion | None]  # None: the batch failed on it, so ask directly

_ENDED = ("completed", "failed", "expired", "cancelled")


@dataclass(frozen=True)
class Batch:
    submit: bool = False
    write_to: Path | None = None
    read_from: Path | None = None

    def __post_init__(self) -> None:
        if self.submit and self.write_to:
            raise InputError("--batch and --batch-out would do the same work twice. Choose one.")


class BatchPending(ReviewError):
    """Not a failure: the results are not there yet. The message says what to run next."""


class _Receipt(Frozen):
    """Saved before a batch is started, so that no crash can lead to a second one."""

    keys: tuple[str, ...]
    file: str
    batch: str | None = None


class Batcher:
    def __init__(self, options: Batch, cache: Cache, progress: Progress) -> None:
        self.options = options
        self._cache = cache
        self._progress = progress
        self._receipts = cache.folder / "batches"
        self._delivered = False

    def results(self, wanted: Requests, caller: Caller) -> Results:
        """What batches have answered. Raises BatchPending unless the rest may be sent directly."""
        try:
            # Even without --batch: sending what a batch is working on would pay for it twice.
            results = self._collect(wanted, caller)
            if not self._delivered:  # the few requests that follow a batch are not worth a wait
                results |= self._delegate(_without(wanted, results), caller)
            self._delivered = self._delivered or bool(results)
            return results
        except Fault as fault:
            if fault.kind is Kind.NOT_FOUND:
                raise ModelError(
                    f"{caller.service.endpoint.url} has no Batch API. "
                    "Leave out --batch, or use --batch-out FILE."
                ) from None
            raise caller.service.error(fault, caller.model) from None

    def _delegate(self, wanted: Requests, caller: Caller) -> Results:
        source = self.options.read_from
        results = self._read(source, wanted, caller) if source and wanted else {}
        missing = _without(wanted, results)
        if missing and self.options.submit:
            return results | self._submit(missing, caller)
        if missing and self.options.write_to:
            raise self._write(self.options.write_to, missing, caller)
        if missing and source:
            raise BatchPending(
                f"{source} has no result for {len(missing)} of {len(wanted)} requests. "
                "Run again with --batch-out FILE to write those out, "
                "or with no batch option to send them directly."
            )
        return results

    # Through files

    def _write(self, path: Path, missing: Requests, caller: Caller) -> BatchPending:
        bodies = {key: caller.dialect.body(request) for key, request in missing.items()}
        write_whole(path, "".join(batch_files.request_lines(bodies).values()))
        return BatchPending(
            f"Wrote {len(missing)} requests to {path}. Run `vllm run-batch -i {path} "
            f"-o results.jsonl --model {caller.model}`, then repeat this command with "
            "--batch-in results.jsonl in place of --batch-out."
        )

    def _read(self, path: Path, wanted: Requests, caller: Caller) -> Results:
        try:
            results = batch_files.read_results(path.read_bytes())
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}. Check --batch-in.") from None
        if not results:
            raise InputError(f"{path} holds no batch results. Give --batch-in the runner's output.")
        return self._keep({key: results[key] for key in wanted if key in results}, caller)

    # Through the Batch API

    def _submit(self, missing: Requests, caller: Caller) -> Results:
        # One request goes directly, to find a wrong model or parameter now and not tomorrow.
        first, *rest = missing
        trial = caller.complete(missing[first], threading.Event())
        if trial is not None:
            self._cache.put(first, trial)
        if not rest:
            return {first: trial}

        bodies = {key: caller.dialect.body(missing[key]) for key in rest}
        most = sum(caller.worst_cost(body, batch=True) for body in bodies.values())
        caller.budget.hold(most, f"a batch of {len(rest)} requests")
        caller.budget.settle(most, most)
        started = []
        for part in batch_files.split(batch_files.request_lines(bodies)):
            path = self._receipts / f"{digest(list(part))}.json"
            receipt = _Receipt(keys=tuple(part), file=_upload("".join(part.values()), caller))
            self._cache.write(path, receipt.model_dump())
            started.append(self._start(path, receipt, caller))
        raise BatchPending(
            f"Submitted {len(rest)} requests as {', '.join(started)}. "
            "Run the same command again to collect them; a batch can take 24 hours."
        )

    def _start(self, path: Path, receipt: _Receipt, caller: Caller) -> str:
        try:
            batch = caller.service.call(lambda transport: transport.batch_of(receipt.file))
        except Fault as fault:
            if fault.kind in (Kind.REJECTED, Kind.QUOTA, Kind.NOT_FOUND):  # surely not started
                path.unlink()
            raise
        self._cache.write(path, receipt.model_dump() | {"batch": batch})
        return batch

    def _collect(self, wanted: Requests, caller: Caller) -> Results:
        results: Results = {}
        running = []
        for path in sorted(self._receipts.glob("*.json")):
            try:
                receipt = _Receipt.model_validate_json(path.read_bytes())
            except (OSError, ValidationError):
                raise InputError(
                    f"{path} is damaged. Cancel its batch at the provider, then delete the file."
                ) from None
            if any(key in wanted for key in receipt.keys):
                try:
                    results |= self._collect_one(path, receipt, caller)
                except BatchPending as pending:
                    running.append(str(pending))
        if running:
            raise BatchPending(f"{' '.join(running)} Run the same command again later.")
        return results

    def _collect_one(self, path: Path, receipt: _Receipt, caller: Caller) -> Results:
        name = receipt.batch or self._start(path, receipt, caller)
        try:
            batch = caller.service.call(lambda transport: transport.batch(name))
        except Fault as fault:
            if fault.kind is not Kind.NOT_FOUND:
                raise
            raise ModelError(
                f"{caller.service.endpoint.url} does not know {name}. Use the key and "
                f"--base-url that submitted it, or delete {path} to give it up."
            ) from None
        if batch.status not in _ENDED:
            done = batch.request_counts.completed if batch.request_counts else 0
            status = batch.status.replace("_", " ")
            raise BatchPending(f"{name} is {status}: {done} of {len(receipt.keys)} requests done.")
        if batch.status == "failed":
            path.unlink()
            errors = batch.errors.data if batch.errors else None
            reason = Fault(Kind.REJECTED, (errors and errors[0].message) or "no reason given")
            raise ModelError(
                f"{name} failed: {caller.service.connect().quote(reason)}. "
                "Run again to submit it anew, or leave out --batch."
            )

        output = batch_files.read_results(_download(batch.output_file_id, caller))
        # What a completed batch failed on would fail again; what ran out of time may not.
        keys = [key for key in receipt.keys if output.get(key) or batch.status == "completed"]
        results = self._keep({key: output.get(key) for key in keys}, caller)
        path.unlink()
        answered = sum(result is not None for result in results.values())
        self._progress.note(f"{name} {batch.status}: {answered} of {len(receipt.keys)} answered.")
        return results

    def _keep(self, results: Results, caller: Caller) -> Results:
        for key, completion in results.items():
            if completion is not None:
                self._cache.put(key, completion)
                used = completion.tokens or Tokens(0, tokens.estimate(completion.text))
                caller.count("extract", used, batch=True)
        if failed := sum(result is None for result in results.values()):
            self._progress.warn(f"{failed} requests have no reply in the batch; asking directly.")
        return results


def _without(wanted: Requests, results: Results) -> Requests:
    return {key: request for key, request in wanted.items() if key not in results}


def _upload(lines: str, caller: Caller) -> str:
    return caller.service.call(lambda transport: transport.upload(lines))


def _download(file: str | None, caller: Caller) -> bytes:
    try:
        return caller.service.call(lambda transport: transport.download(file)) if file else b""
    except Fault as fault:
        if fault.kind is Kind.NOT_FOUND:  # results are deleted after 30 days
            return b""
        raise
