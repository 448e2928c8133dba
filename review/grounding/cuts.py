"""Where a source's sentence can be cut without changing what it claims."""

from collections import defaultdict
from dataclasses import dataclass

from review.grounding.lexicon import (
    AUXILIARIES,
    BOUNDS,
    CONJUNCTIONS,
    DIRECTIONS,
    HEDGES,
    NEGATIONS,
    PREPOSITIONS,
    REPORTING,
    RESTRICTIONS,
    SCOPES,
    families,
    forms,
)
from review.grounding.source import PROPOSING, leading_name
from review.grounding.tokens import Token, Tokens, negates, word_at

# Emphasis and signposts: a claim without them is weaker or the same.
_ORNAMENTS = forms(
    """novel new extensive comprehensive significantly substantially consistently markedly greatly
    dramatically considerably notably remarkably effectively successfully systematically also
    further then thus therefore here however moreover furthermore additionally finally specifically
    importantly interestingly surprisingly crucially overall empirically carefully"""
)
_OPENERS = _ORNAMENTS | forms(
    """in this paper work study article addition particular contrast summary conclusion to end as a
    result first second third next lastly yet but nevertheless consequently hence together taken
    results conclusions methods findings background interpretation"""
)
_PREAMBLES = forms("to unlike despite although while motivated inspired building")
_OWN_WORK = (
    _ORNAMENTS
    | forms("we our the these this and experimental empirical theoretical")
    | forms("results experiments findings analysis analyses evaluation evaluations study studies")
)
_ELABORATIONS = forms("which including such e.g. namely thereby thus a an")
_DETERMINERS = forms("a an the each every its their")
_MEANS = forms("via through")
_QUALIFIERS = NEGATIONS | HEDGES | RESTRICTIONS
_DEGREES = forms("less least few fewer little too partially partly slightly anti pseudo")
_VERBS = DIRECTIONS | families(
    "achieve cause prevent lead require generalize perform predict yield"
)


@dataclass(frozen=True)
class Cuts:
    """Places count the tokens before them."""

    starts: frozenset[int]
    skips: dict[int, list[int]]
    ends: frozenset[int]
    may_open_with_skip: bool = True


def sentence_cuts(tokens: Tokens) -> Cuts:
    """For a claim that has to stand as a sentence."""
    ends = {place for place in range(3, len(tokens)) if _can_end(tokens, place)}
    return Cuts(_sentence_starts(tokens), _skips(tokens), frozenset({*ends, len(tokens)}))


def _sentence_starts(tokens: Tokens) -> frozenset[int]:
    starts = [0]
    # A setting, a heading or a hedge may govern what follows a semicolon too.
    governed = any(token.word == ":" or token.word in HEDGES for token in tokens)
    if word_at(tokens, 0) not in SCOPES and not governed:
        starts += [i + 1 for i, token in enumerate(tokens) if token.word == ";" and not token.aside]
    for start in starts:  # grows: a start may lead to a later one
        rest = tokens[start:]
        if rest and rest[0].text.isupper() and rest[0].word in _OPENERS and len(rest[0].word) > 5:
            starts.append(start + 1)  # the heading of a structured abstract
        for index, token in enumerate(rest):
            lead = [t.word for t in rest[:index]]
            if token.word in (",", ":") and _is_preamble(lead, rest[index + 1 :]):
                starts.append(start + index + 1)
                break
            if token.word == "we" and lead and _OPENERS.issuperset(lead):
                starts.append(start + index)
                break
            if token.word == "that" and index and rest[index - 1].key in REPORTING:
                if _OWN_WORK.issuperset(lead[:-1]):
                    starts.append(start + index + 1)
                break
    return frozenset(starts)


def _is_preamble(lead: list[str], rest: Tokens) -> bool:
    if _OPENERS.issuperset(lead):
        return True
    if word_at(rest, 0) == "we" and len(rest) > 1 and rest[1].key in PROPOSING:
        return True
    only_comma = "," not in lead and all(token.word != "," for token in rest)
    ends_here = only_comma or word_at(rest, 0) in ("we", "our")
    return lead[0] in _PREAMBLES and ends_here and not {"we", "knowledge"} & set(lead)


def _can_end(tokens: Tokens, place: int) -> bool:
    """Whether all that follows only adds to what came before."""
    token, following = tokens[place], word_at(tokens, place + 1)
    if token.aside or any(t.word in RESTRICTIONS or t.word == "?" for t in tokens[place:]):
        return False
    if token.word == ";":
        return True
    reported = [i for i in range(1, place) if tokens[i].word == "that" and _reports(tokens[i - 1])]
    kept = tokens[max(reported, default=0) : place]
    subordinate = word_at(kept, 0) in RESTRICTIONS and tokens[place - 1].clause == 0
    if (
        subordinate
        or not _has_verb(kept)
        or any(t.word in ("or", "rather") for t in tokens[place:])
    ):
        return False
    if token.word == ",":
        in_list = any(t.word == "," for t in tokens[max(0, place - 6) : place])
        adds = following in _ELABORATIONS or following.endswith("ing") or following == "and"
        return adds and not in_list
    means = (token.word in _MEANS and following.isalpha()) or (
        token.word == "by" and following.endswith("ing")
    )
    passive = tokens[place - 1].word.endswith("ed")
    return means and not passive and not any(t.word in NEGATIONS for t in tokens[:place])


def _reports(token: Token) -> bool:
    return token.key in REPORTING or token.word in HEDGES


def _has_verb(tokens: Tokens) -> bool:
    """Errs towards no: without a parser, only common verbs are known."""
    acts = any(
        (a.shaped or a.word == "that") and b.word.endswith("s") and c.word in _DETERMINERS
        for a, b, c in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )
    return acts or any(token.word == "we" or _is_verb(tokens, i) for i, token in enumerate(tokens))


def _is_verb(tokens: Tokens, index: int) -> bool:
    token = tokens[index]
    inflected = token.word.endswith(("s", "ed")) and not token.word.endswith(("ions", "ments"))
    bare = token.word in ("improve", "reduce", "outperform", "fail", "achieve", "enhance")
    return token.word in AUXILIARIES or (token.key in _VERBS and (inflected or bare))


def _skips(tokens: Tokens) -> dict[int, list[int]]:
    skips = defaultdict(list)
    for place, token in enumerate(tokens):
        # "Does not significantly improve" is not "does not improve".
        governed = any(
            t.word in NEGATIONS or t.word in _DEGREES or t.word in ("more", "most")
            for t in tokens[:place]
            if t.clause == token.clause
        )
        term = token.word in ("novel", "new", "overall", "extensive") and (
            word_at(tokens, place - 1) not in ("a", "an", "")
        )
        hyphenated = token.joined or (place + 1 < len(tokens) and tokens[place + 1].joined)
        if token.word in _ORNAMENTS and not (governed or term or hyphenated):
            skips[place].append(place + 1)
        if token.word == "(":
            end = next((i for i in range(place, len(tokens)) if tokens[i].word == ")"), place)
            inside = tokens[place + 1 : end]
            scoped = word_at(inside, 0) in SCOPES
            if not scoped and not any(t.word in _QUALIFIERS for t in inside):
                skips[place].append(end + 1)
    return dict(skips)


def value_cuts(tokens: Tokens, value: Tokens) -> Cuts:
    """For a field's value. A name or number may come from anywhere; a statement may not."""
    words = [token for token in value if token.kind != "mark"]
    bare = len(words) <= 3 and any(token.kind == "figure" for token in words[:1])
    named = len(leading_name(words)) == len(words) and not _has_verb(words)
    places = range(len(tokens) + 1)
    if named or (bare and not any(token.key in DIRECTIONS for token in words)):
        starts = [p for p in places if word_at(tokens, p - 1) != "non"]
        ends = [p for p in places if not _cuts_compound(tokens, p)]
        return Cuts(frozenset(starts), {}, frozenset(ends), may_open_with_skip=False)

    verb = next((i for i in range(len(words)) if _is_verb(words, i)), None)
    subject = [t for t in words[: verb or 0] if t.word not in _ORNAMENTS]
    has_subject = bool(subject) and subject[-1].word not in ("that", "which", "to")
    finding = verb is not None or any(t.kind == "figure" or t.key in DIRECTIONS for t in words)
    starts = [p for p in places[:-1] if _value_can_start(tokens, p, has_subject)]
    ends = [p for p in places[1:] if _value_can_end(tokens, p, finding)]
    skips = _skips(tokens)
    for place in places[1:-1]:
        skips.setdefault(place, []).extend(_value_skips(tokens, place, finding))
    return Cuts(frozenset(starts), skips, frozenset(ends), may_open_with_skip=False)


def _cuts_compound(tokens: Tokens, place: int) -> bool:
    """As "label" from "label-free", or "GPT" from "GPT-4"."""
    if place == len(tokens) or not tokens[place].joined:
        return False
    return tokens[place].word in ("free", "less", "agnostic") or tokens[place].word[0].isdigit()


def _value_can_start(tokens: Tokens, place: int, has_subject: bool) -> bool:
    start = place
    while word_at(tokens, start - 1) in ("a", "an", "the", "our"):
        start -= 1
    before = word_at(tokens, start - 1)
    bounded = tokens[place].kind == "figure" and (
        before in BOUNDS or before in ("<", ">", "-") or word_at(tokens, start - 2) == "up"
    )
    if before in _DEGREES or bounded:
        return False
    # "Removing the filter lowers accuracy" does not say that the filter lowers accuracy.
    opens_clause = start == 0 or tokens[start - 1].kind == "mark" or before in CONJUNCTIONS
    heading = start == 1 and before in _OPENERS
    if has_subject and not (opens_clause or heading or before in ("that", "and", "where")):
        return False
    if has_subject and start and before != ";" and _opens_with_condition(tokens):
        return False
    reach = True  # a hedge governs a statement, or the phrase that it leads into
    for index in reversed(range(place)):
        token = tokens[index]
        # "We do not find that, in adults, ..." reaches past its commas.
        embeds = "that" in (word_at(tokens, index + 1), word_at(tokens, index + 2))
        if token.word == ";" or (token.word in CONJUNCTIONS and token.word != "which"):
            break
        if (token.clause != tokens[place].clause and not embeds) or token.aside:
            continue
        if negates(tokens, index) and (token.word != "non" or index == place - 1):
            return False
        near = index == start - 1 if token.word in ("whether", "if") else reach
        if token.word in HEDGES and (near or has_subject):
            return False
        reach = reach and (token.word not in PREPOSITIONS or token.word == "to")
    asked = tokens[-1].word == "?" and (has_subject or before in AUXILIARIES)
    return not asked or start == 0


def _opens_with_condition(tokens: Tokens) -> bool:
    """As "In elderly patients, ...", but not "In this paper, ..."."""
    lead = [token.word for token in tokens if token.clause == 0]
    conditional = word_at(tokens, 0) in SCOPES or word_at(tokens, 0) in ("if", "unless", "assuming")
    return conditional and not (_OPENERS | _OWN_WORK).issuperset(lead)


def _value_can_end(tokens: Tokens, place: int, finding: bool) -> bool:
    if _cuts_compound(tokens, place):
        return False
    if not finding:
        return True
    rest = [t.word for t in tokens[place:] if t.clause == tokens[place - 1].clause and not t.aside]
    following = [t.word for t in tokens[place : place + 4]]
    narrowing = ("only", "unless", "except", "if", "when", "none", "neither", "no", "not")
    narrowed = any(word in narrowing for word in rest[:4]) or "only" in following
    unpaired = any(token.word == "respectively" for token in tokens[place:])
    loses_unit = tokens[place - 1].kind == "figure" and following[:1] == ["%"]
    return not (narrowed or unpaired or loses_unit or rest[:1] in (["less"], ["fewer"]))


def _value_skips(tokens: Tokens, place: int, finding: bool) -> list[int]:
    """A value may also drop a baseline, a whole item of a list of results, or an adjective."""
    found = []
    first = tokens[place]
    for end in range(place + 1, min(place + 14, len(tokens))):
        last, resumed = tokens[end - 1], tokens[end]
        if last.word in _QUALIFIERS or last.word in _DEGREES or _is_verb(tokens, end - 1):
            break
        gap = tokens[place:end]
        wordy = all(token.kind == "word" for token in gap)
        baseline = first.word in ("over", "compared") and wordy and resumed.word in SCOPES
        item = first.kind == resumed.kind == "figure" and last.word in (",", "and")
        item = item and any(token.word in SCOPES for token in gap)
        adjectives = len(gap) <= 3 and all(t.content for t in (*gap, resumed)) and not finding
        whole = not (first.joined or resumed.joined)
        if whole and (baseline or item or adjectives):
            found.append(end)
    return found
