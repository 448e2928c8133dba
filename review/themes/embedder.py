"""Texts -> vectors, with a model that is loaded only when a vector is not in the cache."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from review.progress import Progress
from review.themes.model_files import Unavailable, locate
from review.themes.vector_cache import VectorCache

if TYPE_CHECKING:
    from review.themes.encoder import Encoder
    from review.themes.space import Matrix

DEFAULT_EMBEDDER = "Xenova/all-MiniLM-L6-v2"
_BY_WORDS = "none"
_SAVE_EVERY = 256  # texts; an interrupted run keeps what it had done
_SKIM_FROM = 5000  # texts; embedding is then minutes of waiting, and one vector matters less


class Embedder:
    """`name` is a hub model with an ONNX file, a folder that holds one, or "none".

    `used` is the name, or "none" once the model has proved unavailable.
    """

    def __init__(self, name: str, cache: Path | None, progress: Progress) -> None:
        self.used = name
        self._cache = cache
        self._progress = progress

    def embed(self, texts: Sequence[str]) -> Matrix | None:
        """A unit vector for each text, or None when grouping goes by words alone."""
        import numpy as np

        if self._encoder is None:
            return None
        encoder = self._encoder.skimming() if len(texts) >= _SKIM_FROM else self._encoder
        with VectorCache(self._cache, encoder.identity) as cache:
            vectors = cache.get(texts)
            missing = [text for text in dict.fromkeys(texts) if text not in vectors]
            # A handful takes no time, and a bar for it would only flicker.
            progress = self._progress if len(missing) > 20 else Progress()
            with progress.task("Embedding abstracts", len(missing)) as advance:
                for start in range(0, len(missing), _SAVE_EVERY):
                    fresh = encoder.encode(missing[start : start + _SAVE_EVERY], advance)
                    cache.put(fresh)
                    vectors |= fresh
        return np.array([np.frombuffer(vectors[text], "<f4") for text in texts], dtype=np.float64)

    def embed_phrases(self, phrases: Sequence[str]) -> Matrix | None:
        """Like `embed`, for texts so short that they need neither a cache nor a progress bar."""
        import numpy as np

        if self._encoder is None:
            return None
        vectors = self._encoder.encode(list(dict.fromkeys(phrases)), lambda steps: None)
        return np.array([np.frombuffer(vectors[text], "<f4") for text in phrases], dtype=np.float64)

    @cached_property
    def _encoder(self) -> Encoder | None:
        if self.used == _BY_WORDS:
            return None
        try:
            files = locate(self.used, self._progress)
        except Unavailable as error:
            self._progress.warn(
                f"Could not download {self.used} ({error}), so papers are grouped by their words. "
                "For better themes, build with --regroup once it can be downloaded."
            )
            self.used = _BY_WORDS
            return None

        from review.themes.encoder import Encoder

        return Encoder(files)
