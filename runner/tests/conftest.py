import os
import time

import pytest
from hypothesis import HealthCheck, settings

from support import Sandbox

FUZZ_SECONDS = float(os.environ.get("RUBRIC_FUZZ_SECONDS", 0))
"""CPU time for each property in the long mode, which draws new examples on every run."""

collect_ignore = ["released"]

settings.register_profile(
    "rubric",
    derandomize=not FUZZ_SECONDS,
    database=None,
    deadline=None,
    max_examples=1000 if FUZZ_SECONDS else 100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("rubric")


def pytest_runtest_call(item):
    """Hypothesis counts examples and not time, so the long mode runs a property over and over."""
    end = time.process_time() + FUZZ_SECONDS
    while time.process_time() < end:
        item.runtest()


@pytest.fixture
def box(tmp_path):
    return Sandbox(tmp_path / "a suíte")  # The name catches missing quotes and wrong encodings.
