"""Puts the suite, the reference VM and its licences into the wheel, and Prism's sources into the sdist."""

import os
import subprocess
import sysconfig
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

VM = "build/bin/rubric-vm"
PRISM_GEM = "rubric/prism-2.1.0.gem"
"""Where the Makefile keeps its one download, within the user's cache folder."""
BUNDLED_CACHE = "vendor"
"""The folder of an sdist that stands in for that cache."""


class SuiteHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        cache = root / BUNDLED_CACHE
        if not (cache / PRISM_GEM).exists():
            cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        environment = {**os.environ, "XDG_CACHE_HOME": str(cache), "MAKEFLAGS": ""}
        run = partial(subprocess.run, cwd=root, env=environment, check=True)
        included = build_data["force_include"]
        if self.target_name == "sdist":
            with TemporaryDirectory() as unpacked:  # Fetches the gem, and checks its digest.
                run(["reference-vm/tools/fetch-prism", unpacked])
            included[str(cache / PRISM_GEM)] = f"{BUNDLED_CACHE}/{PRISM_GEM}"
            return
        run(["make", "--silent", f"--jobs={os.cpu_count() or 1}", VM, "licences"])
        if version != "editable":
            for name in ("SPEC.md", "spec", "cases", "expected"):
                included[str(root / name)] = f"rubric/suite/{name}"
            included[str(root / VM)] = "rubric/suite/bin/rubric-vm"
            included[str(root / "build/licences")] = "rubric/licences"
            included[str(root / "THIRD-PARTY.md")] = "rubric/licences/THIRD-PARTY.md"
            platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
            build_data.update(pure_python=False, tag=f"py3-none-{platform}")
