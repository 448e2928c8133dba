"""Papers -> outline: embed, cluster, name, and place newcomers.

The modules named here import their numerical siblings only when they are called.
"""

from review.themes.embedder import DEFAULT_EMBEDDER, Embedder
from review.themes.grouping import group, split
from review.themes.layout import paper_map
from review.themes.lines import lines_of_work
from review.themes.model_naming import ModelNamer
from review.themes.naming import Namer, PhraseNamer
from review.themes.placing import place
from review.themes.slugs import slugify

__all__ = [
    "DEFAULT_EMBEDDER",
    "Embedder",
    "ModelNamer",
    "Namer",
    "PhraseNamer",
    "group",
    "lines_of_work",
    "paper_map",
    "place",
    "slugify",
    "split",
]
