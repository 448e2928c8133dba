"""Is this text supported by that abstract? Offline rules, and a judge that is tested first."""

from review.grounding.audit import audit
from review.grounding.checks import check_quotation, check_sentence, check_value
from review.grounding.corpus import Corpus
from review.grounding.judges import Judge, LocalJudge, ModelJudge
from review.grounding.labels import check_label
from review.grounding.verdict import Problem, Verdict

__all__ = [
    "Corpus",
    "Judge",
    "LocalJudge",
    "ModelJudge",
    "Problem",
    "Verdict",
    "audit",
    "check_label",
    "check_quotation",
    "check_sentence",
    "check_value",
]
