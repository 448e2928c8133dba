"""Turn a pile of paper abstracts into a cited Markdown survey.

The names in `__all__` are the public API. Everything else in the package may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from review.errors import InputError, ModelError, ReviewError

__version__ = "0.1.0"
__all__ = [
    "InputError",
    "ModelError",
    "ReviewError",
    "build",
    "check",
    "load",
    "read",
    "regenerate",
]

if TYPE_CHECKING:
    from review.commands.building import build, regenerate
    from review.commands.checking import check
    from review.commands.loading import load, read
else:
    _HOMES = {
        "build": "building",
        "regenerate": "building",
        "check": "checking",
        "load": "loading",
        "read": "loading",
    }

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that `review --help` starts at once.
        if name not in _HOMES:
            raise AttributeError(f"module 'review' has no attribute '{name}'")
        return getattr(import_module(f"review.commands.{_HOMES[name]}"), name)
