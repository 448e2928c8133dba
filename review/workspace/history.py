"""Read the survey folder as it was at a git revision."""

import subprocess

from review.errors import InputError
from review.workspace.folder import Folder, Read


def at_revision(folder: Folder, revision: str) -> Read:
    def git(*arguments: str) -> str | None:
        try:
            done = subprocess.run(["git", *arguments], cwd=folder.path, capture_output=True)
        except FileNotFoundError:
            raise InputError("Comparing revisions needs git. Install it.") from None
        return None if done.returncode else done.stdout.decode(errors="replace")

    if git("rev-parse", "--git-dir") is None:
        raise InputError(f"{folder.path} is not in a git repository. Commit it to one first.")
    commit = git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
    if commit is None:
        raise InputError(f'git knows no revision "{revision}". Name a commit, branch or tag.')
    return lambda name: git("cat-file", "blob", f"{commit.strip()}:./{name}")
