"""`review themes` and its subcommands."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

from review.cli import options, reports
from review.cli.terminal import Terminal, say

app = Typer(rich_markup_mode=None)

# The folder may be named before the subcommand or after it.
Dir = Annotated[Path | None, Option("--dir", "-d", help="The survey folder.")]
ThemeName = Annotated[str, Argument(help="A slug, title or unique prefix.")]
Keys = Annotated[list[str], Argument(help="Citation keys.")]

_NEXT = "Changed themes.toml. Run `review build` to update the survey."


@app.callback(invoke_without_command=True)
def themes(
    context: Context, folder: options.Dir = options.SURVEY, as_json: options.Json = False
) -> None:
    """List the outline, or edit it."""
    context.obj = folder
    if context.invoked_subcommand:
        return
    from review.commands import outlining

    outline = outlining.current_outline(folder)
    if as_json:
        reports.print_json(
            [{"slug": t.slug, "title": t.title, "papers": t.all_papers} for t in outline.themes]
        )
    else:
        reports.print_outline(outline)


@app.command()
def rename(context: Context, theme: ThemeName, title: str, folder: Dir = None) -> None:
    """Give a theme another title."""
    from review.commands import outlining

    outlining.rename(folder or context.obj, theme, title)
    say(_NEXT)


@app.command()
def move(context: Context, keys: Keys, theme: ThemeName, folder: Dir = None) -> None:
    """Move papers to a theme."""
    from review.commands import outlining

    outlining.move(folder or context.obj, keys, theme)
    say(_NEXT)


@app.command()
def merge(
    context: Context,
    themes: Annotated[list[str], Argument(help="The first takes in the others.")],
    title: Annotated[str | None, Option(help="A title for the merged theme.")] = None,
    folder: Dir = None,
) -> None:
    """Merge themes into one."""
    from review.commands import outlining

    outlining.merge(folder or context.obj, themes, title)
    say(_NEXT)


@app.command()
def split(
    context: Context,
    theme: ThemeName,
    parts: Annotated[int, Option(min=2, help="How many themes to make.")] = 2,
    folder: Dir = None,
) -> None:
    """Divide a theme."""
    from review.commands import outlining

    outlining.split(folder or context.obj, theme, parts, Terminal())
    say(_NEXT)


@app.command()
def exclude(
    context: Context,
    keys: Keys,
    reason: Annotated[str, Option(help="Why. The survey prints it.")] = "no reason given",
    folder: Dir = None,
) -> None:
    """Leave papers out of the survey."""
    from review.commands import outlining

    outlining.exclude(folder or context.obj, keys, reason)
    say(_NEXT)
