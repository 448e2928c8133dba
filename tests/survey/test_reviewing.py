"""`review check` and `review diff`, and a pull request's journey through real git."""

import json
import re
import subprocess
import textwrap
from pathlib import Path

import pytest

import review
from tests.helpers import NEWCOMER, SOURCES, add_record, page, replace_in

GRIP = "okonde2021tactigrip"
HERE = "## Themes at a glance\n"


def typed(sentence):
    replace_in("survey/survey.md", HERE, f"{HERE}\n{sentence}\n")
    return page().splitlines().index(sentence) + 1


def git(*arguments):
    who = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    ]
    subprocess.run(["git", *who, *arguments], check=True, capture_output=True)


def commit():
    git("add", "-A")
    git("commit", "-m", "Revise")


@pytest.fixture
def repository(built):
    git("init", "-b", "main")
    commit()


@pytest.mark.parametrize(
    ("sentence", "severity"),
    [
        (f"Tactigrip raises the grasp success rate from 71% to 98%.[^{GRIP}]", "error"),
        (f"Its authors call it “a triumph of touch”.[^{GRIP}]", "error"),
        ("Robots dream of sheep.[^nobody2020]", "error"),
        ("Touch sensors improve grasping by 40%.", "warning"),
    ],
)
def test_a_typed_fault_is_reported_at_its_line(cli, built, sentence, severity):
    line = typed(sentence)
    for name in SOURCES:
        Path(name).unlink()

    ran = cli("check", "--format", "json")

    found = json.loads(ran.out)
    assert ran.status == (severity == "error")
    assert {(each["file"], each["line"]) for each in found} == {("survey/survey.md", line)}
    assert severity in [each["severity"] for each in found]
    assert list(found[0]) == ["file", "line", "rule", "severity", "message"]


def test_a_finding_gives_the_closest_evidence(cli, built):
    line = typed(f"Tactigrip raises the grasp success rate from 71% to 98%.[^{GRIP}]")
    assert "Closest evidence: “On the ClutterBin benchmark" in review.check()[0].message
    annotation = cli("check", "--format", "github").out.splitlines()[0]
    assert annotation.startswith(f"::error file=survey/survey.md,line={line},title=")
    assert "98%25" in annotation


def test_sound_edits_and_rewrapping_pass(built):
    typed(f"With touch, Tactigrip lifts grasp success on ClutterBin from 71% to 89%.[^{GRIP}]")
    typed("We now turn to the themes.")
    blocks = [
        textwrap.fill(block, 60, break_long_words=False, break_on_hyphens=False)
        if re.match(r"\*|[A-Z]", block)
        else block
        for block in page().split("\n\n")
    ]
    (built / "survey.md").write_text("\n\n".join(blocks))
    assert review.check() == []


def test_table_rows_are_checked_too(built):
    row = next(line for line in page().splitlines() if line.startswith("|") and GRIP in line)
    replace_in(built / "survey.md", row, row.replace("89%", "99%"))
    assert {finding.line for finding in review.check()} == {
        page().splitlines().index(row.replace("89%", "99%")) + 1
    }
    replace_in(built / "survey.md", row.replace("89%", "99%"), f"{row} extra |")
    assert "broken-table" in {finding.rule for finding in review.check()}


def test_a_citation_does_not_excuse_a_cell(built):
    replace_in(
        built / "survey.md",
        "89% over a vision-only policy.” |",
        f"99% over a vision-only policy.”[^{GRIP}] |",
    )
    assert "error" in {finding.severity for finding in review.check()}


def test_changed_data_makes_the_survey_out_of_date(built):
    replace_in(built / "data/fields.jsonl", '"text": "ClutterBin"', '"text": "success rate"')
    assert [finding.rule for finding in review.check()] == ["out-of-date"]


def test_check_and_diff_never_run_the_surveys_python(cli, repository):
    Path("fields.py").write_text("raise SystemExit('this ran')")
    replace_in("survey/review.toml", '"general"', '"../fields.py:Fields"')
    assert [finding.rule for finding in review.check()] == ["out-of-date"]
    assert cli("diff").status == 0


def test_the_journey_of_a_pull_request(cli, repository):
    assert "No paper, theme or sentence has changed" in cli("diff").out
    git("checkout", "-b", "more")
    add_record(NEWCOMER)
    cli("build")
    typed(f"Thanks to @someone in #12, Tactigrip reaches 98%.[^{GRIP}]")
    theme = review.load().outline.theme_of[GRIP]
    assert cli("regenerate", theme.slug, "--instruction", "glassware").status == 0
    commit()

    summary = cli("diff", "main").out
    assert re.search(r"Papers added \(1\)\n\n- `ostrander2024gripwell`", summary)
    assert re.search(
        rf"reaches 98%.*\n(  - .*\n)*?  - \*\*Error:.*\n(  - .*\n)*?  - `{GRIP}`: “", summary
    )
    assert "from 52% to 77%" in summary.split("pass the checks")[1]
    assert "@someone" not in summary and "#12" not in summary
    assert cli("check").status == 1

    replace_in(
        "survey/survey.md",
        "Thanks to @someone in #12, Tactigrip reaches 98%.",
        "Tactigrip reaches 89%.",
    )
    commit()
    git("checkout", "main")
    other = next(
        each for each in review.load().themes if each.slug != theme.slug and len(each.papers) > 2
    )
    assert review.regenerate(other.slug, instruction="cost").changed
    commit()
    git("merge", "more", "-m", "Merge")

    assert cli("check").status == 0
    assert review.build().changed == ()
    assert "Gripwell" in page() and "Tactigrip reaches 89%." in page()


def test_moves_and_removals_are_listed(cli, repository):
    themes = review.load().themes
    cli("themes", "move", themes[0].papers[0], themes[1].slug)
    cli("themes", "exclude", themes[2].papers[0], "--reason", "Off topic")
    cli("build")
    summary = cli("diff").out
    assert f"from {themes[0].title} to {themes[1].title}" in summary
    assert "excluded: Off topic" in summary and "Cited sentences removed" in summary


def test_a_long_diff_says_what_it_left_out(cli, built, monkeypatch):
    git("init")
    git("commit", "--allow-empty", "-m", "Start")
    monkeypatch.setattr("review.commands.diffing.COMMENT_LIMIT", 6000)
    summary = cli("diff").out
    assert 4000 < len(summary) <= 6000 and "more, left out" in summary


def test_diff_explains_a_missing_repository_or_revision(cli, built, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(built.parent.parent))
    assert "not in a git repository" in cli("diff").err
    git("init")
    assert 'no revision "nowhere"' in cli("diff", "nowhere").err
