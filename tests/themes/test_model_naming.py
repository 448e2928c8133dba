"""The model's replies here are scripted."""

import re

import pytest

from review.records import Paper
from review.resources import Templates
from review.themes import ModelNamer, PhraseNamer, group, place
from review.themes.corpus import Corpus
from review.themes.naming import Changes, Doubt, Topic
from review.themes.second_look import reviewed


class Scripted:
    """Answers each field of a reply from the part of the prompt that asks for it."""

    name = "scripted"

    def __init__(self, answer, small=False):
        self.answer, self.small, self.requests = answer, small, []

    def ask(self, requests, label):
        self.requests += requests
        return [self._reply(request) for request in requests]

    def _reply(self, request):
        if self.answer is None:
            return None
        parts = re.split(r"^(?=(?:theme|paper|pair)_\d)", request.messages[-1][1], flags=re.M)[1:]
        fields = zip(request.reply.model_fields, parts, strict=True)
        return request.reply(**{field: self.answer(part) for field, part in fields})


def namer(answer, **options):
    return ModelNamer(Scripted(answer, **options), Templates("prompts"))


def says(title, description):
    return namer(lambda part: {"title": title, "description": description})


def test_good_wording_stands(invent, by_words):
    model = says("Foraging in Honey Bees.", "How honey bees forage for pollen.")
    (theme,) = group(invent("bee", 5), embedder=by_words["embedder"], namer=model)
    assert (theme.slug, theme.title) == ("foraging-honey-bees", "Foraging in honey bees")
    assert (theme.description, model.rejections) == ("How honey bees forage for pollen.", [])


@pytest.mark.parametrize(
    "title", ["Honey bees on ZorbNet-9", "Other bees", "", "honey bees " * 9, "Results"]
)
def test_a_bad_title_gives_way_to_the_phrase_title(title, invent, by_words):
    papers, model = invent("bee", 5), says(title, "How honey bees forage for pollen.")
    assert group(papers, embedder=by_words["embedder"], namer=model) == group(papers, **by_words)
    assert [rejection.text for rejection in model.rejections] == [title.strip()]


@pytest.mark.parametrize(
    "description",
    [
        "Honey bees gain 97.3% on ZorbBench.",
        "On bees. On mites.",
        "This study is on bees.",
        "5 papers on bees.",
    ],
)
def test_a_bad_description_gives_way_alone(description, invent, by_words):
    model = says("Foraging in honey bees", description)
    (theme,) = group(invent("bee", 5), embedder=by_words["embedder"], namer=model)
    assert theme.title == "Foraging in honey bees"
    assert theme.description.startswith("Recurring topics include")
    assert len(model.rejections) == 1


def test_one_papers_title_does_not_name_the_theme(invent, by_words):
    title = "Buzzlet: counting honey bees"
    first, *others = invent("bee", 5)
    papers = [first.model_copy(update={"title": title}), *others]
    model = says(title, "On honey bees.")
    assert group(papers, embedder=by_words["embedder"], namer=model) == group(papers, **by_words)
    assert "one paper" in model.rejections[0].reason


def test_a_title_is_used_once_and_only_where_it_fits(invent, by_words):
    papers, model = invent("bee", 7) + invent("reef", 4), says("Bees", "On honey bees.")
    themes = group(papers, embedder=by_words["embedder"], namer=model, count=3)
    (named,) = [theme for theme in themes if theme.title == "Bees"]
    assert named.papers[0].startswith("bee")
    assert len(model.rejections) == 2


def topic(name, *abstracts, parent=None):
    papers = [Paper(key=f"{name}{n}", abstract=text) for n, text in enumerate(abstracts)]
    return Topic(papers, [], parent)


WILD = (
    "Wild bees nest in soil.",
    "Wild bees visit clover.",
    "Wild bees carry less than honey bees.",
)
KEPT = ("Honey bees fill hives.", "Honey bees swarm in May.", "Mites harm honey bees.")


def test_a_title_that_shares_a_word_with_one_theme_is_kept_for_the_theme_it_fits():
    model = says("Honey bees", "On bees.")
    wild, kept = model.name([topic("wild", *WILD), topic("kept", *KEPT)], taken=[])
    assert wild.title != kept.title == "Honey bees"
    assert [each.reason for each in model.rejections] == [
        "It fits the papers of another theme better."
    ]


def test_a_theme_does_not_lose_its_title_to_its_own_part():
    topics = [topic("all", *WILD, *KEPT, "Bees hum."), topic("kept", *KEPT, parent=0)]
    assert says("Honey bees", "On bees.").name(topics, taken=[])[0].title == "Honey bees"


@pytest.mark.parametrize(("sayers", "stands"), [(1, False), (2, True)])
def test_a_description_is_not_lifted_from_one_abstract(sayers, stands):
    lifted = "Winter losses of honey bees in northern apiaries."
    model = says("Honey bees", lifted)
    (label,) = model.name([topic("kept", *KEPT, *[lifted] * sayers)], taken=[])
    assert (label.description == lifted) is stands


@pytest.mark.parametrize("small", [False, True])
def test_invalid_replies_leave_the_built_in_outline(small, thirty, by_words):
    model = Scripted(None, small=small)
    themes = group(
        thirty, embedder=by_words["embedder"], namer=ModelNamer(model, Templates("prompts"))
    )
    assert themes == group(thirty, **by_words)
    (request,) = model.requests
    assert request.stage == "group"
    assert request.stand_in().theme_1.title == themes[0].title


def test_one_newcomer_costs_no_request(thirty, invent, by_words):
    model = Scripted(None)
    place(
        group(thirty, **by_words),
        thirty + invent("lava", 1),
        embedder=by_words["embedder"],
        namer=ModelNamer(model, Templates("prompts")),
    )
    assert model.requests == []


@pytest.fixture
def outline(thirty, by_words):
    """Five topics, and a paper on bees that sits among the reefs."""
    corpus = Corpus(thirty, by_words["embedder"])
    groups = [[corpus.papers.index(p) for p in thirty[n : n + 6]] for n in range(0, 30, 6)]
    stray = Doubt(Paper(key="stray", abstract="We examine honey bees."), home=0, other=1)
    return [corpus.topic(rows) for rows in groups], Changes([(2, 4)], [stray])


def test_a_careful_reviewer_is_followed(outline):
    def careful(part):
        subjects = ["coral", "honey", "lithium", "mRNA", "railway"]
        return next((str(n) for n, word in enumerate(subjects, 1) if word in part), "merge")

    topics, possible = outline
    assert namer(careful).review(topics, possible) == possible


@pytest.mark.parametrize("side", [0, 1])
def test_a_reviewer_that_does_not_read_is_ignored(side, outline):
    def blind(part):
        return re.findall(r"theme (\d) or (\d)", part)[0][side] if "paper_" in part else "merge"

    model = namer(blind)
    assert model.review(*outline) == Changes()
    assert "ignored" in model.rejections[0].reason


class Agreeable(PhraseNamer):
    def review(self, topics, possible):
        return possible


@pytest.mark.parametrize(("may_merge", "sizes"), [(True, [6] * 5), (False, [3, 3, 6, 6, 6, 6])])
def test_only_twins_and_misfits_can_be_changed(may_merge, sizes, thirty, by_words):
    corpus = Corpus(thirty, by_words["embedder"])
    rows = [corpus.papers.index(paper) for paper in thirty]
    # The reefs are cut in two, and one paper on batteries is among the bees.
    groups = [rows[:3], rows[3:6], rows[6:13], rows[13:18], rows[18:24], rows[24:]]
    result = reviewed(corpus, groups, Agreeable(), may_merge=may_merge)
    assert sorted(map(len, result)) == sizes
    assert all(len({corpus.papers[row].key[:3] for row in rows}) == 1 for rows in result)
