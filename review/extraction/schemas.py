"""The built-in schemas. A description is the field's instruction; the order is the table's."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field
from pydantic.config import JsonDict

Kind = Literal["method", "dataset or benchmark", "empirical study", "theory", "review", "position"]
Design = Literal[
    "systematic review",
    "randomised trial",
    "non-randomised trial",
    "case-control study",
    "cohort study",
    "cross-sectional study",
    "case report or series",
    "qualitative study",
    "laboratory study",
]

# A table with every field would be too wide to read.
_EVIDENCE_ONLY: JsonDict = {"in_table": False}

_Name = Annotated[
    str | None, Field(description="Proper name of the system or dataset that this paper introduces")
]
_Kind = Annotated[Kind | None, Field(description="Main kind of contribution")]
_Findings = Annotated[str | None, Field(description="The main result, with its figures")]
_Method = Annotated[str | None, Field(description="What the authors did, or how it works")]
_Problem = Annotated[
    str | None, Field(description="The gap or question addressed", json_schema_extra=_EVIDENCE_ONLY)
]
_Datasets = Annotated[list[str], Field(description="Names of the datasets or benchmarks used")]
_Metrics = Annotated[
    list[str],
    Field(
        description="Names of the measures reported, no figures", json_schema_extra=_EVIDENCE_ONLY
    ),
]
_Limitations = Annotated[
    str | None,
    Field(
        description="A limitation that the authors admit of their own work",
        json_schema_extra=_EVIDENCE_ONLY,
    ),
]


class General(BaseModel):
    name: _Name
    kind: _Kind
    findings: _Findings
    method: _Method
    problem: _Problem
    datasets: _Datasets
    metrics: _Metrics
    limitations: _Limitations


class MachineLearning(BaseModel):
    name: _Name
    kind: _Kind
    findings: _Findings
    datasets: _Datasets
    method: _Method
    problem: _Problem
    metrics: _Metrics
    baselines: list[str] = Field(description="Names of the methods or models compared against")
    code: bool | None = Field(description="Is the code released?")
    limitations: _Limitations


class Clinical(BaseModel):
    design: Design | None = Field(description="Study design")
    sample_size: int | None = Field(description="Total number of participants")
    findings: _Findings
    population: str | None = Field(description="Who was studied")
    intervention: str | None = Field(description="The treatment or exposure studied")
    comparator: str | None = Field(description="What it was compared with")
    outcome: str | None = Field(description="The primary outcome measured")
    limitations: _Limitations


BUILT_IN: dict[str, type[BaseModel]] = {
    "general": General,
    "ml": MachineLearning,
    "clinical": Clinical,
}
