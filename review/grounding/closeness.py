"""Is a claim the source's own sentence, less parts that are safe to leave out?

Overlap of words cannot say: a swapped subject or a splice has all the right words. So the claim
must walk through one sentence in order, and may start, skip and stop only where `cuts` allows.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile

from review.grounding.cuts import Cuts, sentence_cuts, value_cuts
from review.grounding.frames import statements
from review.grounding.lexicon import POINTERS, PREPOSITIONS, families, forms
from review.grounding.source import PROPOSING, Sentence, Source
from review.grounding.tokens import Token, Tokens, tokenize, word_at

_IS = tokenize("is")
_SILENT = forms("the a an our their its , : ( ) — .")
_SAME = {
    key: min(group)
    for group in (
        PROPOSING,
        families("show shown demonstrate find found report reveal observe"),
        families("use employ utilize leverage"),
        families("achieve attain reach obtain"),
        families("study investigate examine explore"),
    )
    for key in group
}
_SAME_FORM = {"are": "is", "was": "is", "were": "is", "have": "has", "does": "do", "did": "do"}
_SAME_FORM |= {"which": "that"}
_OUR_THING = forms("method approach model framework system algorithm")
_RESOURCES = forms("benchmark dataset corpus suite testbed collection task metric survey")
_AFTER_NOUN = PREPOSITIONS | forms("that which")
_JOINS = forms("; . while whereas and")
_MOST_PARTS = 4


def close_sentences(tokens: Tokens, sources: Sequence[Source]) -> list[Sentence]:
    """The sentences that a claim repeats, each paper in a part of its own. Empty if not close."""
    found = _parts(tokens, sources, _MOST_PARTS)
    return found if {s.key for s in found} == {s.paper.key for s in sources} else []


def close_value(tokens: Tokens, source: Source) -> list[Sentence]:
    """The same for a field's value, which may also be a phrase from inside a sentence."""
    if found := close_sentences(tokens, [source]):
        return found
    for sentence in _candidates(tokens, source):
        for reading, _ in _readings(sentence, source):
            if _walks(tokens, reading, value_cuts(reading, tokens)):
                return [sentence]
    return []


def _parts(tokens: Tokens, sources: Sequence[Source], most: int) -> list[Sentence]:
    if whole := _repeated(tokens, sources):
        return [whole]
    for index, token in enumerate(tokens if most > 1 else ()):
        if token.word not in _JOINS or (token.kind == "word" and word_at(tokens, index - 1) != ","):
            continue
        if not (first := _repeated(tokens[:index], sources)):
            continue
        others = [source for source in sources if source.paper.key != first.key]
        rest = _parts(tokens[index + 1 :], others or sources, most - 1)
        # "It" or "they" would now point at the first part, which is right only if it did before.
        opening = word_at(tokens, index + 1)
        points_back = opening in POINTERS or opening in ("the", "we", "our")
        if rest and (not points_back or _adjacent(first, rest[0])):
            return [first, *rest]
    return []


def _adjacent(first: Sentence, second: Sentence) -> bool:
    return first.key == second.key and 0 <= second.span.start - first.span.end <= 1


def _repeated(tokens: Tokens, sources: Sequence[Source]) -> Sentence | None:
    for source in sources:
        for statement in statements(tokens, source):
            for sentence in _candidates(statement, source):
                for reading, cuts in _readings(sentence, source):
                    if _walks(statement, reading, cuts):
                        return sentence
    return None


def _candidates(tokens: Tokens, source: Source) -> Iterator[Sentence]:
    """A quick sieve: the sentences that have all of a claim's telling words and figures."""
    needed = {token.root for token in tokens if token.specific}
    needed -= {token.root for name in source.own_names for token in name}
    values = {token.key for token in tokens if token.kind == "figure"}
    for sentence in source.sentences:
        if needed <= sentence.roots and values <= {token.key for token in sentence.tokens}:
            yield sentence


@lru_cache(maxsize=4096)
def _readings(sentence: Sentence, source: Source) -> list[tuple[Tokens, Cuts]]:
    tokens = sentence.tokens
    readings: list[Tokens] = [tokens]
    for name in source.own_names:
        readings += _about(name, tokens)
    if _names_its_method(source):
        for index, token in enumerate(tokens):
            end = index + 2 + (word_at(tokens, index + 1) == "proposed")
            ours = token.word == "our" or (token.word == "the" and end == index + 3)
            if ours and word_at(tokens, end - 1) in _OUR_THING:
                readings.append((*tokens[:index], *source.own_names[0], *tokens[end:]))
    return [(reading, sentence_cuts(reading)) for reading in readings]


def _names_its_method(source: Source) -> bool:
    """Whether "our method" can only mean the one thing that the paper gave a name."""
    if len(source.own_names) != 1:
        return False
    name = source.own_names[0]
    for sentence in source.sentences:
        for index, token in enumerate(sentence.tokens):
            if token.word == name[0].word:
                following = sentence.tokens[index + len(name) :][:12]
                described = takewhile(lambda t: t.joined or t.word not in _AFTER_NOUN, following)
                return word_at(following, 0) in (",", ":", "—", "(") and not any(
                    t.word in _RESOURCES for t in described
                )
    return False


def _about(name: Tokens, tokens: Tokens) -> Iterator[Tokens]:
    """From "we propose X, a tool that sorts": "X is a tool that sorts" and "X sorts"."""
    for index, token in enumerate(tokens):
        end = index + 1 + len(name)
        named = [t.word for t in tokens[index + 1 : end]] == [t.word for t in name]
        if token.key not in PROPOSING or not named:
            continue
        if word_at(tokens, end) == "(" and word_at(tokens, end + 2) == ")":
            end += 3
        if word_at(tokens, end) not in (",", ":", "—"):
            continue
        head, rest = tokens[index + 1 : end], tokens[end + 1 :]
        if word_at(rest, 0) in ("a", "an", "the"):
            yield (*head, *_IS, *rest)
        for at, later in enumerate(rest):
            if later.word in PREPOSITIONS and not later.joined:
                break  # in "a test for models that reason", it is the models that reason
            if later.word in ("that", "which"):
                yield (*head, *rest[at + 1 :])
                break


def _walks(claim: Tokens, sentence: Tokens, cuts: Cuts) -> bool:
    wanted = [form for index in range(len(claim)) if (form := _form(claim, index))]
    if not any(token.content or token.kind == "figure" for token in claim):
        return False
    offered = [_form(sentence, index) for index in range(len(sentence))]

    def onward(places: set[int]) -> set[int]:
        """Those places, and all that can be reached from them without saying anything."""
        for place in range(min(places, default=len(offered)), len(offered)):
            if place in places:
                places.update(cuts.skips.get(place, ()))
                if not offered[place]:
                    places.add(place + 1)
        return places

    places = set(cuts.starts)
    for step, form in enumerate(wanted):
        places = onward(places) if step or cuts.may_open_with_skip else places
        places = {p + 1 for p in places if p < len(offered) and offered[p] == form}
    return not onward(places).isdisjoint(cuts.ends)


def _form(tokens: Tokens, index: int) -> str:
    """What must agree between two tokens. Empty for one that may come and go."""
    token = tokens[index]
    if token.word in _SILENT and not _article_matters(tokens, index):
        return ""
    return _lemma(token)


def _article_matters(tokens: Tokens, index: int) -> bool:
    """As in "a few", and in "vitamin A"."""
    lettered = tokens[index].text == "A" and index > 0 and tokens[index - 1].content
    return lettered or (
        tokens[index].word == "a" and word_at(tokens, index + 1) in ("few", "little")
    )


def _lemma(token: Token) -> str:
    if token.kind != "word" or token.word in _SAME_FORM:
        return _SAME_FORM.get(token.word, token.key)
    if token.key in _SAME and not token.word.endswith(("ion", "ions", "ment", "er", "ful")):
        return _SAME[token.key]
    # A stem alone would join "general" to "generalize", and "effect" to "effective".
    ending = re.search(r"(?:i[sz]|iv|abl|ion|er|ful|ness)(?=(?:e|es|s|ed|ing)?$)", token.word)
    return token.key + (ending[0].replace("z", "s") if ending else "")
