"""Judges of entailment: the survey's own model, or a small local one."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Protocol

from pydantic import BaseModel, Field, create_model

from review.errors import InputError
from review.llm.request import Model, Request
from review.resources import Templates

Pair = tuple[str, str]  # (evidence text, claim)

CLAIMS_PER_REQUEST = 12
_SMALL_MODEL_TEXTS = 5  # evidence texts that fit a short context
DEFAULT = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
_THRESHOLD = 0.5
_LOCAL_BATCH = 8


class Judge(Protocol):
    def supports(self, pairs: Sequence[Pair]) -> list[bool | None]:
        """Whether each evidence text supports its claim; None where there was no answer."""


class Verdicts(BaseModel):
    supported: list[bool]


@cache
def _verdicts_for(count: int) -> type[Verdicts]:
    exactly = Field(min_length=count, max_length=count)
    return create_model("Verdicts", __base__=Verdicts, supported=(list[bool], exactly))


class ModelJudge:
    def __init__(self, model: Model, prompts: Templates) -> None:
        self._model = model
        self._prompts = prompts

    def supports(self, pairs: Sequence[Pair]) -> list[bool | None]:
        batches = self._batches(pairs)
        replies = self._model.ask([self._request(batch) for batch in batches], "Checking claims")
        answers: dict[Pair, bool] = {}
        for batch, reply in zip(batches, replies, strict=True):
            if reply and len(reply.supported) == len(batch):
                answers.update(zip(batch, reply.supported, strict=True))
        return [answers.get(pair) for pair in pairs]

    def _batches(self, pairs: Sequence[Pair]) -> list[list[Pair]]:
        """Claims on the same evidence travel together, so that it is sent once."""
        by_evidence: dict[str, list[Pair]] = {}
        for pair in dict.fromkeys(pairs):
            by_evidence.setdefault(pair[0], []).append(pair)
        most_texts = _SMALL_MODEL_TEXTS if self._model.small else CLAIMS_PER_REQUEST
        batches: list[list[Pair]] = []
        for pair in (pair for group in by_evidence.values() for pair in group):
            texts = {evidence for evidence, _ in [*batches[-1], pair]} if batches else set()
            if not batches or len(batches[-1]) == CLAIMS_PER_REQUEST or len(texts) > most_texts:
                batches.append([])
            batches[-1].append(pair)
        return batches

    def _request(self, batch: list[Pair]) -> Request[Verdicts]:
        passages: dict[str, list[tuple[int, str]]] = {}
        for number, (evidence, claim) in enumerate(batch, 1):
            passages.setdefault(" ".join(evidence.split()), []).append(
                (number, " ".join(claim.split()))
            )
        reply = _verdicts_for(len(batch))
        return Request(
            stage="judge",
            messages=self._prompts.messages("judge.jinja", passages=passages, count=len(batch)),
            reply=reply,
            max_tokens=24 + 6 * len(batch),
            stand_in=lambda: reply(supported=[True] * len(batch)),
        )


class LocalJudge:
    """An entailment model from the Hugging Face hub, or from a folder, run on this machine."""

    def __init__(self, model_name: str = DEFAULT) -> None:
        try:
            self._torch = import_module("torch")
            transformers = import_module("transformers")
        except ImportError:
            raise InputError(
                "The local judge needs the `judge` extra. "
                'In your clone of review, run: pip install ".[judge]"'
            ) from None
        transformers.logging.set_verbosity_error()
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(model_name)
            self._network = transformers.AutoModelForSequenceClassification.from_pretrained(
                model_name, dtype=self._torch.float32
            )
        except (OSError, ValueError) as error:
            raise InputError(
                f"Cannot load the judge {model_name}. Check its name and your connection, "
                "or give the folder of a downloaded model."
            ) from error
        labels = {name.lower(): n for n, name in self._network.config.id2label.items()}
        if "entailment" not in labels:
            raise InputError(f"{model_name} is not an entailment model. Try {DEFAULT}.")
        self._entailment = labels["entailment"]

    def supports(self, pairs: Sequence[Pair]) -> list[bool | None]:
        by_length = sorted(set(pairs), key=lambda pair: (len("".join(pair)), pair))  # less padding
        chances: dict[Pair, float] = {}
        for start in range(0, len(by_length), _LOCAL_BATCH):
            batch = by_length[start : start + _LOCAL_BATCH]
            chances.update(zip(batch, self._entailed(batch), strict=True))
        return [chances[pair] >= _THRESHOLD for pair in pairs]

    def _entailed(self, batch: list[Pair]) -> list[float]:
        inputs = self._tokenizer(
            [evidence for evidence, _ in batch],
            [claim for _, claim in batch],
            padding=True,
            truncation=True,
            max_length=512,
            return_tensors="pt",
        )
        with self._torch.inference_mode():
            chances = self._network(**inputs).logits.softmax(1)
        return [float(chance) for chance in chances[:, self._entailment]]
