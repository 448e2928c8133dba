import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from review.text.sentences import split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["We follow Marwick et al. (2007) closely.", "It works."],
        ["It extends Marwick et al.", "We then test it."],
        ["See Fig. 1 for details.", "Scores rose by 3.5 points."],
        ["Large models, e.g. BERT, fail.", "Small ones (i.e. LSTMs) do not."],
        ["J. R. Smith served in the U.S. Army.", "E. coli grew."],
        ["Patients took vitamin D.", "We saw no change."],
        ["Does it work?", "It is “very good.”", "p53 binds it."],
        ["There are two steps: 1. Collect data and train.", "Both are cheap."],
        ['We ask things (e.g. "Q: Colour? A: Red").', "It works."],
        ["模型很好。", "结果稳定。"],
    ],
)
def test_sentences_are_found(sentences):
    text = " ".join(sentences)
    assert [span.of(text) for span in split_sentences(text)] == sentences


@settings(derandomize=True, deadline=None)
@given(st.text(alphabet="aB1 .?)e\n。", max_size=60))
def test_no_text_is_lost(text):
    pieces = [span.of(text) for span in split_sentences(text)]
    assert "".join("".join(pieces).split()) == "".join(text.split())
