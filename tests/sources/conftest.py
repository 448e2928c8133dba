import pytest

from review.progress import Progress
from review.sources import SourceFile, read


class Listener(Progress):
    def __init__(self):
        self.warnings = []

    def warn(self, message):
        self.warnings.append(message)


@pytest.fixture
def listener():
    return Listener()


@pytest.fixture
def reading(listener):
    """Read texts or bytes as files that the user named."""

    def run(*contents, name="input", **options):
        files = [
            SourceFile(
                f"{name}{index or ''}",
                content if isinstance(content, bytes) else content.encode(),
                required=True,
            )
            for index, content in enumerate(contents)
        ]
        return read(files, progress=listener, **options)

    return run
