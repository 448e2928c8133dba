import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from review.grounding import Corpus, check_label, check_sentence, check_value
from review.records import Author, Paper
from review.text.sentences import split_sentences


@pytest.fixture
def check(request):
    def run(keys, text, **options):
        return check_sentence(text, [request.getfixturevalue(k) for k in keys.split()], **options)

    return run


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("sums", "Rewriting does not improve calibration."),
        ("sums", "SumSmith is a training method that rewrites each problem in several styles."),
        ("sums", "SumSmith rewrites each problem in several styles."),
        ("sums", "SumSmith raises accuracy on Tally-8K."),
        ("sums", "SumSmith outperforms EchoNet by a wide margin."),
        ("sums", "Wilson et al. (2024) report that SumSmith is weak on out-of-domain proofs."),
        ("sums", "The authors compare 14 solvers on 9 collections."),
        ("sums", "Their results suggest that stylistic variety drives the robustness of solvers."),
        ("trial", "Velastin reduced headache days by 31 percent in women."),
        ("trial", "Velastin may shorten migraine attacks."),
        (
            "robots",
            "The authors present GripWise, a controller that learns grasping from "
            "tactile feedback.",
        ),
        (
            "sums robots",
            "SumSmith is weak on out-of-domain proofs, while GripWise learns "
            "grasping from tactile feedback.",
        ),
    ],
)
def test_the_sources_own_wording_is_close(check, keys, text):
    verdict = check(keys, text)
    assert verdict.ok
    assert verdict.close


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("sums", "EchoNet outperforms SumSmith by a wide margin."),
        ("sums", "EchoNet is weak on out-of-domain proofs."),
        ("sums", "EchoNet rewrites each problem in several styles."),
        ("sums", "Large language models stumble over arithmetic word problems."),
        ("sums", "SumSmith raises accuracy on out-of-domain proofs."),
        ("sums", "It gains 4.1% on geometry."),
        ("sums", "Stylistic variety drives the robustness of solvers."),
        ("sums", "The filter lowers recall."),
        ("sums", "SumSmith is weak."),
        ("sums", "Smith et al. report that SumSmith is weak on out-of-domain proofs."),
        ("sums", "They deny that “SumSmith is weak on out-of-domain proofs”."),
        ("trial", "Velastin prevents migraine."),
        ("trial", "They find that “velastin prevents migraine”."),
        ("trial", "Velastin reduced headache days by 31%."),
        ("trial", "Velastin increased blood pressure."),
        ("trial", "Sleep improved."),
        ("trial", "The drug was effective in 60% of smokers."),
        ("sums robots", "SumSmith is weak on out-of-domain proofs."),
        ("sums robots", "SumSmith and GripWise are weak on out-of-domain proofs."),
        (
            "robots sums",
            "GripWise learns grasping from tactile feedback; our method outperforms "
            "EchoNet by a wide margin.",
        ),
    ],
)
def test_the_sources_words_rearranged_are_not_close(check, keys, text):
    assert not check(keys, text).close


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (
            "sums",
            "By restating word problems in varied styles, SumSmith lifts a "
            "13-billion model from 60.5 to 72 percent on Tally-8K.",
        ),
        ("sums", "Geometry benefits most (6.8%), with a gain of 4.1% in algebra."),
        ("sums", "LLMs frequently have trouble with arithmetic word problems."),
        ("sums", "Fourteen solvers are compared across nine collections."),
        ("sums", "Calibration is no better after rewriting."),
        ("sums", "Models of 7 or 13 billion parameters gain accuracy on Tally-8K."),
        ("trial", "Among women, velastin cut the number of headache days by 31%."),
        ("trial", "Dizziness affected 7% of the 1204 adults and nausea 12%."),
        (
            "sums robots",
            "Two studies change how training is done, one by rewriting word problems "
            "and one by learning to grasp in simulation.",
        ),
    ],
)
def test_paraphrase_and_synthesis_pass_the_rules(check, keys, text):
    verdict = check(keys, text)
    assert verdict.problems == ()
    assert not verdict.close
    assert list(dict.fromkeys(item.key for item in verdict.evidence)) == keys.split()


@pytest.mark.parametrize(
    ("keys", "text", "rule", "severity"),
    [
        ("sums", "SumSmith gains 8.6% on geometry.", "unknown-figure", "error"),
        ("sums", "SumSmith gains about 7% on geometry.", "rounded-figure", "warning"),
        ("trial", "Adults took 20 g of velastin or placebo.", "wrong-unit", "error"),
        ("sums", "SumSmith gains 6.8% on algebra.", "misbound-figure", "warning"),
        ("sums", "They compare 9 solvers on 14 collections.", "misbound-figure", "warning"),
        ("sums", "SumSmith goes from 51% to 72.0% on Tally-8K.", "misbound-figure", "warning"),
        (
            "sums",
            "SumSmith raises accuracy from 60.5% to 72.0% on out-of-domain tasks.",
            "misbound-figure",
            "warning",
        ),
        ("sums", "On out-of-domain proofs, SumSmith reaches 72.0%.", "misbound-figure", "warning"),
        ("sums", "The 7B model reaches 72.0% on Tally-8K.", "misbound-figure", "warning"),
        ("sums", "Our method outperforms SumSmith by a wide margin.", "swapped-name", "warning"),
        ("trial", "Nausea occurred in 7% of patients.", "misbound-figure", "warning"),
        ("sums", "SumSmith raises accuracy on Tally-9K.", "unknown-name", "error"),
        ("sums", "Smith et al. rewrite each problem in several styles.", "unknown-name", "warning"),
        ("sums", "Zorblax rewrites each problem in several styles.", "unknown-name", "warning"),
        ("sums", "SumSmith raises accuracy on the quux benchmark.", "unknown-name", "warning"),
        ("sums", "SumSmith lowers accuracy on Tally-8K.", "reversed", "warning"),
        ("sums", "EchoNet outperforms SumSmith by a wide margin.", "reversed", "warning"),
        ("trial", "The drug was ineffective in smokers.", "reversed", "warning"),
        ("sums", "Rewriting improves calibration.", "negation", "warning"),
        ("robots", "GripWise does not lift unseen kitchen objects.", "negation", "warning"),
        ("trial", "Velastin shortens migraine attacks.", "dropped-hedge", "warning"),
        ("robots", "GripWise always lifts unseen kitchen objects.", "overclaim", "warning"),
        (
            "robots",
            "GripWise lifts unseen kitchen objects with a hydraulic titanium wrist "
            "and infrared cameras.",
            "added-fact",
            "warning",
        ),
        (
            "robots",
            "Rewriting arithmetic problems widens the training set.",
            "unsupported",
            "warning",
        ),
        (
            "robots trial",
            "GripWise learns to grasp through tactile feedback.",
            "idle-citation",
            "warning",
        ),
        (
            "robots trial",
            "They note: “GripWise lifts unseen kitchen objects”.",
            "idle-citation",
            "warning",
        ),
        ("robots", "They note: “GripWise lifts all kitchen objects”.", "misquoted", "error"),
        ("trial", "They note: “1% (95% CI 22 to 40) in women”.", "misquoted", "error"),
        ("trial", "They report “evidence of liver damage”.", "clipped-quotation", "warning"),
        (
            "sums",
            'They note: "Rewriting does ... improve calibration."',
            "clipped-quotation",
            "warning",
        ),
        ("", "Velastin works.", "uncited", "warning"),
    ],
)
def test_faults_are_named(check, keys, text, rule, severity):
    verdict = check(keys, text)
    assert (rule, severity) in [(problem.rule, problem.severity) for problem in verdict.problems]
    assert not verdict.close


@pytest.mark.parametrize(
    "text",
    [
        "ZorbNet reaches 97.3% on FakeBench.",
        "ZorbNet excels on FakeBench.",
        "zorblax improves accuracy on the quuxbench benchmark",
        "the zorblax method raises accuracy by ninety percent",
        "zorblax outperforms all baselines",
        "we propose zorblax, a training method that rewrites each problem in several styles",
        "The method achieves strong results.",
        "“zorblax is great”",
        "supported",
        "",
    ],
)
def test_inventions_pass_nowhere(sums, text):
    assert not check_sentence(text, [sums]).ok
    assert not check_value(text, sums).ok
    assert check_label(text, [sums])


FRAMES = [
    "The authors of SumSmith “{}”.",
    "The authors of Tally-8K write: “{}”.",
    "Wilson et al. (2024) report that “{}”.",
    "By contrast, Wilson and van Lee (2024) write: “{}”.",
    "They find that “{}”.",
    "Others “{}”.",
    "The authors of another paper write: “{}”.",
    "One paper states: “{}”.",
    "Their result: “{}”.",
    'They note: "{}."',
]


@pytest.mark.parametrize("frame", FRAMES)
def test_framed_quotations_pass_and_point_at_their_sentence(sums, trial, robots, frame):
    paper = sums.model_copy(
        update={"abstract": f"{sums.abstract} {trial.abstract} {robots.abstract}"}
    )
    for span in split_sentences(paper.abstract):
        sentence = span.of(paper.abstract).removesuffix(".")
        for words in (sentence, sentence.split(" ", 1)[1]):
            verdict = check_sentence(frame.format(words), [paper])
            assert verdict.problems == (), words
            assert [item.span for item in verdict.evidence] == [span]


def test_a_quotation_may_have_an_ellipsis(check):
    assert check("robots", 'They write that "GripWise lifts … objects after training".').ok


def test_evidence_for_a_figure_is_its_own_sentence(check, sums):
    (evidence,) = check("sums", "The gain on geometry is 6.8%.").evidence
    assert evidence.span.of(sums.abstract).startswith("It gains 4.1%")


def test_a_better_match_elsewhere_is_only_a_doubt(check, robots):
    text = "A controller learns grasping of kitchen objects from wrist cameras."
    rival = Paper(key="rival", abstract=f"{text} It is fast.")
    others = [Paper(key=f"p{n}", abstract=f"Topic {n} is studied.") for n in range(40)]
    assert check("robots", text, library=Corpus([robots, rival])).ok
    (problem,) = check("robots", text, library=Corpus([robots, rival, *others])).problems
    assert (problem.rule, problem.severity) == ("wrong-paper", "warning")
    assert "rival" in problem.message


PIECES = (
    'we propose not no X-1 that , ; : ( ) “ ” " ... 5 1.2.3 % to and respectively . ? ² ٣ é - the'
)
texts = st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=4), max_size=14).map(" ".join)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(texts, texts)
def test_any_text_gets_a_verdict_with_evidence(text, abstract):
    paper = Paper(key="p", abstract=abstract)
    check_label(text, [paper])
    for claim in (text, abstract):
        for verdict in (check_sentence(claim, [paper]), check_value(claim, paper)):
            assert verdict.evidence
            assert verdict.ok or not verdict.close
            assert all("\n" not in problem.message for problem in verdict.problems)


def test_a_benchmarks_name_does_not_stand_for_the_method():
    paper = Paper(
        key="p",
        abstract="We introduce KnotSet, a benchmark of tangles. Our model unties most ropes.",
    )
    assert check_sentence("Their model unties most ropes.", [paper]).close
    assert not check_sentence("KnotSet unties most ropes.", [paper]).close


@pytest.mark.parametrize(
    ("text", "ok"),
    [
        (
            "Ash finds that mulch raises yield by 4.1%, whereas Oak finds that it lowers yield.",
            True,
        ),
        (
            "Oak finds that mulch raises yield by 4.1%, whereas Ash finds that it lowers yield.",
            False,
        ),
        ("The two trials disagree on whether mulch raises the yield of beans.", True),
    ],
)
def test_each_side_of_a_disagreement_answers_to_its_own_paper(text, ok):
    found = {
        "Ash": "We find that mulch raises the yield of beans by 4.1%.",
        "Oak": "We find that mulch does not raise the yield of beans, and lowers yield by 1.3%.",
    }
    papers = [Paper(key=n, abstract=a, authors=(Author(family=n),)) for n, a in found.items()]
    assert check_sentence(text, papers).ok is ok
