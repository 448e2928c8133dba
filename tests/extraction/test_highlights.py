import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from review.extraction import highlights
from review.records import Paper

GAP = "Existing sorters fail on wet parcels."
MADE = "We propose Sortwell, a method for sorting parcels."
HOW = "It is trained on weights measured by a sensor under the belt."
RESULT = "Sortwell reduces the error rate from 9% to 4% on the DepotDay benchmark."


def chosen(role, *sentences):
    abstract = " ".join(sentences)
    span = getattr(highlights(Paper(key="k", abstract=abstract)), role)
    return span if span is None or role == "name" else span.of(abstract)


def test_each_role_gets_its_sentence():
    roles = ["problem", "contribution", "method", "finding"]
    assert [chosen(role, GAP, MADE, HOW, RESULT) for role in roles] == [GAP, MADE, HOW, RESULT]


@pytest.mark.parametrize(
    "closing",
    [
        "Extensive experiments demonstrate the effectiveness of our approach.",
        "Code is available at https://example.org/sortwell.",
        "These findings provide valuable insights for future research.",
        "© 2020 Invented Press. All rights reserved.",
    ],
)
def test_a_concrete_result_beats_a_closing_remark(closing):
    assert chosen("finding", GAP, MADE, HOW, RESULT, closing) == RESULT


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        (MADE, "Sortwell"),
        ("This paper introduces mSort-2: a faster sorter.", "mSort-2"),
        ("We present parcelkit, a library for sorting.", "parcelkit"),
        ("We propose Wet Parcel Routing (WPR), which reroutes them.", "WPR"),
        ("We build a sorter, called Dry Run, for this case.", "Dry Run"),
        ("We propose a new method, BeltNet, that weighs parcels.", "BeltNet"),
        ("We present ALMA observations of a parcel.", None),
        ("We propose a Bayesian framework for sorting.", None),
        ("We propose a novel Graph Neural Network (GNN) for sorting.", None),
        ("We propose a method based on Optical Parcel Scanning (OPS).", None),
        ("We study a popular sorter called BeltNet.", None),
        ("We previously introduced BeltNet, a sorter. Here we test it.", None),
        ("Others have proposed BeltNet, a sorter.", None),
    ],
)
def test_only_what_the_paper_introduces_is_its_name(sentence, name):
    assert chosen("name", GAP, sentence) == name


def test_a_limitation_is_the_papers_own():
    own = "Our evaluation is limited to one depot."
    assert chosen("limitation", GAP, MADE, RESULT, own) == own
    assert chosen("limitation", "A key limitation is that sorters jam.", MADE, RESULT) is None
    assert chosen("limitation", GAP, MADE, "Our method does not require labels.") is None


def test_an_open_problem_comes_after_the_contribution():
    still_open = "Sorting frozen parcels remains an open problem."
    assert chosen("open_problem", GAP, MADE, RESULT, still_open) == still_open
    assert chosen("open_problem", still_open, MADE, RESULT) is None
    assert chosen("open_problem", MADE, still_open, "We therefore propose a heater.") is None


@pytest.mark.parametrize("form", ["{}: {}", "{}. {}"])
def test_headings_guide_the_choice_and_stay_out_of_quotations(form):
    parts = {
        "Aims": "To time parcels.",
        "Methods": "Clocks were used.",
        "Results": "Most were late.",
    }
    sentences = [form.format(*part) for part in parts.items()]
    roles = ["contribution", "method", "finding"]
    assert [chosen(role, *sentences) for role in roles] == list(parts.values())


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from([GAP, MADE, RESULT, "Results:", "Aims.", "©"]) | st.text(max_size=9))
)
def test_any_text_has_a_contribution_inside_it(parts):
    abstract = " ".join(parts)
    span = highlights(Paper(key="k", abstract=abstract)).contribution
    assert 0 <= span.start <= span.end <= len(abstract)
