import pytest

from review.records import Paper
from review.themes.phrases import PhraseIndex, sentence_case


def phrases(*abstracts):
    papers = [Paper(key=str(n), abstract=text) for n, text in enumerate(abstracts)]
    return [phrase.text for phrase in PhraseIndex(papers).distinctive(papers, fewest=2)]


@pytest.mark.parametrize(
    ("abstract", "best"),
    [
        ("We use search and rescue (SAR).", "search and rescue"),
        ("We use Speech-Gesture-Gaze (SGG) controllers.", "speech-gesture-gaze controllers"),
        ("We examine in vitro digestion.", "in vitro digestion"),
        ("We examine the Baltic Sea.", "Baltic Sea"),
        ("Tidal turbines significantly improve results.", "tidal turbines"),
        ("See https://example.org/a-b and $x_{long name}$ for DNA repair.", "DNA repair"),
    ],
)
def test_the_best_phrase_is_whole_and_in_its_own_case(abstract, best):
    assert phrases(abstract, abstract)[0] == best


def test_spellings_and_plurals_count_as_one_phrase():
    assert phrases("We use wind-farms.", "A wind farm.", "On wind farms.", "Of wind farms.") == [
        "wind farms"
    ]


def test_the_language_of_reporting_names_nothing():
    text = "Extensive experimental results show that our novel method outperforms baselines."
    assert phrases(text, text) == []


@pytest.mark.parametrize(
    ("text", "cased"), [("bees, mites", "Bees, mites"), ("mRNA", "mRNA"), ("β-cells", "β-cells")]
)
def test_sentence_case(text, cased):
    assert sentence_case(text) == cased
