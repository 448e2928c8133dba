from pathlib import Path

import pytest

from review.errors import InputError
from review.extraction import load_schema, needs_model
from review.records import Field

HEAD = """from __future__ import annotations
import enum
from typing import Any, Literal
from pydantic import BaseModel, Field, HttpUrl, field_validator
class Colour(enum.Enum):
    RED = "red"
    BLUE = "blue"
class Inner(BaseModel):
    text: str
class Fields(BaseModel):
"""


def load(folder, name, text):
    (folder / name.partition(":")[0]).write_text(text, encoding="utf-8")
    return load_schema(name, folder)


@pytest.mark.parametrize("name", ["general", "ml", "clinical"])
def test_built_in_schemas_need_no_model(name):
    fields = load_schema(name, Path())
    assert "findings" in [field.name for field in fields]
    assert needs_model(fields) == ()


def test_the_example_schema_says_which_fields_need_a_model():
    fields = load_schema("examples/fields.toml", Path(__file__).parents[2])
    assert needs_model(fields) == ("setting",)


def test_a_class_gives_all_five_types(tmp_path):
    body = """
    aim: str | None = Field(None, description="What was\\n  the aim?")
    dose_mg: int | float
    blinded: bool
    colour: Colour | None
    phase: Literal["I", "II", None]
    drugs: list[str] = []
"""
    assert load(tmp_path, "mine.py:Fields", HEAD + body) == (
        Field(name="aim", question="What was the aim?"),
        Field(name="dose_mg", question="Dose mg", type="number"),
        Field(name="blinded", question="Blinded", type="yes/no"),
        Field(name="colour", question="Colour", type="choice", choices=("red", "blue")),
        Field(name="phase", question="Phase", type="choice", choices=("I", "II")),
        Field(name="drugs", question="Drugs", type="list"),
    )
    assert [path.name for path in tmp_path.iterdir()] == ["mine.py"]


@pytest.mark.parametrize(
    "definition",
    [
        "dict[str, str]",
        "set[str]",
        "tuple[str, int]",
        "Any",
        "HttpUrl",
        "Inner",
        "list[Inner]",
        "list[int]",
        "str | int",
        "Literal[1, 2]",
        "Literal['only']",
        "str = Field(max_length=5)",
        "str\n    @field_validator('odd')\n    def check(cls, value): return value",
    ],
)
def test_what_cannot_be_asked_for_is_refused_by_name(tmp_path, definition):
    with pytest.raises(InputError, match="mine.py:Fields: field 'odd'"):
        load(tmp_path, "mine.py:Fields", f"{HEAD}    fine: str\n    odd: {definition}\n")


def test_toml_is_forgiving_where_the_meaning_is_plain(tmp_path):
    text = '\ufeff[[field]]\nname = "study site"\nquestion = "Where?"\nchoices = ["lab", "field"]'
    assert load(tmp_path, "f.toml", text) == (
        Field(name="study_site", question="Where?", type="choice", choices=("lab", "field")),
    )


ONE = '[[field]]\nname = "a"\nquestion = "Q"\n'


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("f.toml", "", "no fields"),
        ("f.toml", "name = ", "not valid TOML"),
        ("f.toml", '[field]\nname = "a"', r"\[\[field\]\]"),
        ("f.toml", '[[field]]\nquestion = "Q"', "field 1 has no name"),
        ("f.toml", '[[field]]\nname = "a"', "'a' has no question"),
        ("f.toml", ONE + 'type = "date"', "unknown type 'date'"),
        ("f.toml", ONE + 'typ = "text"', "unknown key 'typ'"),
        ("f.toml", ONE + 'type = "choice"', "two or more choices"),
        ("f.toml", ONE + 'choices = ["x", "y", "X"]', "all different"),
        ("f.toml", ONE + "choices = [1, 2]", "in quotes"),
        ("f.toml", ONE + 'type = "list"\nchoices = ["x", "y"]', "has choices"),
        ("f.toml", ONE + f"choices = {[str(n) for n in range(1001)]}", "more choices"),
        ("f.toml", ONE + ONE, "given twice"),
        ("f.toml", ONE.replace('"a"', '"a|b"'), "needs a short name"),
        ("f.py:Fields", "x = 1\n1 / 0", "f.py:2: ZeroDivisionError"),
        ("f.py:Fields", "\n\nclass (", "f.py:3: SyntaxError"),
        ("f.py:Fields", "Fields = 1", "no Pydantic class named 'Fields'"),
        ("f.py", "", "name the class too"),
        ("medical", "", "no schema named 'medical'"),
    ],
)
def test_a_mistake_gets_one_line(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message) as caught:
        load(tmp_path, name, text)
    assert "\n" not in str(caught.value)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match="gone.toml: No such file"):
        load_schema("gone.toml", tmp_path)
