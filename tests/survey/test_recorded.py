"""A whole build, replayed from real traffic. cassettes/README.md says how to record it again."""

import os

import pytest
import vcr

import review
from tests.helpers import ROOT, SOURCES, page

OPTIONS = {
    "model": "smollm2-1.7b",
    "base_url": "http://127.0.0.1:11434/v1",
    "embedder": "none",  # vectors differ between processors, and recorded requests must not
    "concurrency": 4,
}
RECORDING = "REVIEW_RECORD" in os.environ
EXPECTED = ROOT / "tests" / "survey" / "recorded-survey.md"


@pytest.fixture
def cassette():
    player = vcr.VCR(
        record_mode="new_episodes" if RECORDING else "none",
        match_on=["method", "path", "same_body"],
        before_record_request=_without_headers,
        before_record_response=_content_type_only,
        decode_compressed_response=True,
        drop_unused_requests=RECORDING,
    )
    player.register_matcher("same_body", lambda first, second: first.body == second.body)
    with player.use_cassette(str(ROOT / "cassettes" / "example-build.yaml")) as cassette:
        yield cassette


def _without_headers(request):
    """They could hold a key, and they describe the machine that recorded."""
    request.headers = {}
    return request


def _content_type_only(response):
    headers = response["headers"].items()
    response["headers"] = {name: value for name, value in headers if name.lower() == "content-type"}
    return response


@pytest.mark.block_network(allowed_hosts=["127.0.0.1"] if RECORDING else [])
def test_a_recorded_build_gives_the_same_markdown(project, cassette):
    estimate = review.build(SOURCES, **OPTIONS, dry_run=True)
    result = review.build(SOURCES, **OPTIONS)

    if RECORDING:
        EXPECTED.write_text(page(), encoding="utf-8")
    assert page() == EXPECTED.read_text(encoding="utf-8")
    assert RECORDING or cassette.all_played
    assert review.check() == []
    estimated, used = (
        sum(stage.input_tokens for stage in each.usage) for each in (estimate, result)
    )
    assert estimated == pytest.approx(used, rel=0.25)
