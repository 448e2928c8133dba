"""One rule of merging at a time, on a page small enough to read."""

import pytest

from review.workspace.edits import merge
from tests.edits.invented_survey import Folder, reference, reformat, with_references

GRIP = "The authors of Grip “propose a soft hand. It holds eggs”.[^grip]"
WALK = "The authors of Walk “teach a robot to climb stairs”.[^walk]"
SWIM = "The authors of Swim “study fins”.[^swim]"
GRIP_ROW = "| Grip[^grip] | “holds eggs” |"
WALK_ROW = "| Walk[^walk] | “climbs stairs” |"
TEXT_ROW = "| Text[^text] | “reads well” |"
HEADER = "| Paper | Findings |\n| --- | --- |"
TABLE = f"{HEADER}\n{GRIP_ROW}\n{WALK_ROW}"
DETAILS = f"<details>\n<summary>All 2 papers</summary>\n\n{TABLE}\n\n</details>"
ROBOTS = f'<a name="robots"></a>\n\n## Robots\n\n**Bodies.**\n{GRIP}\n{WALK}\n\n{DETAILS}\n\n'
READS = "The authors of Text “train a model that reads”.[^text]"
LANGUAGE = f'<a name="language"></a>\n\n## Language\n\n{READS}\n\n{HEADER}\n{TEXT_ROW}\n\n'
END = '<a name="references"></a>\n\n## References'
BODY = f"# Survey\n\n{ROBOTS}{LANGUAGE}{END}"
MINE = "In my view this is overrated."
REWORDED = (WALK, WALK.replace("climb stairs", "go upstairs"))
NO_WALK = (f"\n{WALK}", "")


def page(*changes):
    """The survey with these replacements made, and the references that it then needs."""
    body = BODY
    for old, new in changes:
        assert old in body
        body = body.replace(old, new)
    return {"survey.md": with_references(body)}


def edited(*changes):
    folder = Folder(page())
    folder.pages = page(*changes)
    return folder


def reported(merged):
    return [merged.pages[c.page].split("\n")[c.line - 1] for c in merged.conflicts]


@pytest.mark.parametrize(
    "edit",
    [
        (GRIP, f"{GRIP}\n{MINE}"),
        (GRIP, f"{GRIP}\nTODO check this"),
        (GRIP, GRIP.replace("soft", "very soft")),
        (f"{GRIP}\n", ""),
        (f"{GRIP}\n", f"{GRIP}\n\n"),
        (f"{GRIP}\n", f"{GRIP}\n\n> "),
        (f"{GRIP}\n", f"{GRIP}\n\n```\n## Language\n```\n\n"),
        ("## Robots", "## Machines"),
        ('<a name="robots"></a>\n\n', ""),
        ('<a name="robots"></a>\n\n## Robots', "## Machines"),
        ('<a name="robots"></a>\n\n## Robots\n\n', ""),
        ("## Robots", "Robots\n------"),
        (DETAILS, TABLE),
        (f"{GRIP_ROW}\n{WALK_ROW}", f"{WALK_ROW}\n{GRIP_ROW}"),
        (ROBOTS + LANGUAGE, LANGUAGE + ROBOTS),
    ],
)
def test_an_edit_beside_a_change_is_no_conflict(edit):
    merged = edited(edit).build(page(REWORDED))
    assert merged.pages == page(edit, REWORDED)
    assert merged.conflicts == ()


@pytest.mark.parametrize("ours", [REWORDED, NO_WALK])
@pytest.mark.parametrize(
    "mine", [WALK.replace("teach", "coax"), f"{WALK} {MINE}", f"Sadly, {WALK}", f"{MINE} {WALK}"]
)
def test_a_changed_line_wins_alone_and_is_reported_once(mine, ours):
    folder = edited((WALK, mine))
    assert reported(folder.build(page(ours))) == [mine]
    assert folder.build(page(ours)).conflicts == ()
    assert folder.pages == page((WALK, mine))
    assert folder.build(page()).conflicts == ()
    assert folder.pages == page((WALK, mine))


def test_a_deleted_line_stays_deleted_when_reworded():
    merged = edited(NO_WALK).build(page(REWORDED))
    assert merged.pages == page(NO_WALK)
    assert reported(merged) == [GRIP]
    assert "go upstairs" in merged.conflicts[0].message


def test_a_line_restored_by_hand_is_generated_again():
    folder = edited(NO_WALK)
    folder.build(page(NO_WALK))
    assert folder.build(page()).pages == page(NO_WALK)
    folder.pages = page()
    merged = folder.build(page(REWORDED))
    assert (merged.pages, merged.struck) == (page(REWORDED), ())


def test_a_moved_sentence_stays_where_they_put_it():
    move = [(f"{GRIP}\n", ""), ("</details>", f"</details>\n\n{GRIP}")]
    folder = edited(*move)
    assert reported(folder.build(page(move[0]))) == [GRIP]
    assert folder.build(page()).pages == page(*move)


def test_a_claim_about_another_paper_is_not_a_rewording():
    lookalike = (WALK, WALK.replace("Walk", "Hop").replace("walk", "hop"))
    assert edited(NO_WALK).build(page(lookalike)).pages == page(lookalike)


def test_their_remark_travels_with_the_sentence_that_we_move():
    swap, remark = (f"{GRIP}\n{WALK}", f"{WALK}\n{GRIP}"), (GRIP, f"{GRIP}\n{MINE}")
    assert edited(remark).build(page(swap)).pages == page(swap, remark)


def test_a_section_moved_without_its_anchor_is_still_updated():
    robots = ROBOTS.partition("\n\n")[2]
    move = [(robots, ""), (END, robots + END)]
    assert edited(*move).build(page(REWORDED)).pages == page(*move, REWORDED)


def test_a_deleted_section_stays_deleted():
    folder = edited((ROBOTS, ""))
    assert len(folder.build(page((WALK, SWIM))).conflicts) == 1
    for new in page((ROBOTS, "")), page((GRIP, SWIM)), page():
        assert folder.build(new).pages == page((ROBOTS, ""))
    assert folder.build(page(), force=["robots"]).pages == page()


def test_a_deleted_table_gets_no_new_rows():
    gone = (f"{HEADER}\n{TEXT_ROW}\n\n", "")
    merged = edited(gone).build(page((TEXT_ROW, f"{TEXT_ROW}\n| Swim[^swim] | “fins” |")))
    assert merged.pages == page(gone)


def test_their_text_outlives_its_section_and_is_there_when_it_returns():
    remark = (WALK, f"{WALK}\n{MINE}")
    folder = edited(remark)
    merged = folder.build(page((ROBOTS, "")))
    assert merged.pages == page((ROBOTS, f'<a name="robots"></a>\n\n## Robots\n\n{MINE}\n\n'))
    assert len(merged.conflicts) == 1
    assert folder.build(page()).pages["survey.md"].count("## Robots") == 1
    assert sorted(filter(None, folder.pages["survey.md"].split("\n"))) == sorted(
        filter(None, page(remark)["survey.md"].split("\n"))
    )


@pytest.mark.parametrize("mine", ["\n| Walk[^walk] | falls over |", ""])
def test_their_version_of_a_row_follows_the_paper(mine):
    folder, away = edited((f"\n{WALK_ROW}", mine)), (f"\n{WALK_ROW}", "")
    merged = folder.build(page(away, (TEXT_ROW, f"{TEXT_ROW}\n{WALK_ROW}")))
    assert (merged.pages, merged.conflicts) == (page(away, (TEXT_ROW, TEXT_ROW + mine)), ())


def test_a_row_does_not_follow_into_a_table_of_another_kind():
    mine = (WALK_ROW, "| Walk[^walk] | falls over |")
    left_out = (END, f"| Paper | Why left out |\n| --- | --- |\n| Walk[^walk] | old |\n\n{END}")
    merged = edited(mine).build(page((f"\n{WALK_ROW}", ""), left_out))
    assert merged.pages == page(mine, left_out)
    assert reported(merged) == [mine[1]]


def test_details_stay_balanced_around_a_summary_of_theirs():
    mine = ("All 2 papers", "Click me")
    assert edited(mine).build(page((DETAILS, TABLE))).pages == page(mine)


def test_force_discards_edits_in_that_section_alone():
    elsewhere = [
        (READS, f"{READS}\n{MINE}"),
        (LANGUAGE[:23], "## Mine\n\nWords.\n\n" + LANGUAGE[:23]),
    ]
    folder = edited(NO_WALK, ("## Robots", "## Machines"), *elsewhere)
    folder.build(page(NO_WALK))
    merged = folder.build(page(), force=["robots"])
    assert (merged.pages, merged.struck, merged.discarded) == (page(*elsewhere), (), True)
    assert not folder.build(page(), force=["robots"]).discarded


def test_forcing_a_reformatted_section_discards_nothing():
    folder = Folder(page())
    folder.pages = {"survey.md": reformat(page()["survey.md"], 30)}
    assert not folder.build(page(REWORDED), force=["robots"]).discarded


def test_an_edit_survives_rewrapping_while_its_neighbour_is_updated():
    folder = edited((GRIP, GRIP.replace("soft", "limp")))
    folder.pages["survey.md"] = reformat(folder.pages["survey.md"], 40)
    text = " ".join(folder.build(page(REWORDED)).pages["survey.md"].split())
    assert f"{GRIP.replace('soft', 'limp')} {REWORDED[1]} <details>" in text


def test_line_endings_and_byte_order_mark_are_kept():
    def windows(pages):
        return {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in pages.items()}

    remark = (GRIP, f"{GRIP}\n{MINE}")
    merged = merge(page(), windows(page(remark)), page(REWORDED), struck=(), reference=reference)
    assert merged.pages == windows(page(remark, REWORDED))


def test_pages_without_anchors_are_merged_whole():
    bare = [(f'<a name="{name}"></a>\n\n', "") for name in ("robots", "language", "references")]
    remark = (READS, f"{READS}\n{MINE}")
    folder = Folder(page(*bare))
    folder.pages = page(*bare, remark)
    assert folder.build(page(*bare, REWORDED)).pages == page(*bare, remark, REWORDED)


def test_a_missing_page_is_generated_again():
    folder = edited(NO_WALK)
    folder.build(page(NO_WALK))
    folder.pages = {}
    assert folder.build(page()).pages == page()


def test_a_page_that_is_gone_stays_only_for_their_text():
    base = page() | {"themes/a.md": "Ours.\n", "themes/b.md": "Ours.\n"}
    theirs = base | {"themes/b.md": f"Ours.\n\n{MINE}\n"}
    merged = merge(base, theirs, page(), struck=(), reference=reference)
    assert merged.pages == page() | {"themes/b.md": f"{MINE}\n"}
    assert reported(merged) == [MINE]


def test_a_reference_comes_and_goes_with_their_citation():
    folder, cites = Folder(page()), (GRIP, f"{GRIP}\nSee also.[^swim] Not `[^code]`.")
    folder.pages = {"survey.md": page()["survey.md"].replace(*cites)}
    expected = page(cites)["survey.md"].replace(reference("code") + "\n", "")
    assert folder.build(page()).pages == {"survey.md": expected}
    assert folder.build(page(), lookup=lambda key: None).pages == {"survey.md": expected}
    folder.pages = {"survey.md": expected.replace(*cites[::-1])}
    assert folder.build(page(), lookup=lambda key: None).pages == page()


def test_definitions_that_they_wrote_or_changed_stay():
    folder, mine = Folder(page()), "[^walk]: Corrected."
    text = page()["survey.md"].replace(reference("walk"), f"{mine}\n[^note]: Mine, uncited.")
    folder.pages = {"survey.md": text}
    assert folder.build(page()).pages == {"survey.md": text}
    merged = folder.build(page(NO_WALK, (f"\n{WALK_ROW}", "")))
    assert merged.pages["survey.md"].endswith(f"{mine}\n[^note]: Mine, uncited.\n")
    assert reported(merged) == [mine]


def test_a_moved_definition_is_updated_and_removed_where_it_stands():
    folder, mine = edited((WALK, MINE + WALK)), reference("grip")
    text = folder.pages["survey.md"].replace(f"{mine}\n", "")
    folder.pages["survey.md"] = text.replace("## Robots\n", f"## Robots\n\n{mine}\n")
    new = {"survey.md": page()["survey.md"].replace(mine, "[^grip]: Newer.")}
    assert "## Robots\n\n[^grip]: Newer.\n\n**Bodies" in folder.build(new).pages["survey.md"]
    no_grip = [(f"{GRIP}\n", ""), (f"{GRIP_ROW}\n", "")]
    merged = folder.build(page(*no_grip, REWORDED))
    assert merged.pages == page(*no_grip, (WALK, MINE + WALK))
    assert reported(merged) == [MINE + WALK]


def test_the_same_change_on_both_sides_is_no_edit():
    folder = edited(REWORDED)
    assert folder.build(page(REWORDED)).conflicts == ()
    assert folder.build(page()).pages == page()


def test_a_heading_that_recurs_does_not_lead_a_deleted_section_astray():
    first = f'<a name="robots.notes"></a>\n\n### Open problems\n\n{SWIM}\n\n'
    notes = [(ROBOTS, ROBOTS + first), (READS, f"### Open problems\n\n{READS}")]
    folder, reworded = Folder(page(*notes)), ("that reads", "that writes")
    folder.pages = page(notes[1])
    merged = folder.build(page(*notes, reworded))
    assert (merged.pages, merged.conflicts) == (page(notes[1], reworded), ())


def test_deleting_the_only_line_under_an_anchor_does_not_close_it_to_others():
    def notes(text):
        return page((ROBOTS, f'{ROBOTS}<a name="robots.notes"></a>\n\n{text}'))

    folder = Folder(notes("*A note.*\n\n"))
    folder.pages = notes("")
    assert folder.build(notes(f"{SWIM}\n\n*A note.*\n\n")).pages == notes(f"{SWIM}\n\n")
