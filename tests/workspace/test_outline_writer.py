import re

import pytest

from review.records import Outline, Theme
from review.workspace.outline_file import load_outline
from review.workspace.outline_writer import dump_outline

TEXT = """\
# About the file

# About A
[[theme]]
slug = "a"
title = "A"  # beside the title
papers = [
    # above one
    "one", # beside one
    "two", # Label of two
]

# About B
[[theme]]
slug = "b"
title = "B"
papers = ["three"]  # beside the list

[excluded]
four = "Off topic"  # beside four
"""
INLINE = '# Kept\ntheme = [{slug = "a", title = "A # no comment", papers = ["one"]}]\n'


def dump(outline, old=TEXT):
    text = dump_outline(outline, old, lambda key: f"Label of {key}")
    assert load_outline(text) == outline
    return text


def test_comments_follow_their_theme_and_paper():
    a, b = (
        Theme(slug="a", title="A", papers=("five",)),
        Theme(slug="b", title="B", papers=("three", "one")),
    )
    text = dump(Outline(themes=(b, a), excluded={"four": "Off topic"}))
    assert re.search(r'# About B\n\[\[theme\]\]\nslug = "b"', text)
    assert '    "three", # Label of three\n    # above one\n    "one", # beside one\n]' in text
    assert "Label of two" not in text


@pytest.mark.parametrize("old", [TEXT, TEXT.replace("\n", "\r\n"), INLINE])
def test_no_comment_is_lost_when_everything_changes(old):
    sub = Theme(slug="d", title='A "quoted"\ntitle', papers=("nine",))
    text = dump(Outline(themes=(Theme(slug="c", title="C", subthemes=(sub,)),)), old)
    for comment in set(re.findall(r"# (?:About|above|beside|Kept)[\w ]*", old)):
        assert text.count(comment) == 1
    assert ("\r\n" in text) == ("\r\n" in old)
