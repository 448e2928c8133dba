"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from review.errors import InputError

SURVEY = Path("survey")

Dir = Annotated[Path, Option("--dir", "-d", help="The survey folder.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Model = Annotated[
    str | None, Option(metavar="NAME", help="The model, or 'none' for the built-in engine.")
]
BaseUrl = Annotated[str | None, Option(metavar="URL", help="An OpenAI-compatible endpoint.")]
Concurrency = Annotated[int | None, Option(metavar="N", help="The most requests at once.")]
MaxCost = Annotated[
    float | None, Option(metavar="USD", help="Stop before spending more than this on the run.")
]
Columns = Annotated[
    list[str] | None,
    Option("--column", metavar="FIELD=HEADER", help="Name a spreadsheet's column. Repeatable."),
]


def column_names(given: list[str] | None) -> dict[str, str] | None:
    if any("=" not in pair for pair in given or ()):
        raise InputError("--column takes FIELD=HEADER, such as --column abstract=Summary.")
    return dict(pair.split("=", 1) for pair in given) if given else None
