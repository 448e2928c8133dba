"""Join a survey's pages into one text, without the signposts that need the folder around them."""

import re
from collections.abc import Mapping

from review.render.paging import ANCHOR, INDEX
from review.survey import CLOSING

_AFTER_THEMES = (CLOSING, "method", "references")
_SIGNPOST = re.compile(
    r"^\[(?:Back to the index|Continued on page \d+)\]\(\S+\.md\)$"
    r"|^The references are also in \[references\.bib\]\(references\.bib\)\.$"
    r"|\s\(\[evidence\]\((?:\.\./)?evidence/\S+\.md\)\)",
    re.MULTILINE,
)
_LINK_TO_PAGE = re.compile(r"(?<!\\)\]\((?:\.\./)?(?:survey|themes/[\w.-]+)\.md(?=#)")


def stitch(pages: Mapping[str, str]) -> str:
    """The themes' pages go, in the order given, where they stood before the survey was split."""
    index = pages[INDEX]
    later = (anchor.start() for anchor in ANCHOR.finditer(index) if anchor[1] in _AFTER_THEMES)
    cut = next(later, len(index))
    themes = [page for name, page in pages.items() if name != INDEX]
    text = "\n\n".join([index[:cut], *themes, index[cut:]]) if themes else index
    return _LINK_TO_PAGE.sub("](", _SIGNPOST.sub("", text))
