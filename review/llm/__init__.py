"""The only code that talks to a model service."""

from review.llm.batch import Batch, BatchPending
from review.llm.endpoint import Endpoint
from review.llm.ledger import DEFAULT_MAX_COST, StageUsage
from review.llm.names import DEFAULT_MODEL
from review.llm.request import Model, Request
from review.llm.session import Session

__all__ = [
    "DEFAULT_MAX_COST",
    "DEFAULT_MODEL",
    "Batch",
    "BatchPending",
    "Endpoint",
    "Model",
    "Request",
    "Session",
    "StageUsage",
]
