"""Properties that must hold through long, seeded histories of edits and builds."""

import random
import re
from collections import Counter

import pytest
from markdown_it import MarkdownIt

from review.workspace.edits import merge, sentences
from tests.edits.invented_survey import Folder, Survey, cited, reference, reformat

SEEDS = range(12)
BUILDS = 15
PARSER = MarkdownIt().enable("table")


def gists(pages):
    return [unit.gist for text in pages.values() for unit in sentences(text)]


def said(pages):
    """Everything but the definitions, whose order a formatter may choose."""
    return {
        name: [unit.gist for unit in sentences(text) if unit.kind != "reference"]
        for name, text in pages.items()
    }


def paragraphs(text):
    """What a reader sees, paragraph by paragraph."""
    body = re.sub(r"^\[\^\w+\]:.*(\n    .*)*", "", text, flags=re.MULTILINE)
    return " ".join(PARSER.render(body).split()).replace(' style="text-align:left"', "")


class Person:
    """Edits lines at random and remembers what must hold from then on."""

    def __init__(self, rng):
        self.rng = rng
        self.wrote = set()  # lines that must be there, once
        self.removed = set()  # lines that must not
        self.touched = set()  # papers whose generated lines may be missing
        self.count = 0

    def edit(self, pages):
        rng = self.rng
        name = rng.choice(sorted(pages))
        lines = pages[name].split("\n")
        ours = [i for i, x in enumerate(lines) if re.match(r"(- )?The authors|\| p\d", x)]
        ours = [i for i in ours if lines[i].removeprefix("- ") not in self.wrote]
        if not ours:
            return
        at = rng.choice(ours)
        line, self.count = lines[at], self.count + 1
        is_row, text = line.startswith("|"), line.removeprefix("- ")
        mine = f"Remark number {self.count} is mine.[^own{self.count % 3}]"
        action = rng.choice(["add", "paragraph", "change", "extend", "delete", "move"])
        if action == "add":
            mine = f"| Mine {self.count} | note | none |" if is_row else mine
            lines.insert(at + rng.randrange(2), "- " * line.startswith("- ") + mine)
        elif action == "paragraph":
            blank = lines.index("", at)
            lines[blank:blank] = ["", mine]
        elif action == "move" and not is_row:
            mine = text
            del lines[at]
            heading = rng.choice([i for i, x in enumerate(lines) if x.startswith("## ")])
            lines[heading + 1 : heading + 1] = ["", f"Moved here, {self.count}.", mine]
            self.wrote.add(f"Moved here, {self.count}.")
        elif action in ("change", "extend"):
            mine = text.replace("“", f"“really {self.count} ")
            if action == "extend" and not is_row:
                mine = rng.choice(
                    [f"{text} I doubt it, {self.count}.", f"Note {self.count}: {text}"]
                )
            lines[at] = line.replace(text, mine)
            self.removed.add(text)
        else:
            del lines[at]
            self.removed.add(text)
            mine = None
        if action not in ("add", "paragraph"):
            self.touched |= cited(line)
        self.wrote |= {mine} - {None}
        pages[name] = "\n".join(lines)


def assert_well_formed(text):
    assert text.count("<details>") == text.count("</details>")
    rows = [line for line in text.split("\n") if line.startswith("|") and "---" not in line]
    assert PARSER.render(text).count("<tr>") == len(rows)
    assert sorted(re.findall(r"^\[\^(\w+)\]:", text, re.MULTILINE)) == sorted(cited(text))


def lines_of(pages):
    return Counter(x.removeprefix("- ") for text in pages.values() for x in text.split("\n"))


@pytest.mark.parametrize("seed", SEEDS)
def test_edits_last_and_everything_else_follows_the_build(seed):
    rng = random.Random(seed)
    survey, person = Survey(rng), Person(rng)
    folder = Folder(survey.pages())
    for _ in range(BUILDS):
        for _ in range(rng.randrange(3)):
            person.edit(folder.pages)
        for _ in range(rng.randrange(4)):
            survey.change()
        new = survey.pages()
        merged = folder.build(new)

        have, generated = lines_of(merged.pages), lines_of(new)
        assert {line: have[line] for line in person.wrote} == dict.fromkeys(person.wrote, 1)
        assert not person.removed & have.keys()
        for line in generated.keys() - have.keys():
            assert cited(line) & person.touched or line.startswith("[^"), "a new line is missing"
        for line in have.keys() - generated.keys() - person.wrote:
            assert re.match(r"\[\^|<a |## |\| Paper|\| ---", line), "a stale line stayed"
        for text in merged.pages.values():
            assert_well_formed(text)
        for conflict in merged.conflicts:
            assert merged.pages[conflict.page].split("\n")[conflict.line - 1]

        again = folder.build(new)
        assert (again.pages, again.conflicts, again.struck) == (merged.pages, (), merged.struck)


@pytest.mark.parametrize("seed", SEEDS)
def test_reformatting_is_no_edit(seed):
    rng = random.Random(seed)
    survey = Survey(rng)
    folder = Folder(survey.pages())
    for _ in range(BUILDS // 3):
        width = rng.choice([30, 55, 80, 10_000])
        folder.pages = {name: reformat(text, width) for name, text in folder.pages.items()}
        for _ in range(3):
            survey.change()
        new = survey.pages()
        merged = folder.build(new)
        assert said(merged.pages) == said(new)
        assert sorted(gists(merged.pages)) == sorted(gists(new))
        assert (merged.conflicts, merged.struck) == ((), ())
        for name, text in new.items():
            assert paragraphs(merged.pages[name]) == paragraphs(text)


@pytest.mark.parametrize("seed", SEEDS)
def test_any_damage_is_kept_as_it_is_and_loses_no_word(seed):
    rng = random.Random(seed)
    survey = Survey(rng, split=seed % 2 == 1)
    folder = Folder(survey.pages())
    debris = ["```", "<!--", "-->", "---", "===", "> ", "- ", "## ", "    ", "|", "<details>", ""]
    for count in range(BUILDS // 3):
        name = rng.choice(sorted(folder.pages))
        lines = folder.pages[name].split("\n")
        for step in range(4):
            at = rng.randrange(len(lines) + 1)
            piece = lines[at : at + rng.randrange(6)]
            del lines[at : at + len(piece)]
            piece *= rng.randrange(3)
            piece.append(rng.choice(debris) + rng.choice(["", f"word{count}x{step}"]))
            at = rng.randrange(len(lines) + 1)
            lines[at:at] = piece
        folder.pages[name] = "\n".join(lines)
        folder.build(folder.base)  # lets the references follow
        before = dict(folder.pages)
        words = set(re.findall(r"word\d+x\d", "".join(before.values())))
        assert set(re.findall(r"word\d+x\d", "\n".join(lines))) <= words
        assert folder.build(folder.base).pages == before

        for _ in range(3):
            survey.change()
        merged = folder.build(survey.pages())
        assert words == set(re.findall(r"word\d+x\d", "".join(merged.pages.values())))


@pytest.mark.parametrize("seed", SEEDS)
def test_without_edits_the_result_is_the_new_pages(seed):
    survey = Survey(random.Random(seed))
    for _ in range(BUILDS // 3):
        base = survey.pages()
        for _ in range(4):
            survey.change()
        new = survey.pages()
        # Other line endings keep the shortcut for untouched pages out of the test.
        theirs = {name: text.replace("\n", "\r\n") for name, text in base.items()}
        merged = merge(base, theirs, new, struck=(), reference=reference)
        assert merged.pages == {
            name: text.replace("\n", "\r\n") if name in base else text for name, text in new.items()
        }


@pytest.mark.parametrize("seed", SEEDS)
def test_edits_outlast_a_formatter(seed):
    rng = random.Random(seed)
    survey, person = Survey(rng), Person(rng)
    folder = Folder(survey.pages())
    for _ in range(8):
        person.edit(folder.pages)
    # Once rewrapped, a sentence added on a generated line is just another sentence.
    wrote = [re.sub(r".*(?=I doubt)|(?<=:) The.*", "", line) for line in person.wrote]
    expected = [" ".join(gists({"": line})) for line in wrote]
    for _ in range(BUILDS // 3):
        width = rng.choice([30, 80, 10_000])
        folder.pages = {name: reformat(text, width) for name, text in folder.pages.items()}
        for _ in range(3):
            survey.change()
        text = " ".join(gists(folder.build(survey.pages()).pages))
        assert [line for line in expected if text.count(line) != 1] == []
