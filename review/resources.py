"""Prompts and templates: the shipped ones, or a survey's own copies, run in Jinja's sandbox."""

import hashlib
import importlib.resources
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Literal

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

from review.errors import InputError

Kind = Literal["prompts", "templates"]
KINDS: tuple[Kind, ...] = ("prompts", "templates")
Messages = tuple[tuple[str, str], ...]  # (role, content)


def shipped(kind: Kind) -> Path:
    """The defaults: inside the package once installed, beside it in a checkout."""
    packaged = Path(str(importlib.resources.files("review"))) / kind
    return packaged if packaged.is_dir() else Path(__file__).resolve().parent.parent / kind


def digest(content: bytes) -> str:
    """A short fingerprint that is the same in a CRLF checkout."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:12]


def files_in_use(survey: Path) -> tuple[dict[str, str], tuple[str, ...]]:
    """The digest of each prompt and template in force, and which are the survey's own copies."""
    digests, own = {}, []
    for kind in KINDS:
        for folder in (shipped(kind), survey / kind):
            for path in sorted(folder.glob("*.jinja")):
                if not path.name.startswith("export"):  # which no build uses
                    digests[f"{kind}/{path.name}"] = digest(path.read_bytes())
                    own += [f"{kind}/{path.name}"] * (folder == survey / kind)
    return digests, tuple(own)


class _Sandbox(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        # The fields of a record are plain data, and most of what templates ask for.
        kind: type = type(obj)
        if attribute in _fields_of(kind):
            return getattr(obj, attribute)
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # Pydantic's own methods can read files and unpickle them.
        inherited = isinstance(obj, BaseModel) and attr in vars(BaseModel)
        return not inherited and super().is_safe_attribute(obj, attr, value)


@cache
def _fields_of(kind: type) -> frozenset[str]:
    return frozenset(kind.model_fields if issubclass(kind, BaseModel) else ())


class Templates:
    """The files of one kind, where a copy in the survey folder wins over the default."""

    def __init__(
        self,
        kind: Kind,
        survey: Path | None = None,
        *,
        filters: Mapping[str, Callable[..., Any]] | None = None,
        finalize: Callable[[Any], Any] | None = None,
        autoescape: bool = False,
    ) -> None:
        self._folders = ([survey / kind] if survey else []) + [shipped(kind)]
        self._jinja = _Sandbox(
            loader=jinja2.FileSystemLoader(self._folders, encoding="utf-8-sig"),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
            finalize=finalize,
            autoescape=autoescape,
        )
        self._jinja.filters.update(filters or {})

    def render(self, name: str, /, **context: object) -> str:
        with self._naming_the_line(name):
            return self._jinja.get_template(name).render(context)

    def messages(self, name: str, /, **context: object) -> Messages:
        """Render a prompt: each block is a message, such as `system`, `assistant_1` or `user`."""
        with self._naming_the_line(name):
            template = self._jinja.get_template(name)
            rendered = [
                (block.split("_")[0], "".join(render(template.new_context(dict(context)))).strip())
                for block, render in template.blocks.items()
            ]
        roles = {role for role, _ in rendered}
        if "user" not in roles or roles - {"system", "user", "assistant"}:
            raise InputError(
                f"{template.filename}:1: a prompt needs a block named user, "
                "and its other blocks must be named system, user_N or assistant_N."
            )
        return tuple((role, text) for role, text in rendered if text)

    @contextmanager
    def _naming_the_line(self, name: str) -> Iterator[None]:
        try:
            yield
        except jinja2.TemplateSyntaxError as error:
            raise InputError(f"{error.filename}:{error.lineno}: {error.message}") from None
        except Exception as error:  # a user's template can raise anything
            raise InputError(f"{self._place(name)}: {error}") from error

    def _place(self, name: str) -> str:
        """The template line that raised the exception now being handled."""
        try:
            self._jinja.handle_exception()
        except Exception as error:
            for frame in reversed(traceback.extract_tb(error.__traceback__)):
                if Path(frame.filename).parent in self._folders:
                    return f"{frame.filename}:{frame.lineno}"
        return name
