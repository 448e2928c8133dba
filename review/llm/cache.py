"""Replies on disk, one file each, written as they arrive."""

import hashlib
import json
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

from review.errors import InputError
from review.llm.replies import Completion
from review.llm.request import Request
from review.llm.schema import strict_schema


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:32]


def request_key(model: str, request: Request[Any]) -> str:
    """Depends on what is asked of which model; not on where it runs or how it must be asked."""
    return digest([model, request.messages, strict_schema(request.reply), request.max_tokens])


def write_whole(path: Path, text: str) -> None:
    """Whatever interrupts it, the file is either whole or as it was."""
    partial = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(text.encode())
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise InputError(
            f"Cannot write in {path.parent}: {error.strerror}. "
            "Free some space or fix its permissions, then run the command again."
        ) from None


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, key: str) -> Completion | None:
        """None if the entry is missing or damaged."""
        try:
            entry = json.loads(self._path(key).read_bytes())
            if entry["check"] == digest([key, entry["text"], entry["cut_off"]]):
                return Completion(entry["text"], entry["cut_off"])
        except (OSError, ValueError, LookupError, TypeError):
            pass
        return None

    def put(self, key: str, completion: Completion) -> None:
        text, cut_off = completion.text, completion.cut_off
        entry = {"text": text, "cut_off": cut_off, "check": digest([key, text, cut_off])}
        self.write(self._path(key), entry)

    def write(self, path: Path, entry: object) -> None:
        # A first build that is interrupted leaves nothing but this folder, so it hides itself.
        if not (self.folder / ".gitignore").exists():
            write_whole(self.folder / ".gitignore", "*\n")
        write_whole(path, json.dumps(entry))

    def _path(self, key: str) -> Path:
        return self.folder / "replies" / f"{key}.json"
