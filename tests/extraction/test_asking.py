"""Extraction with a scripted model."""

import json
from pathlib import Path

import pytest

from review.extraction import extract_builtin, extract_with_model, load_schema
from review.extraction.worked import EXAMPLES
from review.records import Field, Paper
from review.resources import Templates

GENERAL, ML, CLINICAL = (load_schema(name, Path()) for name in ("general", "ml", "clinical"))
KNOWN = {field.name: field for field in (*ML, *CLINICAL)}
PARCELS = Paper(
    key="parcels",
    abstract="Existing sorters such as OldSort fail on wet parcels. "
    "We propose Sortwell, a method for sorting parcels. "
    "It is trained in simulation on 1,200 parcels from twelve depots. "
    "On the DepotDay benchmark, Sortwell outperforms BeltNet and raises accuracy from 91% to 96%. "
    "Our evaluation is limited to small parcels.",
)
RESULT = (
    "On the DepotDay benchmark, Sortwell outperforms BeltNet and raises accuracy from 91% to 96%"
)


class Scripted:
    name = "scripted"

    def __init__(self, script, *, small):
        self.script, self.small, self.calls = script, small, []

    def ask(self, requests, label):
        self.calls.append(requests)
        return [(said := self.script(r)) and r.reply.model_validate(said) for r in requests]


def stand_in(request):
    return request.stand_in().model_dump()


def run(papers, fields, script, *, small=True, question=None):
    model = Scripted(script, small=small)
    prompts = Templates("prompts")
    return extract_with_model(
        papers, fields, model=model, prompts=prompts, question=question
    ), model


def answered(field, answer, *, small=False, paper=PARCELS):
    """The values kept, and the rejections, when the model gives this answer."""
    field = KNOWN.get(field, field)
    reply = {field.name: answer} if small else {"papers": [{"_id": 1, field.name: answer}]}
    extracted, _ = run([paper], [field], lambda request: reply, small=small)
    return extracted.extractions[0].values[field.name], extracted.rejections


def choice(answer, quote):
    return {"quote": quote, "answer": answer}


SETTING = Field(name="setting", question="Where?", type="choice", choices=("simulation", "field"))
SIMULATED = Field(name="copy", question="Was it trained in simulation?", type="yes/no")
DEPOTS = Field(name="schema", question="How many depots?", type="number")


@pytest.mark.parametrize("small", [True, False])
@pytest.mark.parametrize(
    ("field", "answer", "text", "evidence"),
    [
        ("name", "Sortwell", "Sortwell", "We propose"),
        ("kind", choice("method", "we propose Sortwell"), "method", "We propose"),
        ("findings", RESULT, RESULT + ".", "On the DepotDay"),
        ("method", "trained in simulation", "trained in simulation", "It is trained"),
        ("datasets", ["DepotDay", "DepotDay", ""], "DepotDay", "On the DepotDay"),
        ("limitations", "limited to small parcels", "limited to small parcels", "Our evaluation"),
        (SETTING, choice("simulation", "trained in simulation"), "simulation", "It is trained"),
        (SIMULATED, choice("yes", "It is trained in ..."), "yes", "It is trained"),
        (DEPOTS, 12, "twelve", "It is trained"),
        (DEPOTS, 1200, "1,200", "It is trained"),
    ],
)
def test_a_supported_value_is_kept_with_its_sentence(field, answer, text, evidence, small):
    (value,), rejections = answered(field, answer, small=small)
    assert (value.text, rejections) == (text, ())
    assert value.evidence[0].of(PARCELS.abstract).startswith(evidence)
    assert value.quoted == (field == "findings")


@pytest.mark.parametrize("altered", [RESULT.replace("96", "99"), "BeltNet outperforms Sortwell"])
def test_an_altered_sentence_gives_way_to_the_real_one(altered):
    (value,), (rejection,) = answered("findings", altered)
    assert (value.text, value.quoted, rejection.text) == (RESULT + ".", True, altered)


def test_a_passage_cut_from_its_negation_is_quoted_whole():
    denial = "We found no evidence that tea reduces pain in adults."
    paper = Paper(key="tea", abstract=f"We studied tea. {denial}")
    (value,), _ = answered("findings", "tea reduces pain in adults", paper=paper)
    assert (value.text, value.quoted) == (denial, True)


@pytest.mark.parametrize("answer", [None, "", " ", "N/A", "Not stated.", "none mentioned", "null"])
def test_not_stated_is_no_value_and_no_rejection(answer):
    assert answered("limitations", answer) == ((), ())


@pytest.mark.parametrize("small", [True, False])
@pytest.mark.parametrize(
    ("field", "answer"),
    [
        # Invented or altered.
        ("name", "Zorblax"),
        ("findings", "Sortwell doubles the throughput of large depots"),
        ("datasets", ["DepotNight"]),
        ("kind", choice("method", "Zorblax scores 99%")),
        ("kind", choice("method", "")),
        ("design", choice("randomised trial", "We propose Sortwell")),
        (SETTING, choice("field", "trained in simulation")),
        (DEPOTS, 200),
        # True, but in the wrong slot.
        ("name", "OldSort"),
        ("name", "BeltNet"),
        ("name", "DepotDay"),
        ("name", "a method for sorting parcels"),
        ("findings", "Existing sorters such as OldSort fail on wet parcels"),
        ("method", "Existing sorters such as OldSort fail on wet parcels"),
        ("limitations", "fail on wet parcels"),
        ("datasets", ["Our evaluation is limited to small parcels."]),
        ("datasets", ["Sortwell"]),
        ("metrics", ["96%"]),
        ("baselines", ["Sortwell"]),
        ("sample_size", 96),
    ],
)
def test_an_unsupported_value_becomes_a_rejection(field, answer, small):
    values, (rejection,) = answered(field, answer, small=small)
    assert values == ()
    assert (rejection.stage, rejection.where) == ("extract", "parcels")


@pytest.mark.parametrize(
    ("field", "answer"),
    [
        ("kind", choice("theory", "We propose Sortwell")),
        ("limitations", "trained in simulation"),
        (SIMULATED, choice("no", "Our evaluation is limited")),
    ],
)
def test_only_a_large_model_is_trusted_where_code_cannot_tell(field, answer):
    assert answered(field, answer, small=False)[0]
    assert not answered(field, answer, small=True)[0]


@pytest.mark.parametrize("example", EXAMPLES)
def test_worked_examples_pass_for_their_own_abstract_and_for_no_other(example, example_papers):
    fields = list(KNOWN.values())
    reply = {field.name: example.answers.get(field.name) for field in fields}
    batch = {"papers": [{"_id": 1, **reply}]}
    itself = Paper(key="own", abstract=example.abstract)
    own, _ = run([itself], fields, lambda request: batch, small=False)
    assert own.rejections == ()
    for small, said in ((True, reply), (False, batch)):
        for paper in example_papers[:10:2]:
            copied, _ = run([paper], fields, lambda request, said=said: said, small=small)
            assert not any(copied.extractions[0].values.values())


def test_an_invalid_reply_falls_back_to_the_built_in_engine():
    extracted, model = run([PARCELS], GENERAL, lambda request: None, small=False)
    (extraction,) = extracted.extractions
    assert extraction.fallback
    assert extraction.values == extract_builtin([PARCELS], GENERAL).extractions[0].values
    assert len(model.calls) == 2


def test_requests_share_all_but_their_last_message(example_papers):
    for small, count in ((True, 20), (False, 3)):
        _, model = run(example_papers[:20], GENERAL, stand_in, small=small, question="Why?")
        (requests,) = model.calls
        assert len(requests) == count
        assert len({(request.messages[:-1], request.reply) for request in requests}) == 1
        assert "Why?" in requests[0].messages[0][1]


def test_the_order_of_papers_changes_no_request(example_papers):
    forward, one = run(example_papers[:10], GENERAL, stand_in, small=False)
    backward, other = run(example_papers[9::-1], GENERAL, stand_in, small=False)
    assert [r.messages for r in one.calls[0]] == [r.messages for r in other.calls[0]]
    assert forward.extractions == backward.extractions[::-1]


def test_a_paper_missing_or_doubled_in_a_batch_is_asked_alone(example_papers):
    def script(request):
        reply = stand_in(request)
        if items := reply.get("papers"):
            reply["papers"] = [items[0], items[1], items[1], {**items[2], "_id": 9}, items[3]]
        return reply

    extracted, model = run(example_papers[:4], GENERAL, script, small=False)
    again = [request.messages[-1][1] for request in model.calls[1]]
    assert again == [f"Abstract: {paper.abstract}" for paper in example_papers[1:3]]
    assert all(e.values["findings"] and not e.fallback for e in extracted.extractions)


def test_no_value_crosses_between_papers(example_papers):
    def swapped(request):
        first, second = stand_in(request)["papers"]
        return {"papers": [{**first, "_id": 2}, {**second, "_id": 1}]}

    extracted, _ = run([example_papers[0], example_papers[7]], GENERAL, swapped, small=False)
    assert not any(any(extraction.values.values()) for extraction in extracted.extractions)


def test_only_the_given_fields_are_asked_for_and_shown():
    _, model = run([PARCELS], [KNOWN["sample_size"], SETTING], stand_in)
    ((request,),) = model.calls
    assert list(request.reply.model_json_schema()["properties"]) == ["sample_size", "setting"]
    shown = [json.loads(text) for role, text in request.messages if role == "assistant"]
    assert shown == [{"sample_size": None}, {"sample_size": 214}]

    _, model = run([PARCELS], [SETTING], stand_in)
    assert [role for role, _ in model.calls[0][0].messages] == ["system", "user"]


def test_lists_are_bounded():
    _, model = run([PARCELS], [KNOWN["datasets"]], lambda request: {"datasets": [""] * 50})
    assert model.calls[0][0].reply.model_json_schema()["properties"]["datasets"]["maxItems"] == 6


def test_nothing_to_ask_makes_no_request():
    assert run([], GENERAL, stand_in)[1].calls == run([PARCELS], [], stand_in)[1].calls == []
