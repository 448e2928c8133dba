"""Run a sentence embedding model on ONNX Runtime."""

import hashlib
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import Any

import numpy as np
import onnxruntime
from tokenizers import CompiledTokenizer, Tokenizer, Truncation

from review.errors import InputError
from review.themes.model_files import ModelFiles

_TOKENS = 192  # the topic is plain by then, and the words of the rest are still counted
_SKIMMED_TOKENS = 128
_MOST_THREADS = 8


class Encoder:
    def __init__(self, files: ModelFiles, tokens: int = _TOKENS) -> None:
        self._files = files
        self._tokens = tokens

    def skimming(self) -> "Encoder":
        """The same model, reading less of each text."""
        return Encoder(self._files, _SKIMMED_TOKENS)

    @cached_property
    def identity(self) -> str:
        """Differs whenever the vectors would, even if a folder's model is replaced in place."""
        digest = hashlib.sha256(f"mean of {self._tokens}".encode())
        for path in (self._files.tokenizer, self._files.weights):
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()

    def encode(self, texts: Sequence[str], advance: Callable[[int], None]) -> dict[str, bytes]:
        """Each text's unit vector, as little-endian 32-bit floats."""
        vectors = {}
        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS))
        try:
            tokenizer, session = self._model
            tokens = (tokenizer.encode(text).ids for text in texts)
            results = pool.map(lambda ids: _vector(session, ids), tokens)
            for text, vector in zip(texts, results, strict=True):
                vectors[text] = vector
                advance(1)
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise InputError(
                f"{self._files.weights} does not run as an embedding model "
                f"({' '.join(str(error).split())[:160]}): replace it, or name another embedder."
            ) from error
        finally:
            pool.shutdown(cancel_futures=True)
        return vectors

    @cached_property
    def _model(self) -> tuple[CompiledTokenizer, Any]:
        tokenizer = Tokenizer.from_file(str(self._files.tokenizer))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=self._tokens)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # the threads take a text each
        options.log_severity_level = 4  # failures arrive as exceptions
        session = onnxruntime.InferenceSession(
            str(self._files.weights), options, providers=["CPUExecutionProvider"]
        )
        return tokenizer.compile(), session


def _vector(session: Any, tokens: Sequence[int]) -> bytes:
    # One text at a time: an 8-bit model scales its numbers by the whole batch,
    # which would make a paper's vector depend on its companions.
    ids = np.array([tokens], dtype=np.int64)
    offered = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
    output = session.run(None, {item.name: offered[item.name] for item in session.get_inputs()})[0]
    vector = output.reshape(-1, output.shape[-1]).mean(axis=0)
    return bytes((vector / (np.linalg.norm(vector) or 1)).astype("<f4").tobytes())
