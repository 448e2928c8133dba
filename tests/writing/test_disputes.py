"""Which pairs the built-in engine shows as disagreeing, with no model to confirm them."""

import json

import pytest

import review

HELPS = "We find that straw mulch increases the yield of runner beans in dry summers."
STATES = "We find that raised beds warm early in spring."


def disagree(folder, first, second):
    opening = ("We study allotments in the north.", "Gardening is popular. We followed ten plots.")
    records = [{"abstract": " ".join(pair)} for pair in zip(opening, (first, second), strict=True)]
    source = folder / "two.jsonl"
    source.write_text("\n".join(map(json.dumps, records)))
    built = review.build(source, folder=folder / "survey", model="none", embedder="none")
    (theme,) = built.survey.themes
    return any(p.kind == "disagreement" for p in built.survey.sections[theme.slug].paragraphs)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (HELPS, "We find that straw mulch does not increase the yield of runner beans."),
        (HELPS, "We find that straw mulch reduces the yield of runner beans."),
        (HELPS, "We show that straw mulch (SM) had no effect on the yield of runner beans."),
        (STATES, "Our results challenge the view that raised beds warm early."),
        (STATES, "It is widely believed that raised beds warm early. We question this belief."),
    ],
)
def test_opposed_results_are_shown(tmp_path, first, second):
    assert disagree(tmp_path, first, second)


@pytest.mark.parametrize(
    "second",
    [
        "We find that straw mulch reduces slug damage to runner beans in dry summers.",
        "We find that late frost reduces the yield of runner beans under straw mulch.",
        "We find that straw mulch does not reduce the yield of runner beans in dry summers.",
        "We find that runner beans in dry summers need straw mulch no later than May.",
        "We find that the yield of runner beans in dry summers is lower without straw mulch.",
        "Contrary to earlier reports, straw mulch increases the yield of runner beans.",
        "This contradicts our hypothesis that straw mulch harms the yield of runner beans.",
    ],
)
def test_results_that_merely_share_a_subject_are_not(tmp_path, second):
    assert not disagree(tmp_path, HELPS, second)
