"""Whole builds through the real SDK, against scripted models on loopback."""

import asyncio
import itertools
import shutil
import socket
from pathlib import Path

import pytest

import review
from tests.helpers import (
    BUILD,
    NEWCOMER,
    SOURCES,
    add_record,
    changed_lines,
    page,
    section,
    snapshot,
)
from tests.scripted_models import Competent, inventor, stage
from tests.scripted_server import DROP, Says, ScriptedServer, error

HOSTED = "gpt-6-luna"  # priced, and given several abstracts at once


def build(server, model=HOSTED, **options):
    return review.build(SOURCES, embedder="none", model=model, base_url=server.url, **options)


@pytest.fixture
def server(project):
    """A competent model that has built the survey."""
    with ScriptedServer(Competent()) as running:
        build(running)
        running.requests.clear()
        yield running


def test_judged_prose_reaches_the_page_with_its_evidence(server):
    survey = review.load()
    judged = [c for each in survey.sections.values() for c in each.claims if c.basis == "judged"]
    assert len(judged) > 15
    evidence = "".join(path.read_text() for path in Path("survey/evidence").iterdir())
    assert all(survey.quotation(claim.evidence[0]) in evidence for claim in judged)
    assert f"Written with {HOSTED}" in page() and "also judged" in page()
    assert review.check() == []


@pytest.mark.parametrize("model", [HOSTED, "tiny"])
@pytest.mark.parametrize(
    "text", ["ZorbNet reaches 99.97% on the Quuxbench benchmark", "zorbnet excels on quuxbench"]
)
def test_inventions_reach_no_page(project, model, text):
    with ScriptedServer(inventor(text)) as server:
        survey = build(server, model).survey

    files = snapshot("survey")
    assert any("orb" in rejection.text for rejection in survey.rejections)
    for name, content in files.items():
        if name.startswith("data/"):  # where rejections are kept, to be looked up
            continue
        assert not any(word in content.lower() for word in (b"zorb", b"quux", b"99.97")), name
    assert all(survey.sections[theme.slug].claims for theme in survey.themes)
    assert review.check() == []


def test_invalid_replies_get_one_repair_and_are_counted(project):
    with ScriptedServer(lambda body: "Sorry, no JSON today.") as server:
        papers = len(build(server, "tiny").survey.papers)
    assert sum(stage(body) == "extract" for body in server.requests) == 2 * papers
    assert f"For {papers} papers its replies were invalid" in page()


def test_a_judge_that_passes_everything_is_ignored(cli, project):
    class Lenient(Competent):
        def judge(self, prompt, schema):
            return {"supported": [True] * prompt.count("\nClaim ")}

    with ScriptedServer(Lenient()) as server:
        ran = cli(*BUILD, "--model", HOSTED, "--base-url", server.url)

    assert "judge failed its test" in ran.err and "judge failed its test" in page()
    assert "in its own experiments" not in page()
    assert "close to the source" in cli("status", "--rejections").out


def test_a_fresh_clone_rebuilds_with_no_request(server):
    before = snapshot("survey")
    shutil.rmtree("survey/.cache")
    review.build()
    assert server.requests == [] and snapshot("survey") == before


def test_one_new_paper_is_cheap_and_small(server):
    before = page()
    add_record(NEWCOMER, first=True)
    review.build()

    assert 0 < len(server.requests) <= 5
    assert len(changed_lines(before, page())) <= 25
    assert all(line in page() for line in before.splitlines() if "[^" in line)


def test_a_new_field_is_all_that_is_asked_for(server):
    fields = Path("fields.toml")
    fields.write_text('[[field]]\nname = "findings"\nquestion = "What was found?"\n')
    review.build(schema="fields.toml")
    server.requests.clear()

    fields.write_text(fields.read_text() + '[[field]]\nname = "robot"\nquestion = "Which robot?"\n')
    review.build()

    assert {stage(body) for body in server.requests} == {"extract"}
    assert not any("What was found?" in str(body) for body in server.requests)
    assert "| Paper | Findings | Robot |" in page()


def test_regenerating_changes_one_section_and_extracts_nothing(cli, server):
    theme = review.load().themes[0]
    before = page()
    server.reply.opening = "A recent study finds that"

    ran = cli(
        "regenerate", theme.slug[:6], "--instruction", "contrast grips", "--model", "other-70b"
    )

    assert ran.status == 0
    assert "extract" not in map(stage, server.requests)
    assert any("contrast grips" in str(body) for body in server.requests)
    old, new = section(before, theme.slug), section(page(), theme.slug)
    assert "A recent study finds" in new and "Written with other-70b" in new
    assert page().replace(new, old) == before
    assert 'instruction = "contrast grips"' in Path("survey/themes.toml").read_text()
    assert review.build().changed == ()


def test_regenerating_goes_past_the_cache(server):
    theme = review.load().themes[0]
    server.reply.opening = "A recent study finds that"
    review.regenerate(theme.title)
    assert "A recent study finds" in section(page(), theme.slug)


def test_an_edited_prompt_marks_its_stage_stale(cli, server):
    cli("customize", "write")
    assert cli("status").out == "The survey is up to date.\n"
    prompt = Path("survey/prompts/write.jinja")
    prompt.write_text(prompt.read_text().replace("No filler", "Be terse. No filler"))

    assert "prompts/write.jinja changed" in cli("status").out
    review.build()

    assert "extract" not in map(stage, server.requests)
    assert any("Be terse" in str(body) for body in server.requests)


def test_an_upgrade_neither_rewrites_nor_bills(cli, server, tmp_path, monkeypatch):
    from review import resources

    newer = tmp_path / "newer"
    for kind in resources.KINDS:
        shutil.copytree(resources.shipped(kind), newer / kind)
    for name, old in (
        ("prompts/write.jinja", "No filler"),
        ("templates/survey.md.jinja", "at a glance"),
    ):
        (newer / name).write_text((newer / name).read_text().replace(old, "in brief"))
    monkeypatch.setattr(resources, "shipped", lambda kind: newer / kind)

    assert review.build().changed == () and server.requests == []
    assert "--refresh" in cli("status").out
    assert review.check() == []

    review.build(refresh=True)
    assert "Themes in brief" in page() and "write" in map(stage, server.requests)
    assert cli("status").out == "The survey is up to date.\n"


def test_an_unreachable_server_is_one_line_and_touches_nothing(cli, built, monkeypatch):
    monkeypatch.setattr("review.llm.service.FIRST_WAIT", 0.001)
    before = snapshot(built)
    with socket.socket() as unserved:
        unserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unserved.getsockname()[1]}/v1"
        ran = cli("build", "--model", "tiny", "--base-url", url)

    assert ran.status == 3 and url in ran.err and ran.err.count("\n") == 1
    assert snapshot(built) == before


def test_a_stormy_run_gives_the_pages_of_a_calm_one(server, monkeypatch):
    monkeypatch.setattr("review.llm.service.FIRST_WAIT", 0.001)
    faults = itertools.cycle([error(429), error(500), DROP, error(200)])
    calls, calm = itertools.count(), server.reply
    server.reply = lambda body: next(faults) if next(calls) % 4 == 0 else calm(body)

    build(server, folder="stormy")

    assert snapshot("stormy") == snapshot("survey")


def test_a_spent_budget_stops_the_run_and_the_next_resumes(cli, server):
    options = [*BUILD, "-d", "thrifty", "--model", HOSTED, "--base-url", server.url]
    usage, calm = {"prompt_tokens": 1000, "completion_tokens": 2000}, server.reply
    server.reply = lambda body: Says(calm(body), usage=usage)
    assert cli(*options, "--max-cost", "0.01").status == 3
    assert server.requests and not Path("thrifty/survey.md").exists()

    assert cli(*options).status == 0
    assert len({str(body) for body in server.requests}) == len(server.requests)
    assert page("thrifty") == page()


def test_a_dry_run_sends_and_saves_nothing(cli, project):
    with ScriptedServer(Competent()) as server:
        ran = cli(*BUILD, "--model", HOSTED, "--base-url", server.url, "--dry-run")
    assert server.requests == [] and not Path("survey").exists()
    assert all(word in ran.out for word in ("group", "extract", "write", "judge", "total", "$0.0"))
    assert "budget" not in ran.err


def test_a_dry_run_warns_of_a_budget_that_is_too_low(cli, project):
    with ScriptedServer(Competent()) as server:
        service = ["--model", HOSTED, "--base-url", server.url]
        ran = cli(*BUILD, *service, "--dry-run", "--max-cost", "0.001")
    assert ran.status == 0 and "budget of $0.001" in ran.err


def test_a_batch_is_submitted_and_collected_later(cli, server):
    options = [*BUILD, "-d", "bulk", "--model", HOSTED, "--base-url", server.url, "--batch"]
    assert "not built yet" in cli(*options).out
    server.finish_batches()
    assert cli(*options).status == 0
    assert page("bulk") == page()


def test_a_server_named_by_the_environment_is_remembered(project, monkeypatch):
    with ScriptedServer(Competent()) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "scripted-secret")
        review.build(SOURCES, embedder="none")
    assert server.url in Path("survey/review.toml").read_text()
    files = [path for path in Path("survey").rglob("*") if path.is_file()]
    assert not any(b"scripted-secret" in path.read_bytes() for path in files)


def test_the_api_works_inside_a_running_event_loop(server):
    async def notebook_cell():
        return review.regenerate(review.load().themes[0].slug)

    assert asyncio.run(notebook_cell()).usage
