import pytest

from game.testing import Driver


@pytest.fixture
def d():
    with Driver("bottles") as driver:
        yield driver
