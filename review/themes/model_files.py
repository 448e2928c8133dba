"""Find an embedding model's files: in a folder, in the hub's local cache, or by download."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from review.errors import InputError
from review.progress import Progress

_TOKENIZER = "tokenizer.json"
# The 8-bit file comes first: it is a quarter of the size and half as fast again.
_WEIGHTS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_PATIENCE = 5  # seconds to wait for the hub's first answer


class Unavailable(Exception):
    """The model is not on disk and could not be downloaded."""


@dataclass(frozen=True)
class ModelFiles:
    tokenizer: Path
    weights: Path


def locate(name: str, progress: Progress) -> ModelFiles:
    """The files of a folder or a hub model. Uses the network only when they are not on disk."""
    folder = Path(name).expanduser()
    if folder.is_dir():
        return _in_folder(folder)

    from huggingface_hub.utils import validate_repo_id  # type: ignore[attr-defined]

    try:
        validate_repo_id(name)
    except ValueError:
        raise InputError(
            f"The embedder {name} is neither a folder nor a hub model: "
            'give an existing folder, a name like "owner/model", or "none".'
        ) from None
    return _in_hub_cache(name) or _download(name, progress)


def _in_folder(folder: Path) -> ModelFiles:
    weights = [folder / file for file in _WEIGHTS if (folder / file).is_file()]
    if not weights or not (folder / _TOKENIZER).is_file():
        raise InputError(
            f"{folder} is not an embedding model: put {_TOKENIZER} and model.onnx in it, "
            "or name another embedder."
        )
    return ModelFiles(folder / _TOKENIZER, weights[0])


def _in_hub_cache(name: str) -> ModelFiles | None:
    from huggingface_hub import try_to_load_from_cache

    tokenizer = try_to_load_from_cache(name, _TOKENIZER)
    for file in _WEIGHTS:
        weights = try_to_load_from_cache(name, file)
        if isinstance(tokenizer, str) and isinstance(weights, str):
            return ModelFiles(Path(tokenizer), Path(weights))
    return None


def _download(name: str, progress: Progress) -> ModelFiles:
    try:
        _size(name, _TOKENIZER)  # fails at once when offline, where a download would retry
        file, size = _first_weights(name)
        with progress.task(f"Downloading {name} (kB)", size // 1000) as advance:
            return ModelFiles(_fetch(name, _TOKENIZER, lambda _: None), _fetch(name, file, advance))
    except Unavailable:
        raise
    except Exception as error:  # the hub client, its transport and the disk each have their own
        raise Unavailable(str(error).strip().split("\n")[0] or type(error).__name__) from error


def _size(name: str, file: str) -> int:
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    return get_hf_file_metadata(hf_hub_url(name, file), timeout=_PATIENCE).size or 0


def _first_weights(name: str) -> tuple[str, int]:
    from huggingface_hub.errors import HfHubHTTPError

    for file in _WEIGHTS:
        try:
            return file, _size(name, file)
        except HfHubHTTPError:
            continue
    raise Unavailable("it has no ONNX file")


def _fetch(name: str, file: str, advance: Callable[[int], None]) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import tqdm

    class Relay(tqdm):
        """Passes the client's byte counts to our own progress display."""

        received = 0

        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            before, self.received = self.received, self.received + int(n or 0)
            advance(self.received // 1000 - before // 1000)

    return Path(hf_hub_download(name, file, tqdm_class=Relay))
