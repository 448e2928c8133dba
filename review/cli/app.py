"""The commands, apart from `review themes`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option, Typer

import review
from review.cli import options, outline, reports
from review.cli.options import SURVEY, Dir
from review.cli.terminal import Terminal, say

app = Typer(no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
app.add_typer(outline.app, name="themes")

_SOURCES = "Files or folders of abstracts, or - for standard input."


def _print_version(asked: bool) -> None:
    if asked:
        say(f"review {review.__version__}")
        raise Exit


@app.callback()
def _main(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Turn a pile of paper abstracts into a cited Markdown survey."""


@app.command()
def build(
    sources: Annotated[list[str] | None, Argument(help=_SOURCES)] = None,
    folder: Dir = SURVEY,
    title: Annotated[str | None, Option(help="The survey's title.")] = None,
    question: Annotated[str | None, Option(help="Steers what is extracted and emphasised.")] = None,
    length: Annotated[
        Literal["brief", "standard", "full"] | None, Option(help="How much prose to write.")
    ] = None,
    themes: Annotated[int | None, Option(metavar="N", help="The number of themes.")] = None,
    schema: Annotated[
        str | None, Option(help="The fields: general, ml, clinical, FILE.toml or FILE.py:Class.")
    ] = None,
    columns: options.Columns = None,
    embedder: Annotated[
        str | None, Option(metavar="NAME", help="The embedding model, or 'none' to group by words.")
    ] = None,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    judge: Annotated[
        str | None,
        Option(metavar="NAME", help="Who judges sentences: model, local, none or a hub model."),
    ] = None,
    concurrency: options.Concurrency = None,
    max_cost: options.MaxCost = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Estimate requests, tokens and price. Send nothing.")
    ] = False,
    regroup: Annotated[bool, Option("--regroup", help="Redo the outline.")] = False,
    refresh: Annotated[
        bool, Option("--refresh", help="Redo what an upgrade of the program has made stale.")
    ] = False,
    batch: Annotated[bool, Option("--batch", help="Extract through OpenAI's Batch API.")] = False,
    batch_out: Annotated[
        Path | None, Option(metavar="FILE", help="Write extraction requests for a batch runner.")
    ] = None,
    batch_in: Annotated[
        Path | None, Option(metavar="FILE", help="Read a batch runner's results.")
    ] = None,
) -> None:
    """Make or update the survey. Sources and options are remembered."""
    from review.llm import Batch, BatchPending

    try:
        result = review.build(
            sources or (),
            folder=folder,
            title=title,
            question=question,
            length=length,
            themes=themes,
            schema=schema,
            columns=options.column_names(columns),
            embedder=embedder,
            model=model,
            base_url=base_url,
            judge=judge,
            concurrency=concurrency,
            max_cost=max_cost,
            dry_run=dry_run,
            regroup=regroup,
            refresh=refresh,
            batch=Batch(submit=batch, write_to=batch_out, read_from=batch_in),
            progress=Terminal(),
        )
    except BatchPending as pending:
        say(f"The survey is not built yet. {pending}")
    else:
        (reports.print_estimate if dry_run else reports.print_result)(result)


@app.command()
def regenerate(
    themes: Annotated[list[str], Argument(help="Slugs, titles or unique prefixes.")],
    folder: Dir = SURVEY,
    instruction: Annotated[
        str | None, Option(help="What to bring out. Remembered for these themes.")
    ] = None,
    force: Annotated[
        bool, Option("--force", help="Discard edits in these sections, after saving a copy.")
    ] = False,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    concurrency: options.Concurrency = None,
    max_cost: options.MaxCost = None,
) -> None:
    """Write some themes' sections afresh."""
    result = review.regenerate(
        themes,
        folder=folder,
        instruction=instruction,
        force=force,
        model=model,
        base_url=base_url,
        concurrency=concurrency,
        max_cost=max_cost,
        progress=Terminal(),
    )
    reports.print_result(result)


@app.command()
def read(
    sources: Annotated[list[str], Argument(help=_SOURCES)],
    columns: options.Columns = None,
    as_json: options.Json = False,
) -> None:
    """Show how files are read."""
    records = review.read(sources, columns=options.column_names(columns), progress=Terminal())
    if as_json:
        reports.print_json([record.model_dump(mode="json") for record in records])
    else:
        reports.print_records(records)


@app.command()
def check(
    folder: Dir = SURVEY,
    format: Annotated[Literal["text", "json", "github"], Option(help="How to print.")] = "text",
) -> None:
    """Check the Markdown against the abstracts."""
    findings = review.check(folder)
    if format == "json":
        reports.print_json([finding.model_dump() for finding in findings])
    else:
        reports.print_findings(findings, github=format == "github")
    raise Exit(int(any(finding.severity == "error" for finding in findings)))


@app.command()
def diff(
    revision: Annotated[str, Argument(metavar="[REV]", help="A git revision.")] = "HEAD",
    folder: Dir = SURVEY,
) -> None:
    """Summarise changes since a git revision, for a pull request."""
    from review.commands import diffing

    print(diffing.diff(folder, revision), end="")


@app.command()
def export(
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE", help=".html, .docx, .tex, .csv or .xlsx")
    ],
    folder: Dir = SURVEY,
    csl: Annotated[
        Path | None, Option(metavar="FILE", help="A citation style for Word or LaTeX.")
    ] = None,
) -> None:
    """Write the survey in the format that the file's ending names."""
    from review.commands import exporting

    exporting.export(folder, output, csl=csl)
    say(f"Wrote {output}")


@app.command()
def status(
    folder: Dir = SURVEY,
    rejections: Annotated[
        bool, Option("--rejections", help="List what the checks refused instead, and why.")
    ] = False,
) -> None:
    """Say what a build would redo, and why."""
    from review.commands import status as command

    if rejections:
        for each in review.load(folder).rejections:
            say(f"{each.stage} {each.where}: {each.text}")
            say(f"    {each.reason}")
    else:
        for line in command.status(folder, Terminal()):
            say(line)


@app.command()
def customize(
    names: Annotated[
        list[str] | None, Argument(help="Such as write, table or prompts. All if none is given.")
    ] = None,
    folder: Dir = SURVEY,
) -> None:
    """Copy prompts and templates into the survey folder, to edit."""
    from review.commands.customizing import copy_defaults

    copied = copy_defaults(folder, names or ())
    for line in [f"Wrote {folder / name}" for name in copied] or ["The copies are there already."]:
        say(line)
