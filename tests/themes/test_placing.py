from review.records import Theme
from review.themes import group, place


def keys(papers):
    return {paper.key for paper in papers}


def test_a_newcomer_is_appended_to_the_nearest_theme(thirty, invent, by_words):
    before = group(thirty, **by_words)
    after = place(before, [*thirty, invent("bee", 7)[-1]], **by_words)
    assert after == tuple(
        t.model_copy(update={"papers": (*t.papers, "bee-6")}) if "bee-0" in t.papers else t
        for t in before
    )


def test_many_newcomers_on_a_known_subject_form_no_theme(thirty, invent, by_words):
    after = place(group(thirty, **by_words), thirty + invent("bee", 14)[6:], **by_words)
    assert sorted(len(theme.papers) for theme in after) == [6, 6, 6, 6, 14]


def test_several_that_fit_nowhere_form_a_theme_at_the_end(thirty, invent, by_words):
    before = group(thirty, **by_words)
    *old, new = place(before, thirty + invent("lava", 4), **by_words)
    assert tuple(old) == before
    assert set(new.papers) == keys(invent("lava", 4))
    assert new.title.startswith("Volcanic eruptions")


def test_a_lone_misfit_still_gets_a_place(thirty, invent, by_words):
    after = place(group(thirty, **by_words), thirty + invent("lava", 1), **by_words)
    assert sorted(len(theme.papers) for theme in after) == [6, 6, 6, 6, 7]


def test_newcomers_go_to_a_subtheme_and_removed_papers_are_ignored(invent, by_words):
    reefs = Theme(slug="reefs", title="Reefs", papers=("reef-0", "reef-1", "gone"))
    bees = Theme(slug="bees", title="Bees", papers=("bee-0", "bee-1"))
    nature = Theme(slug="nature", title="Nature", subthemes=(reefs, bees))
    (after,) = place([nature], invent("reef", 2) + invent("bee", 3), **by_words)
    assert not after.papers
    assert [sub.papers for sub in after.subthemes] == [reefs.papers, (*bees.papers, "bee-2")]


def test_a_supplied_outline_is_filled_and_the_rest_form_new_themes(thirty, invent, by_words):
    outline = [
        Theme(slug="sea", title="The sea", description="How coral reefs cope with bleaching."),
        Theme(slug="poems", title="Poetry", description="Rhyme in medieval sonnets."),
        Theme(slug="power", title="Batteries"),
    ]
    sea, poems, power, *new = place(outline, thirty, **by_words)
    assert set(sea.papers) == keys(invent("reef", 6))
    assert set(power.papers) == keys(invent("cell", 6))
    assert poems == outline[1]
    assert sorted(sorted(theme.papers) for theme in new) == [
        sorted(keys(invent(subject, 6))) for subject in ("bee", "rail", "vax")
    ]


def test_an_outline_that_attracts_nothing_loses_no_paper(invent, by_words):
    poems = Theme(slug="poems", title="Poetry")
    kept, new = place([poems], invent("bee", 1), **by_words)
    assert (kept, new.papers) == (poems, ("bee-0",))


def test_an_empty_theme_takes_only_newcomers(thirty, invent, by_words):
    before = (*group(thirty, **by_words), Theme(slug="fire", title="Volcanic eruptions and bees"))
    *old, fire = place(before, thirty + invent("lava", 2), **by_words)
    assert tuple(old) == before[:-1]
    assert set(fire.papers) == {"lava-0", "lava-1"}


def test_nothing_is_computed_without_newcomers(thirty, by_words):
    before = group(thirty, **by_words)
    assert place(before, thirty, embedder=None, namer=None) == before
