from pathlib import Path

import pytest

from review.extraction import extract_builtin, load_schema, needs_model, tally
from review.records import Extraction, Field, Paper, Value


def filled(abstract, schema="ml"):
    extracted = extract_builtin([Paper(key="k", abstract=abstract)], load_schema(schema, Path()))
    return {name: [v.text for v in vs] for name, vs in extracted.extractions[0].values.items()}


@pytest.mark.parametrize("schema", ["general", "ml", "clinical"])
def test_every_value_stands_in_its_evidence(example_papers, schema):
    fields = load_schema(schema, Path())
    extractions = extract_builtin(example_papers, fields).extractions
    for paper, extraction in zip(example_papers, extractions, strict=True):
        assert list(extraction.values) == [field.name for field in fields]
        assert extraction.values["findings"][0].quoted
        for field in fields:
            for value in extraction.values[field.name]:
                sentence = value.evidence[0].of(paper.abstract)
                assert value.text in (field.choices or sentence) or value.text == "yes"


def test_machine_learning_fields():
    values = filled(
        "OldSet is too easy. We propose Sortwell, a method based on ResNet-50. "
        "We evaluate on the DepotDay and Belt-10 datasets, and on four GPUs. "
        "Sortwell outperforms BeltNet in accuracy and F1 score. Our code is available online."
    )
    assert values["kind"] == ["method"]
    assert values["datasets"] == ["DepotDay", "Belt-10"]
    assert values["metrics"] == ["accuracy", "F1 score"]
    assert values["baselines"] == ["BeltNet"]
    assert values["code"] == ["yes"]


def test_promised_code_is_not_released_code():
    assert filled("We propose a sorter. Code will be made available soon.")["code"] == []


def test_clinical_fields():
    assigned = "We randomly assigned 1,204 adults with gout to tea or placebo."
    outcome = "The primary outcome was pain at one week."
    values = filled(f"Gout hurts. {assigned} {outcome} Tea reduced pain by 9%.", "clinical")
    assert values["design"] == ["randomised trial"]
    assert values["sample_size"] == ["1,204"]
    assert values["population"] == values["comparator"] == [assigned]
    assert values["outcome"] == [outcome]


def test_neither_one_group_nor_a_wished_for_trial_describes_the_study():
    values = filled(
        "We compared 40 patients and 38 healthy controls. Patients slept 9% less. "
        "Randomised trials are needed.",
        "clinical",
    )
    assert values["sample_size"] == values["design"] == []


def test_a_users_field_is_filled_only_if_name_and_type_are_known(example_papers):
    fields = [
        Field(name="Results", question="?"),
        Field(name="method", question="?", type="number"),
        Field(name="kind", question="?", type="choice", choices=("cat", "dog")),
        Field(name="funder", question="?"),
    ]
    assert needs_model(fields) == ("method", "kind", "funder")
    values = extract_builtin(example_papers[:1], fields).extractions[0].values
    assert [len(found) for found in values.values()] == [1, 0, 0, 0]


def counted(*names):
    extractions = [
        Extraction(key=f"k{n}", values={"x": (Value(text=name),)}) for n, name in enumerate(names)
    ]
    field = Field(name="x", question="?", type="list")
    assert tally(extractions, field) == tally(reversed(extractions), field)
    return tally(extractions, field)


def test_tally_joins_spellings_under_the_commonest():
    assert counted("Belt", "CIFAR10", "CIFAR-10", "the cifar 10 dataset", "CIFAR-10") == [
        ("CIFAR-10", ("k1", "k2", "k3", "k4")),
        ("Belt", ("k0",)),
    ]
    assert len(counted("Accuracy", "accuracies")) == len(counted("F1", "F1 scores")) == 1
    assert len(counted("error rate", "error rates")) == len(counted("CNN", "CNNs")) == 1


@pytest.mark.parametrize(
    "pair",
    [
        ("CIFAR-10", "CIFAR-100"),
        ("Belt v1.1", "Belt v11"),
        ("chrF", "chrF++"),
        ("ImageNet", "ImageNet-C"),
        ("ImageNet", "ImageNet-S"),
        ("GLUE", "SuperGLUE"),
        ("MAP", "MAPS"),
    ],
)
def test_tally_keeps_different_things_apart(pair):
    assert len(counted(*pair)) == 2
