"""The commands and code in the manual run, and its links lead somewhere."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import xlsxwriter

from tests.helpers import NEWCOMER, ROOT, SOURCES, page
from tests.scripted_models import Competent
from tests.scripted_server import ScriptedServer

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(path, language):
    return re.findall(rf"^```{language}\n(.*?)^```", path.read_text(encoding="utf-8"), re.M | re.S)


def commands(path):
    lines = [line for block in blocks(path, "sh") for line in block.splitlines()]
    shown = [shlex.split(line, comments=True) for line in lines]
    return [words for words in shown if words[:1] in (["review"], ["vllm"], ["export"])]


@pytest.fixture
def desk(built):
    """The files that the manual speaks of, beside a committed survey."""
    shutil.copytree(ROOT / "examples", "examples")
    Path("papers").mkdir()
    for name in SOURCES:
        shutil.copy(name, "papers")
    Path("my_fields.py").write_text(blocks(ROOT / "docs/fields.md", "python")[0])
    with xlsxwriter.Workbook("screening.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Rubrik", "Sammandrag"])
        sheet.write_row(1, 0, [NEWCOMER["title"], NEWCOMER["abstract"]])
    who = "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false"
    for arguments in ("init", "add -A", f"{who} commit -m Start"):
        subprocess.run(["git", *arguments.split()], check=True, capture_output=True)


@pytest.mark.parametrize("path", list(filter(commands, PAGES)), ids=lambda path: path.name)
def test_the_commands_run(cli, desk, monkeypatch, path):
    with ScriptedServer(Competent()) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        for program, *words in commands(path):
            if program == "export":
                monkeypatch.setenv("OPENAI_API_KEY", "scripted")
            elif program == "vllm":
                results = server.run_batch_file(Path(words[2]).read_bytes())
                Path(words[4]).write_bytes(results)
            elif shutil.which("pandoc") or not re.search(r"\.docx|\.tex", " ".join(words)):
                ran = cli(*(server.url if "://" in word else word for word in words))
                assert ran.status == 0, (words, ran.err)
                server.finish_batches()


def test_the_python_example_runs(desk, capsys):
    exec(blocks(ROOT / "docs/python.md", "python")[0], {})
    assert "Tactigrip" in capsys.readouterr().out


def test_the_readme_quotes_the_example_survey(built):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    quoted = [re.sub(r"<sup>\d</sup>", "", line) for line in re.findall(r"^> (.+)", readme, re.M)]
    assert quoted and all(line in page() for line in quoted)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        file = path.parent / target if target else path
        assert file.is_file(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
