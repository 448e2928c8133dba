import pytest

from review.grounding import Corpus, check_sentence
from review.records import Author, Paper
from review.resources import Templates
from review.text.sentences import split_sentences
from review.writing import ModelWriter
from review.writing.assignments import Assignment, Brief
from review.writing.quoting import in_context

KILN = Paper(
    key="kiln",
    abstract="We propose Kilnet, a controller for pottery kilns. Kilnet cuts cracked pots from 12% "
    "to 5% on the ClayBench benchmark. Kilnet is weak on porcelain.",
)
GLAZE = Paper(
    key="glaze",
    abstract="We propose Glazer, a planner for cooling pottery kilns. Glazer saves 9% of fuel.",
)
BRIEFS = (Brief(KILN, "Kilnet"), Brief(GLAZE, "Glazer"))
SOUND = "On the ClayBench benchmark, Kilnet brings cracked pots down from 12% to 5%."


class Scripted:
    name, small = "scripted", False

    def __init__(self, *replies):
        self.replies, self.asked = list(replies), []

    def ask(self, requests, label):
        self.asked += requests
        return [request.reply.model_validate(self.replies.pop(0)) for request in requests]


def draft(*sentences):
    return {"sentences": [{"papers": papers, "text": text} for papers, text in sentences]}


def write(monkeypatch, *replies, judged=lambda text: True):
    monkeypatch.setattr(
        "review.writing.vetting.audit", lambda _, asked: [judged(a[0]) for a in asked]
    )
    model = Scripted(*replies)
    writer = ModelWriter(model, Templates("prompts"), judge=object())
    return (
        writer.write([Assignment("kilns", "Kilns", BRIEFS)], Corpus([KILN, GLAZE]))[0],
        writer,
        model,
    )


@pytest.mark.parametrize(
    ("abstract", "name", "authors", "expected"),
    [
        ("In this paper, we study kilns.", None, 0, ["The authors of one paper “study kilns”."]),
        ("We propose Kilnet, a controller.", "Kilnet", 0, ["Kilnet is “a controller”."]),
        ("We study kilns.", None, 1, ["Ash writes: “We study kilns”."]),
        ("Our results show that kilns crack.", None, 3, ["Ash et al. report that “kilns crack”."]),
        ("Results suggest that kilns crack.", None, 2, ["“Results suggest that kilns crack”."]),
        (
            "Tests on clay show that kilns crack.",
            None,
            0,
            ["“Tests on clay show that kilns crack”."],
        ),
        ("HYPOTHESIS: Kilns crack.", None, 0, ["“HYPOTHESIS: Kilns crack”."]),
        ("Pots crack. We study this failure.", None, 0, ["“Pots crack”.", "“study this failure”."]),
        (
            "Pots are old. Pots need heat. They often crack. We study this failure.",
            None,
            0,
            ["“Pots need heat”.", "“They often crack”.", "“study this failure”."],
        ),
        ("Pots crack. This small study maps kilns.", None, 0, ["“This small study maps kilns”."]),
        ("Pots crack. We also map kilns.", None, 0, ["The authors of one paper “map kilns”."]),
        ("Pots crack. We also are potters.", None, 0, ["“We also are potters”."]),
        ("Pots crack. Then we map kilns.", None, 0, ["The authors of one paper “map kilns”."]),
    ],
)
def test_quotations_read_alone_and_keep_their_meaning(abstract, name, authors, expected):
    paper = Paper(key="k", abstract=abstract, authors=(Author(family="Ash"),) * authors)
    claims = in_context(Brief(paper, name), split_sentences(abstract)[-1])
    assert [c.text[-len(end) :] for c, end in zip(claims, expected, strict=True)] == expected
    assert all(check_sentence(claim.text, [paper]).ok for claim in claims)


def test_paraphrase_and_synthesis_survive(monkeypatch):
    both = "Kilnet is a controller for pottery kilns, whereas Glazer is a planner for cooling them."
    claims, writer, _ = write(monkeypatch, draft(([1, 2], both), ([1], f"{SOUND[:-1]} [1].")))
    assert [(c.text, c.cites, c.basis) for c in claims] == [
        (both, ("kiln", "glaze"), "judged"),
        (SOUND, ("kiln",), "judged"),
    ]
    assert writer.rejections == []


def test_two_points_may_rest_on_one_sentence_and_both_may_open_one(monkeypatch):
    texts = [
        SOUND,
        "Kilnet is tested on the ClayBench benchmark.",
        "Both systems concern pottery kilns.",
    ]
    claims, _, _ = write(monkeypatch, draft(*zip([[1], [1], [1, 2]], texts, strict=True)))
    assert [claim.text for claim in claims] == texts


def test_a_failed_sentence_is_rewritten_once_with_the_reason(monkeypatch):
    wrong = "Kilnet cuts cracked pots from 12% to 5% on porcelain."
    claims, writer, model = write(monkeypatch, draft(([1], wrong)), draft(([1], SOUND)))
    assert claims[0].text == SOUND
    assert writer.rejections[0].reason in model.asked[1].messages[-1][1]


@pytest.mark.parametrize(
    "sentence",
    [
        ([2], SOUND),
        ([1], "We bring cracked pots down from 12% to 5% on ClayBench."),
        ([1], "It brings cracked pots down from 12% to 5% on ClayBench."),
        ([1], "Kilnet is a kiln controller that the judge doubts."),
    ],
)
def test_what_still_fails_gives_way_to_the_authors_words(monkeypatch, sentence):
    again = (sentence[0], sentence[1].replace(".", " too."))
    claims, writer, _ = write(
        monkeypatch, draft(sentence), draft(again), judged=lambda t: "doubts" not in t
    )
    assert {claim.basis for claim in claims} == {"quoted"}
    assert {key for claim in claims for key in claim.cites} == {"kiln", "glaze"}
    assert writer.rejections[0].text == sentence[1]


def test_a_copied_sentence_is_shown_as_a_quotation(monkeypatch):
    claims, _, _ = write(monkeypatch, draft(([1], SOUND), ([1], "Kilnet is weak on porcelain.")))
    assert claims[1].basis == "quoted" and "“Kilnet is weak on porcelain”" in claims[1].text


@pytest.mark.parametrize(("label", "adopted"), [("pottery kilns", True), ("Quantum kilns", False)])
def test_a_plan_is_adopted_only_if_its_labels_fit(label, adopted):
    ours = [Assignment("kilns", "Kilns", (brief,)) for brief in BRIEFS]
    writer = ModelWriter(
        Scripted({"lines": [{"label": label, "papers": [2, 1]}]}), Templates("prompts"), None
    )
    theirs = [Assignment("kilns", "Kilns", BRIEFS[::-1], label="Pottery kilns")]
    assert writer.replan([ours]) == (theirs if adopted else ours)
