"""Turn a built-in name, a Pydantic class or a TOML file into Fields, or refuse it."""

import enum
import re
import sys
import tomllib
import traceback
import types
import typing
from pathlib import Path

from pydantic import BaseModel

from review.errors import InputError
from review.extraction.schemas import BUILT_IN
from review.records import Field

_TYPES = typing.get_args(Field.model_fields["type"].annotation)
_PYTHON_TYPES = {str: "text", int: "number", float: "number", bool: "yes/no"}
_KEYS = ("name", "question", "type", "choices", "in_table")
# What strict structured outputs allow in one schema, and in one long list of choices.
_MOST_CHOICES = 1000
_LONG_LIST, _LONG_LIST_CHARACTERS = 250, 15_000


def load_schema(name: str, base: Path) -> tuple[Field, ...]:
    """The fields of a built-in schema, of `FILE.toml` or of `FILE.py:Class`, relative to `base`.

    The last of these runs the file. Nothing else in the package runs a user's Python.
    """
    file, _, class_name = name.rpartition(":")
    if name in BUILT_IN:
        fields = _from_class(BUILT_IN[name], name)
    elif name.lower().endswith(".toml"):
        fields = _from_toml(_read(base, name), name)
    elif file.endswith(".py"):
        fields = _from_class(_run(base, file, class_name), name)
    elif name.endswith(".py"):
        raise InputError(f"{name}: name the class too, as in {name}:Fields.")
    else:
        raise InputError(
            f"There is no schema named {name!r}: use {', '.join(BUILT_IN)}, "
            "FILE.toml or FILE.py:Class."
        )
    _check_together(fields, name)
    return tuple(fields)


def _read(base: Path, file: str) -> str:
    try:
        return (base / file).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}. Check the schema's path.") from None
    except UnicodeDecodeError:
        raise InputError(f"{file} is not UTF-8 text. Save it as UTF-8.") from None


def _refusal(source: str, field: object, why: str) -> InputError:
    return InputError(f"{source}: field {field!r} {why}.")


def _from_toml(text: str, source: str) -> list[Field]:
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{source} is not valid TOML: {error}. Correct that line.") from None
    tables = document.pop("field", [])
    if document or not isinstance(tables, list) or not all(isinstance(t, dict) for t in tables):
        raise InputError(
            f"{source}: start each field with a line [[field]], then give its name and question."
        )
    return [_from_table(table, number, source) for number, table in enumerate(tables, 1)]


def _from_table(table: dict[str, object], number: int, source: str) -> Field:
    name, question, choices = table.get("name"), table.get("question"), table.get("choices", [])
    kind = table.get("type", "choice" if choices else "text")
    if not isinstance(name, str):
        raise _refusal(source, number, 'has no name: add name = "..."')
    if unknown := [key for key in table if key not in _KEYS]:
        raise _refusal(source, name, f"has an unknown key {unknown[0]!r}: use {', '.join(_KEYS)}")
    if not isinstance(question, str) or not question.strip():
        raise _refusal(source, name, 'has no question: add question = "..."')
    if kind not in _TYPES:
        raise _refusal(source, name, f"has an unknown type {kind!r}: use {', '.join(_TYPES)}")
    if not isinstance(choices, list) or not all(isinstance(c, str) for c in choices):
        raise _refusal(source, name, 'needs its choices in quotes, as in ["one", "other"]')
    if choices and kind != "choice":
        raise _refusal(source, name, 'has choices: remove them, or set type = "choice"')
    if not isinstance(in_table := table.get("in_table", True), bool):
        raise _refusal(source, name, "needs true or false for in_table")
    return _field(re.sub(r"[ -]+", "_", name.strip()), question, kind, choices, in_table)


def _field(name: str, question: str, kind: object, choices: list[str], in_table: bool) -> Field:
    asked = {"question": " ".join(question.split()), "type": kind, "choices": choices}
    return Field.model_validate({"name": name, **asked, "in_table": in_table})


def _run(base: Path, file: str, class_name: str) -> type[BaseModel]:
    code, path = _read(base, file), str(base / file)
    module = types.ModuleType("_review_user_schema")
    module.__file__ = path
    sys.modules[module.__name__] = module  # where Pydantic resolves postponed annotations
    try:
        exec(compile(code, path, "exec", dont_inherit=True), module.__dict__)
        found = getattr(module, class_name, None)
        if isinstance(found, type) and issubclass(found, BaseModel):
            found.model_rebuild()
            return found
    except (Exception, SystemExit) as error:  # a user's program can raise anything
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == path]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        cause = str(error).partition("\n")[0].rstrip(".")
        raise InputError(
            f"{file}:{line}: {type(error).__name__}: {cause}. Correct the schema."
        ) from None
    finally:
        del sys.modules[module.__name__]
    raise InputError(f"{file} has no Pydantic class named {class_name!r}. Name a BaseModel in it.")


def _from_class(model: type[BaseModel], source: str) -> list[Field]:
    # Fields are stored as data, so validators and constraints would be ignored in silence.
    for validator in model.__pydantic_decorators__.field_validators.values():
        raise _refusal(source, validator.info.fields[0], "has a validator: say it in description=")
    fields = []
    for name, info in model.model_fields.items():
        if info.metadata:
            raise _refusal(source, name, "has a constraint: say it in description= instead")
        kind, choices = _type_of(info.annotation)
        if kind is None:
            raise _refusal(
                source,
                name,
                "has a type that cannot be asked for: use str, int, float, bool, list[str], "
                "or a Literal or Enum of strings",
            )
        question = info.description or name.replace("_", " ").capitalize()
        extra = info.json_schema_extra if isinstance(info.json_schema_extra, dict) else {}
        fields.append(_field(name, question, kind, choices, extra.get("in_table") is not False))
    return fields


def _type_of(annotation: object) -> tuple[str | None, list[str]]:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (typing.Union, types.UnionType):
        kinds = [_type_of(argument) for argument in arguments if argument is not type(None)]
        return kinds[0] if all(kind == kinds[0] for kind in kinds) else (None, [])
    if origin is list and arguments == (str,):
        return "list", []
    if isinstance(annotation, enum.EnumMeta):
        origin, arguments = typing.Literal, tuple(_enum_values(annotation))
    if origin is typing.Literal:
        choices = [choice for choice in arguments if choice is not None]
        return ("choice", choices) if all(isinstance(c, str) for c in choices) else (None, [])
    return (_PYTHON_TYPES.get(annotation) if isinstance(annotation, type) else None), []


def _enum_values(members: typing.Iterable[enum.Enum]) -> list[object]:
    return [member.value for member in members]


def _check_together(fields: list[Field], source: str) -> None:
    if not fields:
        raise InputError(f"{source} has no fields. Add at least one.")
    seen, choices_so_far = set(), 0
    for field in fields:
        name, choices = field.name, field.choices
        choices_so_far += len(choices)
        if not re.fullmatch(r"[^\W\d_]\w{0,63}", name):
            raise _refusal(source, name, "needs a short name: a letter, then letters or digits")
        if name.lower() in seen:
            raise _refusal(source, name, "is given twice: rename one")
        seen.add(name.lower())
        distinct = {choice.strip().lower() for choice in choices} - {""}
        if field.type == "choice" and len(distinct) < max(2, len(choices)):
            raise _refusal(source, name, "needs two or more choices, all different")
        if any(re.search(r'["\n]', choice) for choice in choices):
            raise _refusal(
                source, name, "has a quotation mark or line break in a choice: remove it"
            )
        too_long = len(choices) > _LONG_LIST and len("".join(choices)) > _LONG_LIST_CHARACTERS
        if too_long or choices_so_far > _MOST_CHOICES:
            raise _refusal(source, name, "has more choices than a model accepts: make it text")
