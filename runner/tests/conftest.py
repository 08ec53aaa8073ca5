import pytest
from hypothesis import HealthCheck, settings

from support import Sandbox

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture
def box(tmp_path):
    root = tmp_path / "a suite"  # The space catches missing quotes.
    root.mkdir()
    return Sandbox(root)
