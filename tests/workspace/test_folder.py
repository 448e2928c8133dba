import errno
from pathlib import Path

import pytest

from review.errors import InputError
from review.workspace import folder as module
from review.workspace.folder import Folder
from tests.helpers import snapshot

OLD = {"a.md": b"old a", "data/b.jsonl": b"old b", "gone.md": b"old"}
NEW = {"a.md": "new a", "data/b.jsonl": "new b", "gone.md": None}


@pytest.fixture
def folder(tmp_path):
    folder = Folder(tmp_path)
    with folder.locked():
        folder.save(OLD)
    return folder


def test_a_full_disk_leaves_the_old_files_whole(folder, monkeypatch):
    def write(path, content, real=module._write_durably):
        if content == b"new b":
            raise OSError(errno.ENOSPC, "No space left on device")
        real(path, content)

    monkeypatch.setattr(module, "_write_durably", write)
    with pytest.raises(InputError, match="No space left"), folder.locked():
        folder.save(NEW)
    with folder.locked():
        assert snapshot(folder.path) == OLD


def test_an_interrupted_save_is_finished_and_a_later_edit_is_kept(folder, monkeypatch):
    def replace(path, target, real=Path.replace):
        if Path(target).name == "b.jsonl":
            raise KeyboardInterrupt
        return real(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt), folder.locked():
        patch.setattr(Path, "replace", replace)
        folder.save(NEW)
    (folder.path / "gone.md").write_text("edited since")

    with folder.locked():
        assert sorted(snapshot(folder.path).values()) == [b"edited since", b"new a", b"new b"]
    assert not (folder.path / "gone.md").exists()


def test_a_crlf_checkout_is_no_change(folder):
    (folder.path / "a.md").write_bytes(b"one\r\ntwo\r\n")
    assert folder.save({"a.md": "one\ntwo\n"}) == []


def test_no_link_leads_outside(folder, tmp_path_factory):
    (folder.path / "evidence").symlink_to(tmp_path_factory.mktemp("elsewhere"))
    with pytest.raises(InputError, match="outside"):
        folder.save({"evidence/x.md": "text"})
    with pytest.raises(InputError, match="outside"):
        folder.read("../x")
