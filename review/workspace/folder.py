"""The survey folder on disk: one writer at a time, and saves that happen whole or not at all."""

import json
import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from review.errors import InputError
from review.resources import digest

Read = Callable[[str], str | None]  # a file's text by its path in the folder; None when absent

_JOURNAL = "journal.json"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.cache = path / ".cache"
        self._staging = self.cache / "saving"

    def read(self, name: str) -> str | None:
        try:
            return self._inside(name).read_bytes().decode()
        except FileNotFoundError:
            return None
        except UnicodeDecodeError:
            raise InputError(f"{self.path / name} is not UTF-8 text. Save it as UTF-8.") from None
        except OSError as error:
            raise InputError(f"Cannot read {self.path / name}: {error.strerror}.") from None

    def names(self, pattern: str) -> list[str]:
        return sorted(path.relative_to(self.path).as_posix() for path in self.path.glob(pattern))

    @contextmanager
    def locked(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        is_new = not self.path.exists()
        lock = FileLock(self.cache / "lock")
        try:
            self.cache.mkdir(parents=True, exist_ok=True)
            lock.acquire(timeout=0)
            if not (ignore := self._inside(".cache/.gitignore")).exists():
                ignore.write_text("*\n")
            self._finish_saving()
        except Timeout:
            raise InputError(
                f"Another review process is working on {self.path}. Wait for it to end."
            ) from None
        except OSError as error:
            raise InputError(f"Cannot write to {self.path}: {error.strerror}.") from None
        try:
            yield
        finally:
            lock.release()
            left = {path.name for path in self.path.rglob("*")} if is_new else {"more"}
            if left <= {".cache", ".gitignore", "lock"}:  # a failed first build leaves no litter
                shutil.rmtree(self.path, ignore_errors=True)

    def save(self, files: Mapping[str, str | bytes | None]) -> list[str]:
        """Write the files that differ and remove those given as None. Returns their names.

        Everything is staged first. A journal then commits the save, so that if the process dies
        while moving files into place, the next one finishes the job.
        """
        wanted = {n: c.encode() if isinstance(c, str) else c for n, c in files.items()}
        changes = {
            name: content
            for name, content in wanted.items()
            if self._digest(name) != (None if content is None else digest(content))
        }
        if not changes:
            return []
        try:
            self._staging.mkdir(parents=True)
            for index, content in enumerate(changes.values()):
                if content is not None:
                    _write_durably(self._staging / str(index), content)
            journal = [(name, self._digest(name), new is not None) for name, new in changes.items()]
            _write_durably(self._staging / "next", json.dumps(journal).encode())
            (self._staging / "next").replace(self._staging / _JOURNAL)
            self._finish_saving()
        except OSError as error:
            raise InputError(
                f"Cannot save {self.path}: {error.strerror}. Mend that, then run the command again."
            ) from None
        return sorted(changes)

    def _finish_saving(self) -> None:
        journal = self._staging / _JOURNAL
        entries = json.loads(journal.read_bytes()) if journal.exists() else []
        for index, (name, before, is_write) in enumerate(entries):
            staged, target = self._staging / str(index), self._inside(name)
            if is_write and not staged.exists():
                continue  # already in place
            if self._digest(name) not in (before, None):  # edited after an interrupted save
                backup = self._inside(backup_name(name, target.read_bytes()))
                backup.parent.mkdir(exist_ok=True)
                shutil.copyfile(target, backup)
            if is_write:
                target.parent.mkdir(parents=True, exist_ok=True)
                staged.replace(target)
            else:
                target.unlink(missing_ok=True)
                with suppress(OSError):
                    target.parent.rmdir()
        journal.unlink(missing_ok=True)
        shutil.rmtree(self._staging, ignore_errors=True)

    def _digest(self, name: str) -> str | None:
        path = self._inside(name)
        return digest(path.read_bytes()) if path.is_file() else None

    def _inside(self, name: str) -> Path:
        """A cloned survey is a stranger's files: no name or link in it may lead outside."""
        path = self.path / name
        if not path.resolve().is_relative_to(self.path.resolve()):
            raise InputError(
                f"{path} leads outside the survey folder. Replace it with a real file."
            )
        return path


def backup_name(name: str, content: bytes) -> str:
    return f"backups/{Path(name).stem}-{digest(content)[:8]}{Path(name).suffix}"


def _write_durably(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
