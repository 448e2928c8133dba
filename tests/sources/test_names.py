import pytest

from review.sources.names import parse_authors


def names(text):
    return [(author.family, author.given) for author in parse_authors(text)]


@pytest.mark.parametrize(
    "text",
    [
        "Berg, Ada; van Ek, Bo",
        "Berg, Ada and van Ek, Bo",
        "Berg, Ada, van Ek, Bo",
        "Ada Berg, Bo van Ek",
        "Ada Berg* & Bo van Ek et al.",
        "Ada Berg|Bo van Ek",
        "Ada Berg\nBo van Ek",
        "['Ada Berg', 'Bo van Ek']",
        "Berg, Ada (5719); van Ek, Bo, Jr. (5720)",
    ],
)
def test_full_names(text):
    assert names(text) == [("Berg", "Ada"), ("van Ek", "Bo")]


@pytest.mark.parametrize(
    "text",
    [
        "Berg A.B., Dos Santos C., Øye D.",
        "Berg AB, Dos Santos C, Øye D.",
        "Berg, A. B., Dos Santos, C., & Øye, D.",
        "Berg A. B.Dos Santos C.Øye D.",
        "A. B. Berg; C. Dos Santos; D. Øye",
        "A.B. Berg, C. Dos Santos and D. Øye",
    ],
)
def test_initials(text):
    assert [family for family, _ in names(text)] == ["Berg", "Dos Santos", "Øye"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Food and Drug Study Group", [("Food and Drug Study Group", None)]),
        ("Ada Berg and the Moss Consortium", [("Berg", "Ada"), ("the Moss Consortium", None)]),
        ("Paz Ruiz, Ana Maria and Ek, Bo", [("Paz Ruiz", "Ana Maria"), ("Ek", "Bo")]),
        ("Ben Okri", [("Okri", "Ben")]),
        ("王伟；李娜", [("王伟", None), ("李娜", None)]),
        ("[No author name available]", []),
    ],
)
def test_special_cases(text, expected):
    assert names(text) == expected
