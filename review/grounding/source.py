"""An abstract, analysed once for all the claims that cite it."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate

from review.grounding.lexicon import families, forms
from review.grounding.tokens import Token, Tokens, compounds, roots, tokenize, word_at
from review.records import Evidence, Paper, Span
from review.text.sentences import split_sentences
from review.text.words import FUNCTION_WORDS

PROPOSING = families("propose introduce present develop")
_NAMING = forms("called named dubbed termed coined")


@dataclass(frozen=True, eq=False)
class Sentence:
    key: str  # of its paper
    span: Span
    text: str
    tokens: tuple[Token, ...]
    roots: frozenset[str]

    @property
    def evidence(self) -> Evidence:
        return Evidence(key=self.key, span=self.span)


class Source:
    def __init__(self, paper: Paper) -> None:
        self.paper = paper
        spans = split_sentences(paper.abstract) or (Span(start=0, end=0),)
        self.sentences = tuple(self._sentence(span) for span in spans)
        self.title = tokenize(paper.title or "")
        self.roots = roots(self.title).union(*(sentence.roots for sentence in self.sentences))
        names = " ".join(f"{author.given or ''} {author.family}" for author in paper.authors)
        self.byline = frozenset(token.word for token in tokenize(f"{names} {paper.year or ''}"))

    def _sentence(self, span: Span) -> Sentence:
        text = span.of(self.paper.abstract)
        tokens = tokenize(text)
        return Sentence(self.paper.key, span, text, tokens, roots(tokens))

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        return self.title + tuple(token for s in self.sentences for token in s.tokens)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(token.word for token in self.tokens)

    @cached_property
    def _letters(self) -> tuple[str, frozenset[int]]:
        """All words run together, and the places where one ends."""
        words = [squash(token.word) for token in self.tokens]
        return "".join(words), frozenset(accumulate(map(len, words), initial=0))

    def spells(self, name: str) -> bool:
        """Whether a name occurs, whatever its case, hyphens, spaces and plural."""
        letters, edges = self._letters
        singular = squash(name).removesuffix("s")
        start = letters.find(singular)
        while start >= 0:
            end = start + len(singular)
            if start in edges and (end in edges or (letters[end] == "s" and end + 1 in edges)):
                return True
            start = letters.find(singular, start + 1)
        return False

    def spells_out(self, acronym: str) -> bool:
        """Whether consecutive words have these initials, with or without the small words."""
        letters = acronym.removesuffix("s").lower()
        words = [token.word for token in self.tokens]
        large = [word for word in words if word not in FUNCTION_WORDS]
        return any(letters in "".join(word[0] for word in run) for run in (words, large))

    @cached_property
    def own_names(self) -> tuple[tuple[Token, ...], ...]:
        """What the paper calls the things that it proposes."""
        found = []
        for sentence in self.sentences:
            tokens = sentence.tokens
            ours = False
            for index, token in enumerate(tokens):
                ours = ours or token.word in ("we", "our", "this")
                if ours and (token.key in PROPOSING or token.word in _NAMING):
                    name = leading_name(tokens[index + 1 :])
                    found.append(name)
                    after = index + 1 + len(name)
                    if name and word_at(tokens, after) == "(" and word_at(tokens, after + 2) == ")":
                        found.append(leading_name(tokens[after + 1 :]))
        name = leading_name(self.title)
        if word_at(self.title, len(name)) == ":" and any(token.shaped for token in name):
            found.append(name)
        return tuple({tuple(t.word for t in name): name for name in found if name}.values())


def leading_name(tokens: Tokens) -> tuple[Token, ...]:
    """The capitalised words with which the tokens begin."""
    name: list[Token] = []
    for compound in compounds(tokens):
        first = compound[0]
        if first.kind != "word" or not (first.shaped or first.text[0].isupper()):
            break
        name += compound
    return tuple(name)


def squash(text: str) -> str:
    return text.lower() if text.isalnum() else re.sub(r"[^\w.+]", "", text.lower())


@lru_cache(maxsize=1024)
def analyse(paper: Paper) -> Source:
    return Source(paper)
