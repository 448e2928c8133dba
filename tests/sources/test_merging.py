"""Duplicates, and the keys of what they merge into."""

import json
from itertools import permutations

import pytest

TITLE = "Moss mats and the colour of runoff from flat roofs"
TEXT = (
    "Moss covers many flat roofs, yet its effect on runoff is unknown. We weighed 40 moss mats "
    "through a wet winter and logged the rain that fell on them. The mats held back a third of the "
    "water, and the runoff was clearer than that from bare felt."
)
OTHER = "Bees forage far from city hives when parks are mown. Unmown verges halve their flights."
PAPER = {"title": TITLE, "authors": "Berg, Ada; Ek, Bo", "year": 2021}
REVISED = TEXT.replace("is unknown", "has never been measured").replace("40", "44")
PREPRINT = PAPER | {"title": "Green sponges", "year": 2019, "arxiv": "1901.00001", "abstract": TEXT}
PUBLISHED = PAPER | {"doi": "10.5555/a", "venue": "Roofs", "abstract": REVISED}


@pytest.fixture
def merged(reading):
    return lambda *records, **options: reading("\n".join(map(json.dumps, records)), **options)


def keys(result):
    return [record.key for record in result.records]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (PAPER | {"doi": "10.5555/A"}, {"doi": "https://doi.org/10.5555%2Fa", "abstract": TEXT}),
        (PAPER | {"pmid": "77"}, {"pmid": 77, "abstract": TEXT}),
        (PREPRINT, {"url": "https://arxiv.org/pdf/1901.00001v2", "abstract": OTHER}),
        (PAPER, PAPER | {"title": TITLE.upper() + ". [Swedish]", "authors": "A. Berg et al."}),
        (PAPER, PAPER | {"title": TITLE.replace("colour", "color"), "year": None}),
        (PAPER, PAPER | {"title": TITLE + ": a field study"}),
        (PREPRINT, PUBLISHED),
        (PREPRINT | {"doi": "10.48550/arXiv.1901.00001"}, PUBLISHED),
        ({"abstract": TEXT}, {"abstract": TEXT.replace("winter", "wintre")}),
        ({"abstract": TEXT}, PAPER | {"abstract": TEXT + " © 2021 A Press."}),
    ],
)
def test_same_work(merged, one, other):
    assert len(set(keys(merged(one, other)))) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (PAPER | {"doi": "10.5555/a"}, PAPER | {"doi": "10.5555/b"}),
        (PAPER, PAPER | {"authors": "Dahl, Cy"}),
        (PAPER, PAPER | {"year": 2015}),
        (PAPER, PAPER | {"title": "Erratum: " + TITLE}),
        (PAPER, PAPER | {"title": TITLE + ": part 2"}),
        (PAPER | {"title": TITLE + " in men"}, PAPER | {"title": TITLE + " in women"}),
        (PAPER | {"title": TITLE + " I", "abstract": TEXT}, PUBLISHED | {"title": TITLE + " II"}),
        ({"title": "Editorial", "abstract": TEXT}, {"title": "Editorial", "abstract": OTHER}),
        (PUBLISHED, {"doi": "10.5555/a", "title": "Bees in towns", "abstract": OTHER}),
        ({"abstract": TEXT}, {"abstract": TEXT.replace("40", "75")}),
        ({"abstract": TEXT}, {"abstract": TEXT.replace("was clearer", "was not clearer")}),
        ({"abstract": "Moss raises runoff."}, {"abstract": "Moss lowers runoff."}),
    ],
)
def test_different_works(merged, one, other):
    assert len(set(keys(merged(one, other)))) == 2


def test_a_record_without_a_doi_does_not_bridge_two_papers(merged):
    assert len(set(keys(merged(PUBLISHED, PAPER, PUBLISHED | {"doi": "10.5555/b"})))) == 2


def test_the_best_of_each_record_is_kept(merged):
    bare = PAPER | {"authors": "Berg, Ada Maria; Ek, Bo", "url": "https://x.org"}
    result = merged(bare, PREPRINT, PUBLISHED)
    (paper,) = result.library.papers
    assert [record.status for record in result.records] == ["duplicate", "paper", "duplicate"]
    assert (paper.title, paper.year, paper.abstract) == (TITLE, 2021, REVISED)
    assert (paper.doi, paper.arxiv, paper.url) == ("10.5555/a", "1901.00001", "https://x.org")
    assert paper.authors[0].given == "Ada Maria"
    assert [origin.position for origin in paper.origins] == [1, 2, 3]


def test_keys_and_papers_do_not_depend_on_order(merged):
    namesake = PAPER | {"title": "Moss and bees", "abstract": OTHER}
    outcomes = {
        frozenset((p.key, p.abstract, p.title) for p in merged(*order).library.papers)
        for order in permutations([PREPRINT, PUBLISHED, namesake, {"abstract": "Owls hunt."}])
    }
    (outcome,) = outcomes
    assert sorted(key.split("-")[0] for key, *_ in outcome) == ["berg2021moss"] * 2 + ["owls"]


@pytest.mark.parametrize(
    ("own", "key"),
    [
        ("DBLP:conf/x/Berg21", "DBLP:conf/x/Berg21"),
        ("müller_moss_2021", "müller_moss_2021"),
        ("2021A&A...1B", "2021A&A...1B"),
        ("Berg et|al]*2021", "Berg-et-al-2021"),
    ],
)
def test_own_key_is_kept_when_safe(reading, own, key):
    assert keys(reading(f"@misc{{{own}, abstract={{{TEXT}}}}}")) == [key]


def test_keys_differ_by_more_than_case(reading):
    found = keys(
        reading(f"@misc{{Berg, abstract={{{TEXT}}}}}\n@misc{{berg, abstract={{{OTHER}}}}}")
    )
    assert len({key.lower() for key in found}) == 2


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"abstract": TEXT}, {"abstract": REVISED.replace("Moss covers", "Moss coats")}),
        ({"abstract": "Owls hunt voles at dsuk."}, {"abstract": "Owls hunt voles at dusk."}),
        ({"abstract": TEXT}, PUBLISHED | {"citekey": "mine"}),
        (PREPRINT, PUBLISHED),
        (PUBLISHED, PUBLISHED | {"abstract": OTHER, "year": 2022}),
    ],
)
def test_known_paper_keeps_its_key(merged, before, after):
    known = merged(before).library.papers
    assert keys(merged(after, known=known)) == [known[0].key]


def test_newcomer_never_takes_a_known_key(merged):
    known = merged(PUBLISHED).library.papers
    newcomer = {"title": "Bees", "abstract": OTHER, "citekey": known[0].key.upper()}
    assert keys(merged(newcomer, known=known))[0].lower() != known[0].key
