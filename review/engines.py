"""The two engines behind one interface, so that no stage asks which it has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from review.extraction import Extracted, extract_builtin, extract_with_model
from review.grounding import Judge, LocalJudge, ModelJudge
from review.llm import Model
from review.records import Field, Paper
from review.resources import Templates
from review.survey import Settings
from review.themes import ModelNamer, Namer, PhraseNamer
from review.writing import ModelWriter, QuotingWriter, Writer


@dataclass(frozen=True)
class Engine:
    namer: Namer
    extract: Callable[[Sequence[Paper], Sequence[Field]], Extracted]
    writer: Writer


def built_in_engine() -> Engine:
    return Engine(PhraseNamer(), extract_builtin, QuotingWriter())


def model_engine(model: Model, prompts: Templates, settings: Settings) -> Engine:
    return Engine(
        ModelNamer(model, prompts),
        partial(
            extract_with_model, model=model, prompts=prompts, question=settings.question or None
        ),
        ModelWriter(model, prompts, _judge(settings.judge, model, prompts)),
    )


def _judge(choice: str, model: Model, prompts: Templates) -> Judge | None:
    if choice == "none":
        return None
    if choice == "model":
        return ModelJudge(model, prompts)
    return LocalJudge() if choice == "local" else LocalJudge(choice)
