"""Split a survey that is too long for GitHub into a page for each theme, under an index."""

import re
from collections.abc import Callable, Iterable

from review.records import Outline

INDEX = "survey.md"
PAGE_LIMIT = 490_000  # bytes; GitHub stops rendering a README at 500 KiB

ANCHOR = re.compile(r'^<a name="([^"]+)"></a>$', re.MULTILINE)
CITATION = re.compile(r"(?<!\\)(?:\\\\)*\[\^([^\s\]]+)\](?!:)")
# Escaped text has no bare "](", so only the templates' own links match.
_LOCAL_LINK = re.compile(r"(?<!\\)\]\((?!\w+:)([^)\s]+)\)")


def owner(anchor: str, outline: Outline) -> str | None:
    """The slug of the theme that an anchor, such as `SLUG` or `SLUG.table-2`, belongs to."""
    slug = anchor.split(".")[0]
    for theme in outline.themes:
        if slug == theme.slug or any(slug == sub.slug for sub in theme.subthemes):
            return theme.slug
    return None


def split_survey(text: str, outline: Outline, finish: Callable[[str], str]) -> dict[str, str]:
    """`finish` adds a page's references, which count towards its size."""
    whole = finish(text)
    if len(whole.encode()) <= PAGE_LIMIT:
        return {INDEX: whole}
    blocks: dict[str | None, list[str]] = {}
    for block in _blocks(text):
        anchor = ANCHOR.match(block)
        blocks.setdefault(owner(anchor[1], outline) if anchor else None, []).append(block)
    pages = {INDEX: "".join(blocks.pop(None, []))}
    for slug, parts in blocks.items():
        pages |= _pack(f"themes/{slug}", parts, finish, "[Back to the index](survey.md)\n\n")
    homes = {anchor: path for path, page in pages.items() for anchor in ANCHOR.findall(page)}
    return {path: finish(_relink(page, path, homes)) for path, page in pages.items()}


def split_evidence(stem: str, text: str) -> dict[str, str]:
    pages = _pack(stem, _blocks(text), str, "")
    return {path: _relink(page, path, {}) for path, page in pages.items()}


def _blocks(text: str) -> list[str]:
    return re.split(r'^(?=<a name=")', text, flags=re.MULTILINE)


def _pack(
    stem: str, blocks: Iterable[str], finish: Callable[[str], str], head: str
) -> dict[str, str]:
    pages, size = [head], 0
    for block in blocks:
        weight = len(finish(block).encode())
        if size and size + weight > PAGE_LIMIT * 0.85:  # leaves room for people's additions
            number = len(pages) + 1
            pages[-1] += f"[Continued on page {number}]({stem}.{number}.md)\n"
            pages.append(head)
            size = 0
        pages[-1] += block
        size += weight
    return {f"{stem}{f'.{n}' if n > 1 else ''}.md": page for n, page in enumerate(pages, 1)}


def _relink(page: str, path: str, homes: dict[str, str]) -> str:
    """Templates write links as seen from the top of the survey folder."""

    def move(link: re.Match[str]) -> str:
        target = link[1]
        if target.startswith("#"):
            home = homes.get(target[1:], path)
            if home == path:
                return link[0]
            target = home + target
        return f"]({'../' * path.count('/')}{target})"

    return _LOCAL_LINK.sub(move, page)
