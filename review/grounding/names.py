"""Every name in a claim must be one that a cited paper uses."""

import re
from collections.abc import Iterator, Sequence

from review.grounding.lexicon import AUXILIARIES, forms
from review.grounding.source import PROPOSING, Source
from review.grounding.tokens import Token, Tokens, compounds, spell, word_at
from review.grounding.verdict import Problem, error, warning

_NAMING = forms("called named dubbed termed")
_NAMED_THINGS = forms("benchmark dataset corpus database cohort trial suite algorithm system")
_ORDINARY_ENDING = re.compile(
    r"(?:ing|ed|ly|ions?|ness|ments?|it(?:y|ies)|ive|al|ic|ous|ful|able|[ae]nces?|[^su]s)$"
)


def name_problems(claim: Tokens, sources: Sequence[Source]) -> Iterator[Problem]:
    position = 0
    for compound in compounds(claim):
        start, position = position, position + len(compound)
        name = _name_in(compound, opens=word_at(claim, start - 1) in ("", ":", "."))
        doubtful = not name and _stands_as_a_name(claim, start, position)
        if doubtful:
            name = compound
        if name and not any(_known(name, source) for source in sources):
            shown = spell(name)
            # A short acronym or a capitalised word may be the writer's own: "NLP", "Bayesian".
            sure = any(token.shaped for token in name) and len(shown.removesuffix("s")) > 3
            report = error if sure else warning
            yield report("unknown-name", f"No cited abstract mentions “{shown}”.")


def _name_in(compound: Tokens, opens: bool) -> Tokens:
    """The part of a compound that is spelt as a name: the "GPT-4" of "GPT-4-based"."""

    def capitalised(index: int, token: Token) -> bool:
        return token.content and token.text[0].isupper() and (index > 0 or not opens)

    marked = [i for i, token in enumerate(compound) if token.shaped or capitalised(i, token)]
    if not marked:
        return ()
    first = compound[0]
    prefixed = first.text[0].isupper() or compound[marked[0]].text[0].isdigit()
    return compound[0 if prefixed and first.kind == "word" else marked[0] : marked[-1] + 1]


def _stands_as_a_name(claim: Tokens, start: int, end: int) -> bool:
    """Whether its place makes a name of a word that has no capital to show it."""
    token = claim[start]
    if end - start > 1 or not token.specific:
        return False
    before, after = word_at(claim, start - 1), word_at(claim, end)
    if before in _NAMING or after == "et":
        return True
    if _ORDINARY_ENDING.search(token.word):
        return False
    apposed = after == "," and word_at(claim, end + 1) in ("a", "an", "which")
    if start == 0:
        takes_object = word_at(claim, end + 1) in ("a", "an", "the", "each", "its")
        acts = after.endswith(("s", "ed")) and (takes_object or not claim[end].specific)
        return apposed or acts or after in AUXILIARIES
    if claim[start - 1].key in PROPOSING:
        return apposed
    return before == "the" and after in _NAMED_THINGS


def _known(name: Tokens, source: Source) -> bool:
    text = spell(name)
    if source.spells(text):
        return True
    if not any(token.shaped for token in name):
        return all(token.root in source.roots for token in name if token.content)
    if len(name) > 1 and all(len(token.word) > 1 and token.word.isalpha() for token in name):
        return all(_known([token], source) for token in name)  # "CNN-LSTM"
    return text.removesuffix("s").isupper() and source.spells_out(text)
