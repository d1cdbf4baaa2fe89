"""The Python examples in the README and the manual run, and print what they say."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md", "docs/lab.md", "docs/adding-a-game.md"])
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / page).read_text(encoding="utf-8")
    blocks = list(re.finditer(r"^```py(?:thon|con)?\n(.*?)^```", text, re.DOTALL | re.MULTILINE))
    assert blocks, f"{page} has no Python example"
    names = {"__name__": "example"}
    for block in blocks:
        line = text.count("\n", 0, block.start(1))
        if block[1].startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(block[1], names, page, page, line)
            assert not doctest.DocTestRunner(verbose=False).run(session, clear_globs=False).failed
            names = session.globs
        else:
            exec(compile("\n" * line + block[1], page, "exec"), names)
