"""ci/setup, on a PATH that lacks a program and has a stand-in for apt-get."""

import shutil
import sys

import pytest

from support import CHECKOUT

TOOLS = ["env", "sed", "gcc", "make", "ruby", "mruby", "prove", "valgrind", "dot"]


def set_up_without(box, tool, apt_get=None):
    folder = box.write("bin/id", "#!/bin/sh\necho 0\n").parent
    if apt_get:
        box.write("bin/apt-get", f"#!/bin/sh\n{apt_get}\n")
    for stand_in in folder.iterdir():
        stand_in.chmod(0o755)
    for name in set(TOOLS) - {tool}:
        (folder / name).symlink_to(shutil.which(name) or shutil.which("true"))
    box.env |= {"PATH": str(folder), "PYTHON": sys.executable}
    return box.execute(CHECKOUT / "ci/setup")


@pytest.mark.parametrize(("tool", "status"), [("ruby", 1), ("mruby", 0)])
def test_a_package_that_cannot_be_installed_is_named(box, tool, status):
    done = set_up_without(box, tool)
    assert done.returncode == status
    assert tool in done.stderr.partition("sudo apt-get install")[2].split()


def test_a_missing_package_is_installed(box):
    install = f"case \" $* \" in *' make '*) {shutil.which('cp')} bin/id bin/make;; esac"
    done = set_up_without(box, "make", apt_get=install)
    assert done.returncode == 0, done.stderr
    assert (box.root / "bin/make").exists()
