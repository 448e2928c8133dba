"""Turn mistakes in the folder's files into messages that name their place."""

import re
import tomllib
from typing import Any

import pydantic

from review.errors import InputError
from review.workspace.edits import has_conflict_markers


class Mistake(InputError):
    """An error at a line of a file in the survey folder."""

    def __init__(self, file: str, line: int, reason: str) -> None:
        super().__init__(f"{file}:{line}: {reason}")
        self.file, self.line, self.reason = file, line, reason


def refuse_conflict_markers(name: str, text: str) -> None:
    if line := has_conflict_markers(text):
        raise Mistake(name, line, "leftover conflict markers. Finish the git merge first.")


def parse_toml(name: str, text: str) -> dict[str, Any]:
    refuse_conflict_markers(name, text)
    try:
        return tomllib.loads(text.removeprefix("\ufeff"))
    except tomllib.TOMLDecodeError as error:
        place = re.search(r" \(at (?:line (\d+))?.*", str(error))
        line = int(place[1]) if place and place[1] else len(text.splitlines())
        reason = str(error)[: place.start() if place else None]
        raise Mistake(name, line, f"not valid TOML: {reason}.") from None


def lines_with(text: str, word: str) -> list[int]:
    """The lines on which a word stands as a key or a string, outside comments."""
    pattern = re.compile(rf"""^[^#]*?(?<![\w-]){re.escape(word)}(?=["'\]]|\s*=)""")
    return [n for n, line in enumerate(text.split("\n"), 1) if word in line and pattern.match(line)]


def mistake(name: str, text: str, word: str, message: str) -> Mistake:
    """An error at the last line where the word stands."""
    return Mistake(name, max(lines_with(text, word), default=1), message)


def first_problem(error: pydantic.ValidationError) -> tuple[str, str]:
    """The name of the setting that is wrong, and what is wrong with it."""
    detail = error.errors()[0]
    word = next((part for part in reversed(detail["loc"]) if isinstance(part, str)), "")
    if detail["type"] == "extra_forbidden":
        return word, f'"{word}" is not a known setting. Remove it, or mend its spelling.'
    return word, f"{word}: {detail['msg'].replace('tuple', 'list').lower()}.".removeprefix(": ")


def closest(word: str, choices: list[str]) -> str:
    import difflib

    matches = difflib.get_close_matches(word, choices, n=1)
    return f' Did you mean "{matches[0]}"?' if matches else ""
