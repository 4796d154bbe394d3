import pytest

from packseer.duelists import Roster
from packseer.duelists.files import ROSTER
from tests.duelists import samples


@pytest.fixture(scope="session")
def roster():
    """The invented roster."""
    return samples.roster()


@pytest.fixture
def real_roster(needs):
    return Roster(needs(ROSTER))
