import doctest
import re
import shlex
from pathlib import Path

import pytest

from packseer import pokemon, rng

MANUAL = Path(__file__).parents[2] / "docs" / "workbench.md"
TEXT = MANUAL.read_text(encoding="utf-8")


def test_the_python_examples_run():
    results = [
        doctest.testfile(str(MANUAL), False, encoding="utf-8"),
        doctest.testmod(pokemon),
        doctest.testmod(rng),
    ]
    assert all(result.attempted and not result.failed for result in results)


@pytest.mark.parametrize(
    ("prompt", "command", "printed"), re.findall(r"^(\$ )?packseer (.+)(?=\n(.*))", TEXT, re.M)
)
def test_the_commands_run(request, cli, prompt, command, printed):
    if command.startswith(("pokemon wild", "pokemon daily")):
        request.getfixturevalue("pokedex")
    outcome = cli(*shlex.split(command))
    assert outcome.code == 0
    assert not prompt or outcome.stdout == printed + "\n"


def test_every_public_name_is_listed():
    assert [name for name in (*pokemon.__all__, *rng.__all__) if f"`{name}`" not in TEXT] == []
