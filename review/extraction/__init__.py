"""Paper -> fields with evidence, by a model or by the built-in engine."""

from review.extraction.asking import extract_with_model
from review.extraction.builtin import Extracted, extract_builtin, needs_model
from review.extraction.choosing import Highlights, highlights
from review.extraction.counting import tally
from review.extraction.loading import load_schema

__all__ = [
    "Extracted",
    "Highlights",
    "extract_builtin",
    "extract_with_model",
    "highlights",
    "load_schema",
    "needs_model",
    "tally",
]
