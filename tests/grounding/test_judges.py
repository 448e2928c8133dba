"""Every judge and model here is scripted."""

import random
import sys

import pytest

from review.errors import InputError
from review.grounding import LocalJudge, ModelJudge, audit, check_sentence
from review.grounding.controls import contradictions
from review.resources import Templates

GOOD = "SumSmith gains 6.8% in geometry."
BAD = "SumSmith gains on counting puzzles by luck."


class ScriptedJudge:
    def __init__(self, answer):
        self.answer = answer
        self.calls = []

    def supports(self, pairs):
        self.calls.append(pairs)
        return [self.answer(*pair) for pair in pairs]


class ScriptedModel:
    name = "scripted"

    def __init__(self, small=False, valid=True):
        self.small = small
        self.valid = valid
        self.requests = []

    def ask(self, requests, label):
        self.requests += requests
        return [self.reply(request) if self.valid else None for request in requests]

    def reply(self, request):
        claims = [line for line in request.messages[-1][1].splitlines() if line.startswith("Claim")]
        return request.reply(supported=["yes" in claim for claim in claims])


def careful(evidence, claim):
    """Knows the one good paraphrase, and otherwise accepts only what the evidence has."""
    for frame in ("one abstract says: ", "as the source has it: "):
        claim = claim.lower().removeprefix(frame)
    return claim == GOOD.lower() or claim.replace("the authors", "we") in evidence.lower()


@pytest.fixture
def claims(sums):
    return [(text, check_sentence(text, [sums]), [sums]) for text in (GOOD, BAD)]


def test_a_careful_judge_is_asked_once_and_believed(claims):
    judge = ScriptedJudge(careful)
    assert audit(judge, claims) == [True, False]
    assert len(judge.calls) == 1
    audit(judge, claims)
    assert judge.calls[0] == judge.calls[1]


@pytest.mark.parametrize("answer", [True, False, None])
def test_a_judge_with_one_answer_is_dismissed(claims, answer):
    assert audit(ScriptedJudge(lambda *_: answer), claims) is None


def test_a_coin_is_nearly_always_dismissed(claims):
    coin = random.Random(0)
    judge = ScriptedJudge(lambda *_: coin.random() < 0.5)
    assert sum(audit(judge, claims[:1]) is not None for _ in range(200)) <= 5


def test_no_claims_need_no_judge():
    judge = ScriptedJudge(careful)
    assert audit(judge, []) == []
    assert judge.calls == []


def test_the_judge_learns_whose_result_it_is(sums):
    text = "Wilson et al. (2024) see SumSmith gain 6.8% in geometry."
    judge = ScriptedJudge(careful)
    audit(judge, [(text, check_sentence(text, [sums]), [sums])])
    evidence = {claim: evidence for evidence, claim in judge.calls[0]}[text]
    assert all(part in evidence for part in ("Wilson", "2024", "we propose SumSmith", "6.8%"))


@pytest.mark.parametrize(
    "sentence",
    ["We ask whether depth is useful.", "Errors fell by up to 60%.", "Is recall higher?"],
)
def test_what_is_not_asserted_is_not_reversed(sentence):
    assert contradictions(sentence, sentence) == []


def test_a_statement_is_turned_in_several_ways():
    sentence = "We find that pruning reduces errors by 12%."
    assert contradictions(sentence, sentence) == [
        "The authors do not find that pruning reduces errors by 12%.",
        "The authors find that pruning increases errors by 12%.",
        "The authors find that pruning reduces errors by 23%.",
    ]


@pytest.mark.parametrize("small", [True, False])
def test_five_claims_cost_one_request(sums, small):
    subjects = ("calibration", "recall", "geometry", "proofs", "solvers")
    texts = [f"The study covers {subject}." for subject in subjects]
    model = ScriptedModel(small)
    judge = ModelJudge(model, Templates("prompts"))
    audit(judge, [(text, check_sentence(text, [sums]), [sums]) for text in texts])
    assert [request.stage for request in model.requests] == ["judge"]


def test_answers_return_in_order_and_evidence_is_sent_once():
    pairs = [(f"Text {n % 3}.", f"{'yes' if n % 2 else 'no'} {n}") for n in range(20)]
    model = ScriptedModel()
    assert ModelJudge(model, Templates("prompts")).supports(pairs) == [
        n % 2 == 1 for n in range(20)
    ]
    assert [request.messages[-1][1].count("Text 1.") for request in model.requests] == [1, 1]


def test_an_invalid_reply_is_no_answer():
    judge = ModelJudge(ScriptedModel(valid=False), Templates("prompts"))
    assert judge.supports([("Text.", "Claim.")]) == [None]


def test_the_local_judge_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(InputError, match=r"pip install .*\[judge\]"):
        LocalJudge()
