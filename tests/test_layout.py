"""The code is laid out as docs/architecture.md says."""

import ast
import re

from tests.helpers import ROOT


def imports():
    """(importing part of the package, imported module) for every import in it."""
    for path in (ROOT / "review").rglob("*.py"):
        part = path.relative_to(ROOT / "review").parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((part, name.name) for name in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((part, f"{node.module}.{name.name}") for name in node.names)


def test_imports_point_down_the_table():
    rows = re.findall(r"^\| (`.*?) \|", (ROOT / "docs/architecture.md").read_text(), re.M)
    depth = {name: n for n, row in enumerate(rows) for name in re.findall(r"`(\w+)", row)}
    upward = {
        (part, module)
        for part, module in imports()
        if not part.startswith("__") and module.startswith("review.")
        if depth.get(module.split(".")[1], len(rows)) < depth[part]
    }
    assert upward == set()


def test_only_the_client_imports_openai():
    assert {part for part, module in imports() if module.startswith("openai")} == {"llm"}
