"""Invented papers, each built to hold the traps that the checks must see."""

import pytest

from review.records import Author, Paper


@pytest.fixture(scope="session")
def sums():
    return Paper(
        key="sums",
        title="SumSmith: Rewriting Word Problems",
        authors=(Author(family="Wilson", given="Ada"), Author(family="van Lee")),
        year=2024,
        abstract=(
            "Large language models often stumble over arithmetic word problems. "
            "In this paper, we propose SumSmith, a training method that rewrites each problem in "
            "several styles, which widens the training set. "
            "SumSmith substantially raises accuracy on Tally-8K (from 51% to 66.2% at the scale "
            "of 7B, and from 60.5% to 72.0% at the scale of 13B). "
            "It gains 4.1% on algebra, 6.8% on geometry and 2.2% on counting puzzles. "
            "Our method outperforms EchoNet by a wide margin. "
            "We also find that SumSmith is weak on out-of-domain proofs. "
            "Rewriting does not improve calibration. "
            "Our results suggest that stylistic variety drives the robustness of solvers. "
            "Removing the filter lowers recall. "
            "We compare 14 solvers on 9 collections."
        ),
    )


@pytest.fixture(scope="session")
def trial():
    return Paper(
        key="trial",
        abstract=(
            "BACKGROUND: We asked whether velastin prevents migraine. "
            "METHODS: We randomly assigned 1,204 adults to 20 mg of velastin or placebo. "
            "RESULTS: Velastin reduced headache days by 31% (95% CI 22 to 40) in women. "
            "Nausea and dizziness occurred in 12% and 7% of patients, respectively. "
            "In elderly patients, velastin increased blood pressure. "
            "Sleep improved only when the dose was taken at night. "
            "There was no evidence of liver damage. "
            "The drug was effective in up to 60% of smokers. "
            "CONCLUSIONS: Velastin may shorten migraine attacks."
        ),
    )


@pytest.fixture(scope="session")
def robots():
    return Paper(
        key="robots",
        abstract=(
            "We introduce GripWise, a controller that learns grasping from tactile feedback. "
            'The so-called "soft touch" signal, or “feel”, is sampled at 200 Hz. '
            "GripWise lifts unseen kitchen objects after training in simulation."
        ),
    )
