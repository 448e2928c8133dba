import pytest

from review.grounding import check_label
from review.records import Paper

TERMS = Paper(
    key="terms",
    abstract="Finetuning a two-stage 3D model finds the superior vena cava in type 2 diabetes.",
)


@pytest.mark.parametrize(
    "text",
    [
        "Arithmetic Word Problems",
        "Studies that examine grasping and tactile feedback.",
        "Methods evaluated on Tally-8K",
        "Two-stage fine-tuning in 3D",
        "Studies of how rewriting raises accuracy.",
        "Type 2 diabetes",
        "The superior vena cava",
    ],
)
def test_a_label_may_name_a_subject(sums, robots, text):
    assert check_label(text, [sums, robots, TERMS]) is None


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Quantum grasping", "Quantum"),
        ("Tally-9 problems", "Tally-9"),
        ("Gains of 6.8% on geometry", "6.8"),
        ("Nine solvers", "Nine"),
        ("Superior solvers", "Superior"),
        ("State-of-the-art grasping", "State-of-the-art"),
        ("SumSmith outperforms EchoNet", "outperforms"),
        ("These papers show that rewriting raises accuracy.", "finding"),
        ("Rewriting lowers accuracy", "finding"),
        ("Solvers improve accuracy", "finding"),
        ("Rewriting does not raise accuracy", "finding"),
        ("...", "no subject"),
    ],
)
def test_a_label_may_not_invent_count_or_judge(sums, robots, text, reason):
    assert reason in check_label(text, [sums, robots, TERMS])
