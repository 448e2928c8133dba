import pytest

from review.workspace.edits import has_conflict_markers, sentences


@pytest.mark.parametrize(
    "parts",
    [
        ["One holds.[^a][^b]", "Two holds [^c].", "Three holds. [^d]", "Four."],
        ["They “did it. Then they left”.[^a]", "They said “stop.”", "So it ended."],
        ["They “call it “new. Bold” here. Fine”.[^a]", "Next."],
        ["**A label.**", "miniGPT is small.[^a]", "nanobots are smaller.[^b]"],
        ["Lee et al.[^a] show it, e.g. in Fig. 2.", "Run `a. B` now."],
    ],
)
@pytest.mark.parametrize("space", [" ", "\n"])
def test_prose_is_cut_into_sentences_however_it_is_wrapped(parts, space):
    assert [unit.raw for unit in sentences(space.join(parts))] == parts
    if "`" not in parts[-1]:
        assert [unit.raw for unit in sentences(" ".join(parts).replace(" ", "\n"))] == parts


def test_every_unit_has_its_line_kind_and_section():
    text = """\ufeff# Title
<a name="one"></a>

- An item
  wraps. And goes on.
> Quoted
> words.

```
Code. More.

```
<!-- A comment.[^a] -->

| A | B |
|---|---|
| x | y |

[^a]: Wrapped
    reference.
""".replace("\n", "\r\n")
    assert [(u.line, u.kind, u.section, u.raw) for u in sentences(text) if u.kind != "other"] == [
        (1, "heading", "", "# Title"),
        (4, "prose", "one", "An item wraps."),
        (5, "prose", "one", "And goes on."),
        (6, "prose", "one", "Quoted words."),
        (17, "row", "one", "| x | y |"),
        (19, "reference", "one", "[^a]: Wrapped reference."),
    ]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (r"**R\&D** of 5\_a.", "* __R&amp;D__ of\n  5_a.", True),
        ("| a | b |", "|a    |b|", True),
        ("## Title", "Title\n---", True),
        ("A data set.", "A dataset.", False),
        ("A word.", "A **word**.", False),
    ],
)
def test_gists_differ_only_for_edits(one, other, same):
    assert ([u.gist for u in sentences(one)] == [u.gist for u in sentences(other)]) == same


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Fine.\r\n<<<<<<< HEAD\r\nA\r\n=======\r\nB\r\n>>>>>>> topic\r\n", 2),
        ("One.\nTwo.\n=======\nThree.\n", 3),
        ("A\n\n>>>>>>> topic\n", 3),
        ("Heading\n=======\n\nText.\n", None),
    ],
)
def test_conflict_markers(text, line):
    assert has_conflict_markers(text) == line
