"""A small suite in a scratch folder, and the command line run against it."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
RUBRIC = [sys.executable, "-m", "rubric"]
CRUBY = "ruby --disable-gems"
CHAPTER = """\
# Demo

### demo.prints

Level: required

A program prints what it is told to.
"""
CRUBY_RULE = "\n### demo.internal\n\nLevel: cruby\n\nOnly CRuby must.\n"
SAVINGS = {
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "trailing blanks": lambda text: text.replace("\n", " \t\n"),
    "no final newline": lambda text: text.rstrip("\n"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "BOM": lambda text: "\ufeff" + text,
}
"""What editors, Windows and Git do to a file."""


class Sandbox:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.env = {
            **os.environ,
            "PYTHONPATH": str(CHECKOUT / "runner/src"),
            "XDG_CACHE_HOME": str(root / "cache"),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        }
        self.write("spec/demo.md", CHAPTER)
        (root / "cases").mkdir()
        (root / "expected").mkdir()

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def read(self, name):
        return (self.root / name).read_text()

    def case(self, name, code='puts "ok"', output="| ok\n", ending="exit 0", **header):
        """Add demo/NAME. With `output=None` it gets no expected file."""
        case_id = name if "/" in name else f"demo/{name}"
        fields = "".join(f"# {k}: {v}\n" for k, v in {"rules": "demo.prints", **header}.items())
        self.write(f"cases/{case_id}.rb", f"# Shows {name}.\n{fields}{code}\n")
        if output is not None:
            self.write(f"expected/{case_id}.out", f"origin: recorded\nending: {ending}\n{output}")

    def mixed_cases(self):
        """On mruby: two pass, one fails, one is unsupported and one is inconclusive."""
        self.case("good")
        self.case("good_too", 'puts "fine"', "| fine\n")
        self.case("wrong", 'puts "not ok 1 </pre><script>]]> \\e[31m\\0\\xff"; raise "# a: b"')
        self.case("lacking", 'at_exit { puts "ok" }', requires="at_exit")
        self.case("undecided", 'puts "INCONCLUSIVE: still alive"')

    def wrapper(self, body, name="wrapped"):
        """A Ruby that runs shell code for cases, and is mruby for everything else."""
        script = f'#!/bin/sh\ncase "$*" in */cases/*)\n{body}\n;; esac\nexec mruby "$@"\n'
        path = self.write(name, script)
        path.chmod(0o755)
        return shlex.quote(str(path))

    def posing_as(self, version, engine="ruby"):
        """The system's CRuby, claiming to be another release."""
        claims = {"RUBY_VERSION": version, "RUBY_ENGINE_VERSION": version, "RUBY_ENGINE": engine}
        lines = (f"Object.send(:remove_const, :{k}); {k} = '{v}'\n" for k, v in claims.items())
        return f"{CRUBY} -r {shlex.quote(str(self.write(f'{engine}{version}.rb', ''.join(lines))))}"

    def execute(self, *words, **options):
        options = {"cwd": self.root, **options}
        done = subprocess.run(words, env=self.env, capture_output=True, text=True, **options)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def rubric(self, command, *words):
        suite = [] if command in ("merge", "compare") else ["--suite", "."]
        return self.execute(*RUBRIC, command, *suite, *words)

    def run(self, *words, ruby="mruby"):
        return self.rubric("run", "--ruby", ruby, *words)

    def results(self, *words, ruby="mruby"):
        done = self.run("--format", "json", *words, ruby=ruby)
        assert done.stdout, done.stderr
        results = json.loads(done.stdout)["results"]
        return {result["case"].removeprefix("demo/"): result for result in results}

    def verdicts(self, *words, ruby="mruby"):
        """The verdict of each case, or for a failure its kind."""
        return {
            name: result["evidence"]["fault"] if result["verdict"] == "fail" else result["verdict"]
            for name, result in self.results(*words, ruby=ruby).items()
        }

    def pytest(self, *words):
        plugins = ["-p", "rubric.pytest_plugin", "-p", "xdist.plugin"]
        cases = self.root / "cases"  # xdist copies only what it is given by an absolute path.
        return self.execute(sys.executable, "-m", "pytest", "-q", *plugins, cases, *words)


def is_alive(pid):
    try:
        os.kill(int(pid), 0)
    except ProcessLookupError:
        return False
    return True
