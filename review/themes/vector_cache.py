"""Vectors kept between runs. Whatever is damaged or cannot be stored is computed again."""

import hashlib
import sqlite3
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

_TABLE = "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB, checksum INTEGER)"


class VectorCache:
    def __init__(self, folder: Path | None, model: str) -> None:
        self._file = folder / "vectors.sqlite" if folder else None
        self._model = model

    def __enter__(self) -> Self:
        self._database = self._open()
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()

    def get(self, texts: Sequence[str]) -> dict[str, bytes]:
        found = {}
        with suppress(sqlite3.Error):
            for text in texts:
                query = "SELECT vector, checksum FROM vectors WHERE key = ?"
                for vector, checksum in self._database.execute(query, (self._key(text),)):
                    if isinstance(vector, bytes) and zlib.crc32(vector) == checksum:
                        found[text] = vector
        return found

    def put(self, vectors: Mapping[str, bytes]) -> None:
        rows = [(self._key(text), vector, zlib.crc32(vector)) for text, vector in vectors.items()]
        with suppress(sqlite3.Error), self._database:
            self._database.executemany("REPLACE INTO vectors VALUES (?, ?, ?)", rows)

    def _key(self, text: str) -> bytes:
        return hashlib.sha256(f"{self._model} {text}".encode()).digest()

    def _open(self) -> sqlite3.Connection:
        if self._file:
            with suppress(OSError, sqlite3.Error):
                self._file.parent.mkdir(parents=True, exist_ok=True)
                return _connect(self._file)
            with suppress(OSError, sqlite3.Error):
                self._file.unlink()
                return _connect(self._file)
        return _connect(":memory:")


def _connect(file: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(file)
    try:
        database.execute(_TABLE)
        if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("damaged")
    except sqlite3.Error:
        database.close()
        raise
    return database
