from hypothesis import given, settings
from hypothesis import strategies as st

from review.render.escaping import escape, one_line
from review.render.parsing import parser, structural_faults

PIECES = [
    *"\\`*_[]<>&|~#!$-+=:.()@^; \n1a",
    "&amp;",
    "http://",
    "www.",
    "<b>",
    "[^k]",
    "a@b.org",
    "```",
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join).filter(str.strip)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(texts, st.sampled_from(["{}", "{}[^k]", "## {}", "- {}", "x\n{}", "| {} |\n| --- |"]))
def test_any_text_shows_as_itself(text, place):
    tokens = parser().parse(place.format(escape(text)))
    expected = parser().parse(place.format("TEXT"))
    assert [token.type for token in tokens] == [token.type for token in expected]
    children = next(token.children for token in tokens if token.children)
    marks = {child.content for child in children if child.type != "text"}
    assert marks <= {"", "<span>", "</span>"}
    shown = "".join(child.content for child in children if child.type == "text")
    assert shown == "x" * place.startswith("x") + one_line(text)


def test_what_only_github_would_act_on_is_defused():
    assert escape("$3 at https://a.org, www.a.org or me@a.org for pass@1") == (
        r"<span>$</span>3 at https\://a.org, www\.a.org or me<span>@</span>a.org for pass@1"
    )


def test_faults_of_structure_are_found_at_their_lines():
    page = "Cited.[^a]\nDangling.[^b]\n\n| x |\n| - |\n| 1 | 2 |\n\n| lone |\n\n[^a]: A\n[^c]: C\n"
    assert [(fault.line, fault.rule) for fault in structural_faults(page)] == [
        (2, "dangling-citation"),
        (6, "broken-table"),
        (8, "broken-table"),
        (11, "unused-reference"),
    ]
