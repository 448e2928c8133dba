"""Titles, descriptions and labels cite nothing, so they may name a subject but claim nothing."""

import re
from collections.abc import Sequence

from review.grounding.corpus import vocabulary
from review.grounding.lexicon import (
    AUXILIARIES,
    DIRECTIONS,
    PRAISE,
    PREPOSITIONS,
    REPORTING,
    SURVEY_WORDS,
    families,
    forms,
)
from review.grounding.tokens import Tokens, compounds, key_of, spell, tokenize, word_at
from review.records import Paper
from review.text.words import FUNCTION_WORDS, words

_VERDICTS = PRAISE | forms("always never guaranteed guarantees proves cures")
_CONCLUDING = REPORTING | families("prove establish suggest indicate")
_ASKING = forms("how whether when why what which where that to")
_DENYING = AUXILIARIES | forms("not never cannot")
_EFFECTS = DIRECTIONS | families("cause prevent lead drive solve match")
_BOAST = re.compile(r"state.of.the.art|cutting.edge|(?:better|worse) than", re.IGNORECASE)


def check_label(text: str, papers: Sequence[Paper]) -> str | None:
    """The reason to refuse an uncited label for these papers, or None."""
    tokens = tokenize(text)
    if not any(token.content for token in tokens):
        return "It names no subject."
    if boast := _BOAST.search(text):
        return f"“{boast[0]}” passes judgement; a label only names its subject."
    for index, token in enumerate(tokens):
        if token.word in _VERDICTS and not _is_term(tokens, index, papers):
            return f"“{token.text}” passes judgement; a label only names its subject."
        concludes = token.key in _CONCLUDING and not token.word.endswith("ings")
        if concludes and word_at(tokens, index + 1) == "that":
            return "It states a finding, which needs a citation."
        if token.kind == "figure" and token.word != "one" and not _is_term(tokens, index, papers):
            return f"It gives the figure {token.text}, which needs a citation."
    if _is_a_statement(tokens):
        return "It states a finding, which needs a citation."

    vocabularies = [vocabulary(paper) for paper in papers]

    def used(word: str) -> bool:
        key = key_of(word)
        return word in FUNCTION_WORDS or key in SURVEY_WORDS or any(key in v for v in vocabularies)

    for compound in compounds(tokens):
        name = spell(compound)
        if any(token.kind == "word" and token.word[0].isdigit() for token in compound[1:]):
            known = _occurs(words(name), papers)  # "GPT-5" is more than "GPT" and a 5
        else:
            parts = words(name)
            known = all(map(used, parts)) or used("".join(parts)) or _occurs(parts, papers)
        if not known:
            return f"None of these papers mentions “{name}”."
    return None


def _is_a_statement(tokens: Tokens) -> bool:
    """Whether the main clause has a verb of effect. "How X improves Y" only names a subject."""
    for index, token in enumerate(tokens):
        if token.word in _ASKING:
            break
        before, after = word_at(tokens, index - 1), word_at(tokens, index + 1)
        if not index or token.joined or (after and tokens[index + 1].joined):
            continue
        has_subject = tokens[index - 1].content
        has_object = after.isalpha() and after not in PREPOSITIONS | {"and", "or"}
        singular = token.word.endswith("s") and token.key in _EFFECTS
        plural = before.endswith("s") and token.key in _EFFECTS and not token.word.endswith("ing")
        by_its_ending = token.word.endswith(("izes", "ifies")) and token.word != "sizes"
        if token.word in _DENYING or by_its_ending:
            return True
        if has_subject and has_object and (singular or plural):
            return True
    return False


def _is_term(tokens: Tokens, index: int, papers: Sequence[Paper]) -> bool:
    """Whether a word belongs to a term of these papers: "type 2 diabetes", "superior vena cava"."""
    token = tokens[index]
    if token.kind == "figure" and not (token.word.isalpha() or len(token.word) == 1):
        return False
    if token.word.endswith(("s", "ing", "ly")) and token.kind == "word":
        return False  # a verb or an adverb
    term = tokens[index : index + (3 if word_at(tokens, index + 1) == "of" else 2)]
    joined = len(term) > 1 and term[1].joined
    if len(term) > 1 and (joined or term[1].specific) and _occurs(words(spell(term)), papers):
        return True
    numbered = token.kind == "figure" and index > 0 and tokens[index - 1].content
    measured = word_at(tokens, index + 1) in ("%", "x", "times", "points")
    return numbered and not measured and _occurs([tokens[index - 1].word, token.word], papers)


def _occurs(parts: Sequence[str], papers: Sequence[Paper]) -> bool:
    """Whether a paper has these words in a row, however it hyphenates them."""
    letters = "-?".join(map(re.escape, parts[0])) if len(parts) == 1 else None
    phrase = letters or r"[\s.-]?".join(map(re.escape, parts))
    pattern = re.compile(rf"\b{phrase}s?\b", re.IGNORECASE)
    return any(pattern.search(f"{paper.title or ''} {paper.abstract}") for paper in papers)
