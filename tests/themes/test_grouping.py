import random
import re
import subprocess
import sys

import pytest

from review.errors import InputError
from review.records import Paper, Theme
from review.themes import group, slugify, split


def subjects(theme):
    return {key.split("-")[0] for key in theme.all_papers}


def assert_sound(themes, papers):
    assert sorted(k for theme in themes for k in theme.all_papers) == sorted(p.key for p in papers)
    every = [part for theme in themes for part in (theme, *theme.subthemes)]
    assert len({t.slug for t in every}) == len({t.title for t in every}) == len(every)
    assert all(re.fullmatch(r"[a-z0-9-]+", t.slug) and t.title and t.all_papers for t in every)


def test_clear_subjects_become_the_themes(thirty, by_words):
    themes = group(thirty, **by_words)
    assert_sound(themes, thirty)
    assert [len(subjects(theme)) for theme in themes] == [1] * 5


@pytest.mark.parametrize(
    "kin", [{"reef", "rail"}, {"bee", "vax"}, {"cell", "reef"}, {"bee", "cell"}]
)
def test_too_few_themes_join_the_subjects_that_are_most_alike(kin, thirty, by_words):
    papers = [
        paper.model_copy(update={"abstract": f"{paper.abstract} Norwegian winters matter."})
        if paper.key.split("-")[0] in kin
        else paper
        for paper in thirty
    ]
    assert kin in map(subjects, group(papers, count=4, **by_words))


def test_titles_name_the_subject_in_its_own_case(thirty, by_words):
    titles = {subjects(theme).pop(): theme.title for theme in group(thirty, **by_words)}
    assert titles["reef"].startswith("Coral reefs")
    assert "mRNA vaccines" in titles["vax"]
    assert not any("survey" in title.lower() for title in titles.values())  # every paper says it


def test_the_order_of_the_input_does_not_matter(thirty, by_words):
    shuffled = random.Random(1).sample(thirty, len(thirty))
    assert group(shuffled, **by_words) == group(thirty, **by_words)


@pytest.mark.parametrize("size", [0, 1, 2, 3, 5])
def test_a_few_papers_on_one_subject_are_one_theme(size, invent, by_words):
    papers = invent("bee", size)
    themes = group(papers, **by_words)
    assert_sound(themes, papers)
    assert len(themes) == min(size, 1)
    assert all("honey bees" in theme.title.lower() for theme in themes)


def test_five_papers_on_two_subjects_are_two_themes(invent, by_words):
    themes = group(invent("bee", 3) + invent("lava", 2), **by_words)
    assert [subjects(theme) for theme in themes] == [{"bee"}, {"lava"}]


@pytest.mark.parametrize("count", [1, 2, 9, 30])
def test_a_count_is_obeyed(count, thirty, by_words):
    themes = group(thirty, count=count, **by_words)
    assert len(themes) == count
    assert_sound(themes, thirty)


@pytest.mark.parametrize("count", [0, 31])
def test_an_impossible_count_is_refused(count, thirty, by_words):
    with pytest.raises(InputError, match="ask for 1 to 30"):
        group(thirty, count=count, **by_words)


def test_a_large_theme_is_divided(invent, by_words):
    papers = invent("reef", 70) + invent("bee", 20)
    (theme,) = group(papers, count=1, **by_words)
    assert_sound([theme], papers)
    assert not theme.papers
    assert max(len(sub.papers) for sub in theme.subthemes) <= 30


def test_related_themes_are_neighbours(invent, by_words):
    def about(shared, papers):
        return [p.model_copy(update={"abstract": f"{p.abstract} {shared}"}) for p in papers]

    papers = about("Ecology of wildlife.", invent("reef", 6) + invent("bee", 6))
    papers += about("Engineering of hardware.", invent("cell", 6) + invent("rail", 6))
    order = [subjects(theme).pop() for theme in group(papers, **by_words)]
    assert {"reef", "bee"} in (set(order[:2]), set(order[2:]))


@pytest.mark.parametrize("text", ["The same words.", "?!", "珊瑚礁的白化与海洋热浪有关。"])
@pytest.mark.parametrize("count", [None, 3])
def test_papers_that_nothing_tells_apart_are_all_kept(text, count, by_words):
    papers = [Paper(key=f"p{number}", abstract=text) for number in range(45)]
    themes = group(papers, count=count, **by_words)
    assert_sound(themes, papers)
    assert count in (None, len(themes))


def test_split_separates_subjects_and_keeps_the_instruction(thirty, by_words):
    keys = tuple(paper.key for paper in thirty[:12])
    theme = Theme(slug="nature", title="Nature", papers=keys, instruction="Be brief.")
    parts = split(theme, thirty, parts=2, taken={"coral-reefs"}, **by_words)
    assert sorted(sorted(subjects(part)) for part in parts) == [["bee"], ["reef"]]
    assert all(part.instruction == "Be brief." and part.slug != "coral-reefs" for part in parts)
    with pytest.raises(InputError, match="ask for 2 to 12"):
        split(theme, thirty, parts=13, taken=(), **by_words)


@pytest.mark.parametrize(
    ("title", "taken", "slug"),
    [
        ("Coral reefs and marine heatwaves", (), "coral-reefs"),
        ("Coral reefs and marine heatwaves", ["coral-reefs"], "coral-reefs-marine-heatwaves"),
        ("Überblick: the ../Café", (), "uberblick-cafe"),
        ("Overview", (), "overview-2"),
        ("珊瑚礁", ["theme"], "theme-2"),
        ("x" * 50, (), "x" * 32),
    ],
)
def test_slugs(title, taken, slug):
    assert slugify(title, taken) == slug


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, review.themes; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"numpy", "sklearn", "onnxruntime", "huggingface_hub"} & set(loaded.stdout.split())
