"""Make an outline from nothing, or divide one theme."""

from collections.abc import Collection, Sequence

from review.errors import InputError
from review.records import Paper, Theme
from review.themes.embedder import Embedder
from review.themes.naming import Namer


def group(
    papers: Sequence[Paper], *, embedder: Embedder, namer: Namer, count: int | None = None
) -> tuple[Theme, ...]:
    """Every paper in exactly one theme or sub-theme, whatever order the papers come in."""
    if count is not None and not 1 <= count <= len(papers):
        raise InputError(
            f"Cannot make {count} themes from {len(papers)} papers: "
            f"ask for 1 to {len(papers)}, or leave the number out."
        )
    if not papers:
        return ()

    from review.themes.clustering import partition
    from review.themes.corpus import Corpus
    from review.themes.second_look import reviewed

    corpus = Corpus(papers, embedder)
    groups = reviewed(corpus, partition(corpus.space, count), namer, may_merge=count is None)
    return corpus.themes(groups, namer)


def split(
    theme: Theme,
    papers: Sequence[Paper],
    *,
    parts: int,
    taken: Collection[str],
    embedder: Embedder,
    namer: Namer,
) -> tuple[Theme, ...]:
    """`parts` themes to replace this one. `taken` holds the slugs, and any titles, in use."""
    keys = set(theme.all_papers)
    own = [paper for paper in papers if paper.key in keys]
    if len(own) < 2:
        raise InputError(f"{theme.slug} has too few papers to split: choose a larger theme.")
    if not 2 <= parts <= len(own):
        raise InputError(f"Cannot split {theme.slug} into {parts} parts: ask for 2 to {len(own)}.")

    from review.themes.clustering import partition
    from review.themes.corpus import Corpus

    corpus = Corpus(own, embedder)
    themes = corpus.themes(partition(corpus.space, parts), namer, taken=taken, subdivided=False)
    return tuple(part.model_copy(update={"instruction": theme.instruction}) for part in themes)
