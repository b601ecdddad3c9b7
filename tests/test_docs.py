import doctest
import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.support.commands import BIN

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_python_examples_give_what_the_page_says():
    page = str(ROOT / "docs" / "python.md")
    failed, tried = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (failed, tried > 20) == (0, True)


@pytest.mark.skipif(os.name == "nt", reason="it is written for a POSIX shell")
def test_the_example_of_plain_mode_is_what_the_game_prints():
    page = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
    command, output = re.search(r"```console\n\$ (.*?)\n(.*?)```", page, re.DOTALL).groups()
    command = command.replace("hangman", f'"{BIN / "hangman"}"')
    assert subprocess.check_output(command, shell=True, text=True) == output
