"""The README's and the manual's examples run, and their links lead somewhere."""

import doctest
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from tests.released.surface import PUBLIC

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.usefixtures("real_catalog")
def test_the_readmes_examples(cli):
    result = doctest.testfile(str(PAGES[0]), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)
    commands = re.findall(r"^packseer (.*)", PAGES[0].read_text(encoding="utf-8"), re.MULTILINE)
    assert {cli(*shlex.split(command)).code for command in commands} == {0}


def test_the_api_pages_example():
    result = doctest.testfile(str(ROOT / "docs" / "cli-and-api.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.usefixtures("real_catalog")
def test_the_planner_pages_example(capsys):
    page = (ROOT / "docs" / "planner.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("optimal 450 ")


@pytest.mark.parametrize("name", PUBLIC)
def test_every_public_name_exists(name):
    package = import_module(name)
    assert [public for public in package.__all__ if not hasattr(package, public)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r'(?:\]\(|src=")(?!http|#)([^)#"]+)', page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
