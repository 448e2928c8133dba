import textwrap

import pytest

MOSS = (
    "Moss covers many flat roofs, yet its effect on runoff is unknown. We weighed forty moss mats "
    "through a wet winter and logged the rain. Mats held back a third of the water that fell."
)
BEES = (
    "Bees forage far from city hives when parks are mown. We tagged nine hundred bees in three "
    "towns and followed them for a summer. Unmown verges halved the distance that they flew."
)
TITLES = ["Moss and runoff on flat roofs", "Do bees fly less where verges grow?"]
A, B = TITLES


def wrap(text):
    return textwrap.fill(text, 60)


def papers(result):
    return [(record.title, record.abstract) for record in result.records]


@pytest.mark.parametrize(
    "text",
    [
        f"{MOSS}\n\n{BEES}",
        f"{MOSS}\n{BEES}\n",
        f"Daily Papers\n\n{MOSS}\n\n\n{BEES}",
        f"Daily Papers\n{MOSS}\n\n{BEES}",
        f"# Urban ecology\n\n{MOSS}\n\n---\n\n{BEES}",
        f"{wrap(MOSS)}\n\n{wrap(BEES)}",
        f"1. {wrap(MOSS)}\n2. {wrap(BEES)}",
        f"[1] {MOSS}\n\n[2] {BEES}",
        f"- {MOSS}\n- {BEES}",
        f"Abstract: {MOSS}\n\nAbstract: {BEES}",
        f"Abstract 1\n{MOSS}\n\nAbstract 2\n{BEES}",
        f"## Paper 1\n{MOSS}\n\n## Paper 2\n{BEES}",
        f"> {MOSS}\n\n> {BEES}",
    ],
)
def test_untitled(reading, text):
    assert papers(reading(text)) == [(None, MOSS), (None, BEES)]


@pytest.mark.parametrize(
    "text",
    [
        f"{A}\n{MOSS}\n\n{B}\n{BEES}",
        f"{A}\n\n{MOSS}\n\n{B}\n\n{BEES}",
        f"My reading list\n\n{A}\n{wrap(MOSS)}\n\n{B}\n{wrap(BEES)}",
        f"1. {A}\n{wrap(MOSS)}\n\n2. {B}\n{wrap(BEES)}",
        f"# Ecology\n\n## 1. {A}\n\n{MOSS}\n\n## 2. {B}\n\n### Abstract\n\n{BEES}",
        f"# Roofs\n## {A}\n{MOSS}\n# Insects\n## [{B}](https://x.org/b)\n{BEES}",
        f"**{A}**\n{MOSS}\n\n**{B}**\n{BEES}",
        f"{A}\n=====\n{MOSS}\n\n{B}\n=====\n{BEES}",
        f"Title: {A}\nAbstract: {wrap(MOSS)}\nKeywords: moss\nTitle: {B}\nAbstract:\n{wrap(BEES)}",
        f"{A}\nAda Berg, Bo Ek\n\nAbstract\n{MOSS}\n\n{B}\nC. Dahl (2020)\n{BEES}",
        f"## {A}\n- **Year:** 2020\n- **Abstract:** {MOSS}\n\n## {B}\n- DOI: 10.5555/b\n\n{BEES}",
        f"## {A}\n\n{MOSS.replace('. We', '.' + chr(10) * 2 + 'We')}\n\n## {B}\n\n{BEES}",
    ],
)
def test_titled(reading, text):
    assert papers(reading(text)) == [(A, MOSS), (B, BEES)]


def test_titles_with_full_stops(reading):
    result = reading(f"{A}.\n\n{MOSS}\n\nBees and verges.\n\n{BEES}")
    assert papers(result) == [(f"{A}.", MOSS), ("Bees and verges.", BEES)]


def test_heading_over_one_abstract_is_not_its_title(reading):
    assert papers(reading(f"Daily Papers\n\n{MOSS}")) == [(None, MOSS)]
    assert papers(reading(f"{A}\n\n{MOSS}")) == [(A, MOSS)]


def test_short_abstracts_are_kept(reading):
    texts = [
        "Ferns reduce noise.",
        MOSS,
        "We show that owls hunt at dusk",
        "苔藓可以减少径流。",
        BEES,
    ]
    assert papers(reading("\n\n".join(texts))) == [(None, text) for text in texts]


def test_untitled_entry_among_titled_ones(reading):
    other = "Owls hunt at dusk. We watched twelve."
    assert papers(reading(f"{A}\n{MOSS}\n\n{other}\n\n{B}\n{BEES}")) == [
        (A, MOSS),
        (None, other),
        (B, BEES),
    ]


def test_title_without_abstract_is_listed(reading):
    library = reading(f"{A}\n{MOSS}\n\nOwls of the northern fells\n\n{B}\n{BEES}").library
    assert [item.title for item in library.left_out] == ["Owls of the northern fells"]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("label", ["{}: ", "**{}:** ", "{}\n", "### {}\n\n"])
def test_sections_stay_in_one_abstract(reading, gap, label):
    sections = ["BACKGROUND", "MATERIALS AND METHODS", "RESULTS", "CONCLUSIONS"]
    texts = [
        gap.join(f"{label.format(name)}Text on {topic}." for name in sections)
        for topic in ("moss", "bees")
    ]
    assert [record.abstract for record in reading("\n\n".join(texts)).records] == [
        " ".join(f"{name}: Text on {topic}." for name in sections) for topic in ("moss", "bees")
    ]


def test_details_are_read(reading):
    text = f'---\ntitle: "{A}"\nauthors: Ada Berg, Bo Ek\nyear: 2021\ndoi: 10.5555/m\n---\n{MOSS}'
    (paper,) = reading(text).library.papers
    assert (paper.key, paper.title, paper.doi) == ("berg2021moss", A, "10.5555/m")


def test_first_link_in_the_abstract_is_the_papers(reading):
    (paper,) = reading(f"{MOSS} (Data: https://x.org/a_(b)).").library.papers
    assert paper.url == "https://x.org/a_(b)"


def test_lines_without_a_blank_between_them_are_one_abstract(reading):
    text = f"{MOSS}\n\n{BEES}".replace(". ", ".\n")
    assert papers(reading(text)) == [(None, MOSS), (None, BEES)]


@pytest.mark.parametrize("width", range(30, 100, 7))
def test_any_wrapping_width(reading, width):
    lines = [textwrap.fill(text, width) for text in (A, MOSS, B, BEES)]
    assert papers(reading("{}\n{}\n\n{}\n{}".format(*lines))) == [(A, MOSS), (B, BEES)]


def test_title_that_opens_like_a_section(reading):
    result = reading(f"Design: a history of moss\n{MOSS}\n\nEvidence - bees in towns\n{BEES}")
    assert [record.abstract for record in result.records] == [MOSS, BEES]


def test_topic_headings_do_not_join_the_abstracts_under_them(reading):
    assert papers(reading(f"## Ecology\n\n{MOSS}\n\n{BEES}")) == [(None, MOSS), (None, BEES)]


def test_abstracts_without_a_full_stop(reading):
    texts = ["Ferns make open offices quieter", "Owls hunt voles at dusk"]
    assert papers(reading("\n\n".join(texts))) == [(None, text) for text in texts]
