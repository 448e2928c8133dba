"""The hub is never reached: its client is replaced, and so is the model's arithmetic."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import huggingface_hub
import numpy as np
import onnxruntime
import pytest
from tokenizers import Tokenizer, models, pre_tokenizers

from review.errors import InputError
from review.records import Paper
from review.themes import Embedder, PhraseNamer, group

# The scripted model knows only that these words are about the eye, and those about the ear.
EYE, EAR = ["retina", "cornea", "iris", "lens"], ["cochlea", "stapes", "eardrum", "malleus"]


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "model"
    folder.mkdir()
    vocabulary = {word: number for number, word in enumerate(["?", *EYE, *EAR])}
    tokenizer = Tokenizer(models.WordLevel(vocabulary, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "model.onnx").write_bytes(b"weights")
    return folder


@pytest.fixture
def runs(monkeypatch):
    """The batches that the model was given."""
    batches = []

    class Session:
        def __init__(self, *arguments, **options):
            pass

        def get_inputs(self):
            return [SimpleNamespace(name="input_ids")]

        def run(self, outputs, inputs):
            batches.append(inputs["input_ids"])
            return [np.eye(3)[(inputs["input_ids"] + 3) // 4]]

    monkeypatch.setattr(onnxruntime, "InferenceSession", Session)
    return batches


@pytest.fixture
def offline(monkeypatch):
    def refuse(*arguments, **options):
        raise ConnectionError("no route\nand a second line")

    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda name, file: None)
    monkeypatch.setattr(huggingface_hub, "get_hf_file_metadata", refuse)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)


def test_meaning_groups_papers_that_share_no_word(folder, runs, listener):
    papers = [Paper(key=word, abstract=word) for word in EYE + EAR]
    themes = group(papers, embedder=Embedder(str(folder), None, listener), namer=PhraseNamer())
    assert sorted(sorted(theme.papers) for theme in themes) == [sorted(EAR), sorted(EYE)]
    assert {len(batch) for batch in runs} == {1}  # so no vector depends on another text


def test_a_very_large_corpus_is_skimmed_and_its_vectors_are_kept_apart(
    folder, runs, listener, tmp_path
):
    embedder = Embedder(str(folder), tmp_path / "cache", listener)
    text = "retina " * 128 + "stapes " * 128
    assert embedder.embed([text] * 5000)[0].tolist() == [0, 1, 0]
    assert embedder.embed([text])[0, 2] > 0
    assert [batch.shape[1] for batch in runs] == [128, 192]


def test_vectors_are_cached_by_text_and_model(folder, runs, listener, tmp_path):
    def embed(texts):
        return Embedder(str(folder), tmp_path / "cache", listener).embed(texts)

    first = embed(["retina", "stapes"])
    assert (embed(["stapes", "retina", "iris"])[:2] == first[::-1]).all()
    assert len(runs) == 3
    (folder / "model.onnx").write_bytes(b"other weights")
    embed(["retina"])
    assert len(runs) == 4


def overwrite(file):
    file.write_bytes(b"not a database" * 100)


def truncate(file):
    file.write_bytes(file.read_bytes()[:5000])


def alter(file):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE vectors SET vector = zeroblob(12)")


@pytest.mark.parametrize("damage", [overwrite, truncate, alter])
def test_a_damaged_cache_is_recomputed_once(damage, folder, runs, listener, tmp_path):
    embedder = Embedder(str(folder), tmp_path, listener)
    sound = embedder.embed(["retina"])
    damage(tmp_path / "vectors.sqlite")
    assert (embedder.embed(["retina"]) == sound).all()
    embedder.embed(["retina"])
    assert len(runs) == 2


def test_a_failed_download_falls_back_to_words_and_says_so_once(
    offline, listener, thirty, by_words
):
    embedder = Embedder("someone/model", None, listener)
    assert embedder.used == "someone/model"
    assert group(thirty, embedder=embedder, namer=PhraseNamer()) == group(thirty, **by_words)
    assert embedder.used == "none"
    (warning,) = listener.warnings
    assert "someone/model (no route)" in warning


def test_a_model_on_disk_needs_no_network(offline, folder, runs, listener, monkeypatch):
    def cached(name, file):
        return str(folder / file) if (folder / file).exists() else None

    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", cached)
    embedder = Embedder("someone/model", None, listener)
    assert embedder.embed(["retina"]).tolist() == [[0, 1, 0]]
    assert (embedder.used, listener.warnings) == ("someone/model", [])


def test_a_wrong_folder_is_named(folder, listener, tmp_path):
    for name, message in [
        (folder, "does not run as an embedding model"),
        (tmp_path, "is not an embedding model"),
        (tmp_path / "missing", "neither a folder nor a hub model"),
    ]:
        with pytest.raises(InputError, match=message):
            Embedder(str(name), None, listener).embed(["retina"])
