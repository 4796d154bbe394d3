import pytest

from packseer.pokemon.veekun import ENCOUNTERS, SPECIES


@pytest.fixture(scope="session")
def pokedex(needs):
    """Skips without veekun's files."""
    needs(SPECIES)
    needs(ENCOUNTERS)
