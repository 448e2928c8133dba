import pytest

from review.grounding import check_value


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("sums", "SumSmith"),
        ("sums", "Tally-8K"),
        ("sums", "accuracy"),
        ("sums", "arithmetic word problems"),
        ("sums", "arithmetic problems"),
        ("sums", "Rewrites each problem in several styles"),
        ("sums", "A training method that rewrites each problem in several styles."),
        ("sums", "raises accuracy on Tally-8K"),
        ("sums", "gains 6.8% on geometry"),
        ("sums", "weak on out-of-domain proofs"),
        ("sums", "does not improve calibration"),
        ("sums", "SumSmith outperforms EchoNet"),
        ("sums", "Removing the filter lowers recall. We compare 14 solvers on 9 collections."),
        ("trial", "1204"),
        ("trial", "1,204 adults"),
        ("trial", "placebo"),
        ("trial", "migraine"),
        ("trial", "no evidence of liver damage"),
        ("trial", "Velastin may shorten migraine attacks"),
    ],
)
def test_stretches_and_shortenings_are_kept(request, key, text):
    verdict = check_value(text, request.getfixturevalue(key))
    assert verdict.ok
    assert verdict.close
    assert verdict.evidence


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("sums", "Tally"),
        ("sums", "from 60.5% to 72.0% on out-of-domain proofs"),
        ("sums", "from 51% to 66.2% at the scale of 13B"),
        ("sums", "gains 4.1% on geometry"),
        ("sums", "improves calibration"),
        ("sums", "the filter lowers recall"),
        ("sums", "stylistic variety drives the robustness of solvers"),
        ("sums", "Pruning halves the memory of speech models"),
        ("trial", "204"),
        ("trial", "liver damage"),
        ("trial", "shortens migraine attacks"),
        ("trial", "velastin prevents migraine"),
        ("trial", "Sleep improved"),
        ("trial", "velastin increased blood pressure"),
        ("trial", "dizziness occurred in 12%"),
        ("trial", "effective in 60% of smokers"),
    ],
)
def test_distortions_are_dropped_with_a_reason(request, key, text):
    verdict = check_value(text, request.getfixturevalue(key))
    assert verdict.problems
    assert not verdict.close
