"""Reasons to refuse a model's title or description for a theme."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from review.grounding import check_label
from review.records import Paper
from review.text.sentences import split_sentences
from review.text.words import words
from review.themes.naming import Topic, gist
from review.themes.vocabulary import PROSE_WORDS, REPORTING_NOUNS

_LONGEST_TITLE = 80  # characters
_LONGEST_DESCRIPTION = 300
_CATCH_ALL = re.compile(r"(?:others?|misc\w*|various|(?:theme|topic|group) \d+)\b", re.IGNORECASE)
_COUNT = re.compile(r"\b\d+ (?:papers|studies|abstracts|works|articles)\b")
_ONE_PAPER = re.compile(r"(?:This|The) (?:paper|study|article) ")
_BETTER_FIT = 1.25  # times; related themes share words, so a small lead means nothing
_COPIED_RUN = 7  # words; longer than a technical term


def title_fault(
    title: str, topic: Topic, other_titles: Sequence[str], peers: Sequence[Topic]
) -> str | None:
    """`peers` are the themes at the same level of the outline."""
    if not title or len(title) > _LONGEST_TITLE:
        return "It is empty or too long for a heading."
    if _CATCH_ALL.match(title):
        return "It names no subject."
    if gist(title) in map(gist, other_titles):
        return "Another theme has that title."
    if len(topic.papers) > 2 and _names_one_paper(title, topic.papers):
        return "It names one paper, not the theme."
    if reason := _wording_fault(title, topic):
        return reason
    telling = _telling_words(title)
    own = _use_of(telling, topic)
    if any(_use_of(telling, peer) > _BETTER_FIT * own for peer in peers):
        return "It fits the papers of another theme better."
    return None


def description_fault(description: str, topic: Topic) -> str | None:
    if len(split_sentences(description)) != 1 or len(description) > _LONGEST_DESCRIPTION:
        return "It is not one short sentence."
    if _COUNT.search(description):
        return "It counts the papers, whose number will change."
    if len(topic.papers) > 1 and _ONE_PAPER.match(description):
        return "It describes one paper, not the theme."
    if reason := _wording_fault(description, topic):
        return reason
    if _is_copied(description, topic.papers):
        return "It copies one paper's words, which need a citation."
    return None


def _wording_fault(text: str, topic: Topic) -> str | None:
    if reason := check_label(text, topic.papers):
        return reason
    if not _is_about(text, topic):
        return "It names nothing that is typical of these papers."
    return None


def _names_one_paper(title: str, papers: Sequence[Paper]) -> bool:
    """Whether the title is much like one paper's, with words that none of the others uses."""
    said = gist(title)
    users = Counter(word for paper in papers for word in said & _words_of(paper))
    titles = [gist(paper.title) for paper in papers if paper.title]
    copied = any(len(said & other) >= max(3, 0.75 * len(said)) for other in titles)
    rare = sum(users[word] == 1 for word in said)
    return rare > (0 if copied else len(said) / 2)


def _is_copied(text: str, papers: Sequence[Paper]) -> bool:
    runs = _long_runs(text)
    users = Counter(run for paper in papers for run in runs & _long_runs(_text_of(paper)))
    return 1 in users.values()  # what several papers say alike is the field's own wording


def _long_runs(text: str) -> set[tuple[str, ...]]:
    found = words(text)
    return {tuple(found[at : at + _COPIED_RUN]) for at in range(len(found) - _COPIED_RUN + 1)}


def _use_of(telling: frozenset[str], topic: Topic) -> float:
    """How many of these words a paper of the topic uses, on average."""
    return sum(len(telling & _words_of(paper)) for paper in topic.papers) / len(topic.papers)


def _telling_words(text: str) -> frozenset[str]:
    return gist(text) - gist(" ".join(REPORTING_NOUNS | PROSE_WORDS))


@lru_cache(maxsize=20_000)  # every title is tried on the papers of every peer
def _words_of(paper: Paper) -> frozenset[str]:
    return gist(_text_of(paper))


def _text_of(paper: Paper) -> str:
    return f"{paper.title or ''} {paper.abstract}"


def _is_about(text: str, topic: Topic) -> bool:
    """Whether the text has a word of a key phrase, or a telling word that most papers use."""
    telling = _telling_words(text)
    if any(telling & gist(phrase.text) for phrase in topic.phrases):
        return True
    users = [paper for paper in topic.papers if telling & _words_of(paper)]
    return len(users) > len(topic.papers) / 2
