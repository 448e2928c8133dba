"""Group the records of one work, and keep the best of what each knows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from review.sources.entries import Entry
from review.sources.likeness import Profile, compare, conflict

# A label shared this widely is a stock phrase or a common name, and says little.
_CROWD = 40


def group_duplicates(entries: Sequence[Entry]) -> list[list[int]]:
    """Indices of the entries of each work, in order of first appearance."""
    # Sorted by content, so that the groups do not depend on the order of the files.
    profiles = [Profile(entry) for entry in sorted(set(entries), key=repr)]
    matches = sorted(
        (-match, a, b)
        for a, b in candidate_pairs(profiles)
        if (match := compare(profiles[a], profiles[b]))
    )
    members = [[index] for index in range(len(profiles))]
    identifiers = [profile.exclusive for profile in profiles]
    group_of = list(range(len(profiles)))
    for _, a, b in matches:
        keep, drop = sorted((group_of[a], group_of[b]), key=lambda group: -len(members[group]))
        linked = profiles[a].identifiers.items() & profiles[b].identifiers.items()
        # A record without a DOI must not join two papers whose DOIs differ.
        if keep != drop and (linked or not conflict(identifiers[keep], identifiers[drop])):
            identifiers[keep] = identifiers[drop] | identifiers[keep]
            members[keep] += members[drop]
            for index in members[drop]:
                group_of[index] = keep
    group_by_entry = {profile.entry: group_of[index] for index, profile in enumerate(profiles)}
    groups = defaultdict(list)
    for index, entry in enumerate(entries):
        groups[-1 - index if entry.is_blank else group_by_entry[entry]].append(index)
    return list(groups.values())


def candidate_pairs(profiles: Sequence[Profile]) -> set[tuple[int, int]]:
    """Pairs that share a label. Their number grows with the records, not with their square."""
    blocks = defaultdict(list)
    for index, profile in enumerate(profiles):
        for label in set(profile.blocks()):
            blocks[label].append(index)
    return {pair for (kind, _), block in blocks.items() for pair in _pairs(kind, block)}


def _pairs(kind: str, block: list[int]) -> Iterator[tuple[int, int]]:
    if len(block) <= _CROWD:
        yield from combinations(block, 2)
    elif kind in ("doi", "arxiv", "pmid", "title", "abstract"):
        for step in range(1, 4):  # neighbours, which are alike since profiles are sorted
            yield from zip(block, block[step:], strict=False)


def merge(entries: Sequence[Entry]) -> Entry:
    """The published, fullest record, with its gaps filled from the others."""
    if len(entries) == 1:
        return entries[0]
    ranked = sorted(entries, key=_rank)
    titles = [entry.title for entry in ranked if entry.title]
    abstracts = [entry.abstract for entry in ranked if entry.abstract]
    longest = max(map(len, abstracts), default=0)
    return Entry(
        key=min((entry.key for entry in entries if entry.key), default=None),
        title=min(titles, key=str.isupper, default=None),
        # A much shorter abstract is a snippet that a search engine cut.
        abstract=next((text for text in abstracts if len(text) >= 0.8 * longest), None),
        authors=max(
            (entry.authors for entry in ranked),
            key=lambda authors: (len(authors), sum(len(one.given or "") for one in authors)),
        ),
        year=next((entry.year for entry in ranked if entry.year), None),
        **{
            name: next(filter(None, (getattr(entry, name) for entry in ranked)), None)
            for name in ("venue", "doi", "arxiv", "pmid", "url")
        },
    )


def _rank(entry: Entry) -> tuple[bool, bool, int, int, str]:
    gaps = sum(not value for value in (entry.title, entry.authors, entry.year, entry.venue))
    bare = not (entry.doi or entry.year or entry.title)
    preprint = Profile(entry).is_preprint
    return bare or preprint, not entry.doi, gaps, -len(entry.abstract or ""), repr(entry)
