"""Lets pytest run `cases/` and the runner's tests from a checkout, with nothing installed."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent / "runner/src"))

pytest_plugins = ["rubric.pytest_plugin"]
