"""A survey that is revised: new papers, a changed outline, corrections and edits."""

import random
import re
from pathlib import Path

import pytest

import review
from review.workspace.folder import Folder
from tests.helpers import (
    NEWCOMER,
    add_record,
    changed_lines,
    drop_record,
    page,
    replace_in,
    section,
    snapshot,
)

GRIP, FLOOD = "okonde2021tactigrip", "pellworth2021rillcast"
OUTLINE = "survey/themes.toml"


def slug_of(key):
    return review.load().outline.theme_of[key].slug


def prose_on(key):
    return next(line for line in section(page(), slug_of(key)).splitlines() if f"[^{key}]" in line)


def test_a_newcomer_joins_the_nearest_theme_and_nothing_moves(cli, built):
    before, homes = page(), {key: t.slug for key, t in review.load().outline.theme_of.items()}
    add_record(NEWCOMER, first=True)
    assert "Place 1 paper" in cli("status").out

    survey = review.build().survey

    assert {key: t.slug for key, t in survey.outline.theme_of.items()} == homes | {
        "ostrander2024gripwell": homes[GRIP]
    }
    assert "Gripwell raises the grasp success rate" in prose_on("ostrander2024gripwell") + page()
    assert len(changed_lines(before, page())) <= 25
    assert all(line in page() for line in before.splitlines() if "[^" in line)


def test_a_removed_paper_takes_its_claims_with_it(built):
    drop_record("does not improve translation")
    review.build()
    assert not any(b"does not improve translation" in file for file in snapshot(built).values())
    assert "to disagree" not in page() and "An apparent disagreement" not in page()
    assert review.check() == []


def test_a_changed_abstract_is_quoted_anew_under_the_same_key(built):
    replace_in("abstracts.jsonl", "from 71% to 89%", "from 71% to 91%")
    review.build()
    assert "to 89%" not in page() and f"to 91% over a vision-only policy”.[^{GRIP}]" in page()


def test_moving_a_paper_touches_only_the_two_sections(cli, built):
    source, target, before = slug_of(GRIP), slug_of(FLOOD), page()
    assert cli("themes", "move", GRIP, target).status == 0
    assert [finding.rule for finding in review.check()] == ["out-of-date"]

    survey = review.build().survey

    assert GRIP in section(page(), target) and GRIP not in section(page(), source)
    for slug in {theme.slug for theme in survey.themes} - {source, target}:
        assert section(page(), slug) == section(before, slug)


def test_rename_merge_split_and_exclude(cli, built):
    robots, floods, count = slug_of(GRIP), slug_of(FLOOD), len(review.load().themes)
    assert cli("themes", "merge", robots, floods).status == 0
    assert cli("themes", "-d", "survey", "rename", robots, "Arms and rivers").status == 0
    assert len(review.build().survey.themes) == count - 1
    assert "## Arms and rivers" in page() and not (built / f"evidence/{floods}.md").exists()

    assert cli("themes", "split", "arms").status == 0
    assert cli("themes", "exclude", GRIP, "--reason", "Retracted").status == 0
    assert len(review.build().survey.themes) == count
    assert f"[^{GRIP}]" not in page() and re.search(rf"`{GRIP}`.*Retracted", page())

    assert cli("themes", "move", GRIP, slug_of(FLOOD)).status == 0
    review.build()
    assert f"[^{GRIP}]" in page() and review.check() == []


def test_an_unknown_theme_lists_the_closest(cli, built):
    ran = cli("regenerate", slug_of(FLOOD)[1:])
    assert ran.status == 2 and f"The closest: {slug_of(FLOOD)}" in ran.err


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (f'"{GRIP}",', '"okonde2021tactgrip",', f'Did you mean "{GRIP}"'),
        ("[excluded]", f'[[theme]]\ntitle = "Twice"\npapers = ["{GRIP}"]', "again in"),
        (f'"{GRIP}",', f'"{GRIP},', "not valid TOML"),
        ("[excluded]", "<<<<<<< HEAD\n=======\n>>>>>>> theirs", "conflict markers"),
        ("description =", "descripton =", "not a known setting"),
        ('slug = "', 'slug = "../', "cannot be a slug"),
        ("[excluded]", "[[theme]]", "needs a title"),
    ],
)
def test_a_mistake_in_the_outline_is_named_with_its_line(cli, built, old, new, cause):
    text = Path(OUTLINE).read_text()
    first = text[: text.rindex(old) if old == "[excluded]" else text.index(old)].count("\n") + 1
    lines = text.splitlines()
    lines[first - 1] = lines[first - 1].replace(old, new)
    Path(OUTLINE).write_text("\n".join(lines))
    before = snapshot(built)

    ran = cli("build")

    assert ran.status == 2 and cause in ran.err
    assert first <= int(re.search(r"themes.toml:(\d+)", ran.err)[1]) <= first + new.count("\n")
    assert snapshot(built) == before
    assert [finding.rule for finding in review.check()] == ["invalid-file"]


def test_a_supplied_outline_is_filled_by_meaning(project):
    Path("survey").mkdir()
    Path(OUTLINE).write_text(
        '# Mine\n[[theme]]\ntitle = "Floods"\ndescription = "River flow and rainfall."\n'
    )
    survey = review.build("abstracts.jsonl", embedder="none").survey
    assert survey.outline.theme_of[FLOOD].title == "Floods"
    assert survey.outline.theme_of[GRIP].title != "Floods"
    assert Path(OUTLINE).read_text().startswith("# Mine\n")


def test_the_outline_is_redone_on_request_only(cli, built):
    cli("themes", "move", GRIP, slug_of(FLOOD))
    review.build()
    assert slug_of(GRIP) == slug_of(FLOOD)
    review.build(regroup=True)
    assert slug_of(GRIP) != slug_of(FLOOD)
    assert list(built.glob("backups/themes-*.toml"))
    assert len(review.build(themes=2).survey.themes) == 2


def test_a_correction_lasts(built):
    (built / "corrections.toml").write_text(f'[{GRIP}]\ndatasets = ["GlassShelf"]\n')
    assert [finding.rule for finding in review.check()] == ["out-of-date"]
    review.build()
    review.build(schema="ml")
    assert re.search(rf"\[\^{GRIP}\] \|.* GlassShelf \|", page())
    assert "corrected by hand" in (built / f"evidence/{slug_of(GRIP)}.md").read_text()
    assert review.check() == []


def test_on_a_conflict_their_line_wins_and_is_reported(cli, built):
    line = next(
        x
        for x in section(page(), slug_of(GRIP)).splitlines()
        if x.startswith("They") and "to 89%" in x
    )
    mine = line.replace("They report", "They are pleased to report")
    replace_in(built / "survey.md", line, mine)
    replace_in("abstracts.jsonl", "from 71% to 89%", "from 71% to 91%")

    ran = cli("build")

    assert f"survey.md:{page().splitlines().index(mine) + 1}:" in ran.err


def test_only_force_discards_edits_and_only_in_its_section(cli, built):
    clean = page()
    for key in (GRIP, FLOOD):
        replace_in(built / "survey.md", prose_on(key), f"{prose_on(key)}\nMy note on {key}.")
    edited = page()
    review.regenerate(slug_of(GRIP))
    assert page() == edited

    assert "backups" in cli("regenerate", slug_of(GRIP), "--force").err

    assert section(page(), slug_of(GRIP)) == section(clean, slug_of(GRIP))
    assert f"My note on {FLOOD}." in page()
    assert [path.read_text() for path in built.glob("backups/*.md")] == [edited]


@pytest.mark.parametrize("seed", range(3))
def test_edits_outlast_any_sequence_of_builds(cli, built, seed):
    chance, kept, deleted = random.Random(seed), [], []
    steps = [
        lambda: add_record(NEWCOMER),
        lambda: drop_record("Gripwell"),
        lambda: review.build(length=chance.choice(["brief", "standard", "full"])),
        lambda: review.regenerate(slug_of(GRIP), instruction=chance.choice(["glassware", ""])),
        lambda: cli("themes", "move", GRIP, chance.choice(review.load().themes).slug),
    ]
    for number in range(7):
        lines = page().splitlines()
        ours = [
            x
            for x in lines
            if re.match(r"[A-Z].*\]$", x) and "Mine" not in x and lines.count(x) == 1
        ]
        line, how = chance.choice(ours), chance.choice(["add", "change", "delete"])
        new = {"add": [line, f"Mine, number {number}."], "change": [f"Mine: {line}"], "delete": []}[
            how
        ]
        lines[lines.index(line) : lines.index(line) + 1] = new
        kept += new[-1:]
        deleted += [line] * (how == "delete")
        (built / "survey.md").write_bytes(chance.choice(["\n", "\r\n"]).join([*lines, ""]).encode())

        chance.choice(steps)()
        review.build()

        assert set(kept) <= set(page().splitlines())
        assert not set(deleted) & set(page().splitlines())


def test_a_second_process_is_refused(cli, built):
    with Folder(built).locked():
        ran = cli("build")
    assert ran.status == 2 and "Another review process" in ran.err


def test_a_newer_format_is_refused(cli, built):
    replace_in(built / "review.toml", "format = 1", "format = 2")
    assert "Upgrade review" in cli("build").err


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ("{{ nonsense }}", "undefined"),
        ("{% if %}", "Expected"),
        ("{{ survey.__class__.x }}", "unsafe"),
        ("{{ survey.parse_file('notes.txt') }}", "unsafe"),
    ],
)
def test_a_mistake_in_a_template_is_named_with_its_line(cli, built, mistake, cause):
    cli("customize", "method")
    (built / "templates/method.md.jinja").write_text(f"Fine\n\n{mistake}\n")
    ran = cli("build")
    assert ran.status == 2 and "method.md.jinja:3: " in ran.err and cause in ran.err


def test_templates_that_lose_a_paper_are_refused(cli, built):
    cli("customize", "table", "paragraphs")
    for name in ("table", "paragraphs"):
        (built / f"templates/{name}.md.jinja").write_text("")
    assert "never cite" in cli("build").err


def test_a_long_survey_splits_into_pages_and_keeps_its_edits(built, monkeypatch):
    note = f"Touch helps, as the flood work also hints.[^{FLOOD}]"
    replace_in(built / "survey.md", prose_on(GRIP), f"{prose_on(GRIP)}\n{note}")
    monkeypatch.setattr("review.render.paging.PAGE_LIMIT", 15_000)

    review.build()

    own = (built / f"themes/{slug_of(GRIP)}.md").read_text()
    assert note in own and f"\n[^{FLOOD}]: " in own and note not in page()
    for path in built.rglob("*.md"):
        assert path.stat().st_size <= 15_000
        for target in re.findall(r"\]\((?!http)([^)#]+)", path.read_text()):
            assert (path.parent / target).is_file(), (path, target)
    assert {Path(finding.file).name for finding in review.check()} == {f"{slug_of(GRIP)}.md"}

    monkeypatch.setattr("review.render.paging.PAGE_LIMIT", 490_000)
    review.build()
    assert note in page() and not (built / "themes").exists()


def test_a_paper_that_changed_while_excluded_returns_as_it_is_now(cli, built):
    home = slug_of(GRIP)
    cli("themes", "exclude", GRIP)
    review.build()
    replace_in("abstracts.jsonl", "from 71% to 89%", "from 71% to only 74%")
    review.build()
    cli("themes", "move", GRIP, home)
    review.build()
    assert "to 89%" not in page() and review.check() == []


def test_the_overview_follows_the_outline(cli, built):
    cli("themes", "move", "farrowdale2020back", slug_of(GRIP))
    review.build()
    assert "An apparent disagreement in" not in page()
    shrunk = section(page(), "overview")

    review.regenerate("overview")

    assert section(page(), "overview").count("**[") == shrunk.count("**[") + 1 == 5


def test_a_newcomer_that_disagrees_still_makes_a_small_diff(project):
    records = Path("abstracts.jsonl").read_text()
    drop_record("does not improve translation")
    review.build("abstracts.jsonl", embedder="none")
    before = page()
    Path("abstracts.jsonl").write_text(records)
    review.build()
    assert "to disagree" in page() and len(changed_lines(before, page())) <= 25


def test_a_namesake_of_a_source_renames_no_reference(built):
    before = page()
    Path("later").mkdir()
    Path("later/notes.txt").write_text(NEWCOMER["abstract"])
    review.build("later/notes.txt")
    assert all(line in page() for line in before.splitlines() if line.startswith("[^"))


def test_a_description_that_has_lost_its_papers_is_pointed_out(cli, built):
    for key, paper in review.load().papers.items():
        if "back-translation" in paper.abstract.lower():
            cli("themes", "exclude", key)
    assert "any more. Mend its title or description" in cli("build").err


def test_an_upgrade_keeps_the_schema_and_still_supplies_references(cli, built):
    cli("themes", "exclude", GRIP)
    review.build()
    replace_in(built / "data/recipe.json", review.__version__, "0.0.1")
    replace_in(built / "data/schema.jsonl", "The main result", "An older wording")
    replace_in(built / "survey.md", "## Overview\n", f"## Overview\n\nSee also this.[^{GRIP}]\n")

    assert review.build().changed == ("data/struck.jsonl", "survey.md")
    assert f"\n[^{GRIP}]: " in page()
