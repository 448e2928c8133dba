"""Add newcomers to an outline without moving or renaming anything that is in it."""

from collections.abc import Iterator, Mapping, Sequence

from review.records import Paper, Theme
from review.themes.embedder import Embedder
from review.themes.grouping import group
from review.themes.naming import Namer, PhraseNamer


def place(
    themes: Sequence[Theme], papers: Sequence[Paper], *, embedder: Embedder, namer: Namer
) -> tuple[Theme, ...]:
    """The outline with every one of `papers` in it.

    A newcomer goes to the end of the nearest theme or sub-theme. Several that belong together and
    fit nowhere form a new theme. A theme with no papers attracts those that its words describe.
    """
    placed = {key for theme in themes for key in theme.all_papers}
    newcomers = [paper for paper in papers if paper.key not in placed]
    if not newcomers:
        return tuple(themes)
    if len(newcomers) == 1:
        namer = PhraseNamer()
    if not themes:
        return group(papers, embedder=embedder, namer=namer)

    from review.themes.corpus import Corpus
    from review.themes.fitting import Fitting

    corpus = Corpus(papers, embedder)
    leaves = list(_leaves(themes))
    fitting = Fitting(corpus, leaves)
    fitting.fill_empty_leaves(embedder)
    new_groups = fitting.take_strays()
    added = dict(zip((leaf.slug for leaf in leaves), fitting.join_nearest(), strict=True))

    every = [part for theme in themes for part in (theme, *theme.subthemes)]
    taken = {name for theme in every for name in (theme.slug, theme.title)}
    new_themes = corpus.themes(new_groups, namer, taken=taken) if new_groups else ()
    return (*(_extended(theme, added) for theme in themes), *new_themes)


def _leaves(themes: Sequence[Theme]) -> Iterator[Theme]:
    """The themes and sub-themes that can hold papers."""
    for theme in themes:
        if theme.papers or not theme.subthemes:
            yield theme
        yield from theme.subthemes


def _extended(theme: Theme, added: Mapping[str, Sequence[str]]) -> Theme:
    return theme.model_copy(
        update={
            "papers": (*theme.papers, *added.get(theme.slug, ())),
            "subthemes": tuple(_extended(sub, added) for sub in theme.subthemes),
        }
    )
