"""review.toml: the folder's format version, and the options that it remembers."""

import pydantic

from review.errors import InputError
from review.survey import Settings
from review.workspace.folder import Read
from review.workspace.parsing import first_problem, mistake, parse_toml

NAME = "review.toml"
FORMAT = 1


def load_settings(read: Read) -> Settings | None:
    text = read(NAME)
    if text is None:
        return None
    values = parse_toml(NAME, text)
    if (found := values.pop("format", FORMAT)) != FORMAT:
        raise InputError(
            f"{NAME}: this survey has format {found}, and this program reads format {FORMAT}. "
            "Upgrade review."
        )
    try:
        return Settings.model_validate(values)
    except pydantic.ValidationError as error:
        raise mistake(NAME, text, *first_problem(error)) from None


def dump_settings(settings: Settings, old: str | None) -> str:
    """Only values that changed are touched, so comments survive."""
    values = {"format": FORMAT} | settings.model_dump(mode="json", by_alias=True)
    values = {name: value for name, value in values.items() if value not in (None, "", {})}
    before = parse_toml(NAME, old or "")
    if old and before == values:
        return old

    import tomlkit

    document = tomlkit.parse((old or "").removeprefix("\ufeff"))
    for name in before.keys() - values.keys():
        del document[name]
    for name, value in values.items():
        if name == "sources":
            listed = document.setdefault(name, tomlkit.array().multiline(True))
            listed.extend(
                source for source in settings.sources if source not in before.get(name, ())
            )
        elif before.get(name) != value:
            document[name] = value
    return tomlkit.dumps(document)
