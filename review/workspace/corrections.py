"""corrections.toml: field values set by hand, which outlast every extraction."""

from collections.abc import Collection, Mapping, Sequence

from review.grounding import check_value
from review.records import Field, Paper, Value
from review.survey import Corrections
from review.workspace.folder import Read
from review.workspace.parsing import closest, mistake, parse_toml

NAME = "corrections.toml"


def load_corrections(
    read: Read, papers: Mapping[str, Paper], fields: Sequence[Field], former: Collection[str]
) -> Corrections:
    """`former` are keys corrected before: one whose paper has since gone is no mistake."""
    text = read(NAME) or ""
    by_name = {field.name: field for field in fields}
    corrections: Corrections = {}
    for key, given in parse_toml(NAME, text).items():
        if key not in papers and key not in former:
            raise mistake(
                NAME, text, key, f'no paper has the key "{key}".{closest(key, [*papers])}'
            )
        if not isinstance(given, dict):
            raise mistake(
                NAME, text, key, f'write [{key}], and under it lines like FIELD = "value".'
            )
        corrections[key] = {}
        for name, value in given.items() if key in papers else ():
            if name not in by_name:
                raise mistake(NAME, text, name, f'"{name}" is no field. Use: {", ".join(by_name)}.')
            items = [_text(item) for item in (value if isinstance(value, list) else [value])]
            choices = by_name[name].choices
            if choices and any(item and item not in choices for item in items):
                raise mistake(NAME, text, name, f"{name} must be one of: {', '.join(choices)}.")
            corrections[key][name] = tuple(_value(item, papers[key]) for item in items if item)
    return corrections


def _text(item: object) -> str:
    return ("yes" if item else "no") if isinstance(item, bool) else " ".join(str(item).split())


def _value(text: str, paper: Paper) -> Value:
    """People may know more than the abstract says, so evidence is shown only where it exists."""
    verdict = check_value(text, paper)
    evidence = tuple(item.span for item in verdict.evidence) if verdict.ok else ()
    return Value(text=text, evidence=evidence, corrected=True)
