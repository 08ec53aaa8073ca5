"""Times the VM beside CRuby, YJIT and mruby, and prints the ratios as Markdown.

Every round runs each workload once on each Ruby, so that a busy machine slows them all alike.
A figure is the least CPU time of the rounds. A workload counts only if all print the same.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import geometric_mean, median

from chart import chart

HERE = Path(__file__).parent
STARTUP_RUNS = 500
TRACED_RUNS = 9


@dataclass(frozen=True, slots=True)
class Run:
    seconds: float
    mebibytes: float
    output: bytes


@dataclass(frozen=True, slots=True)
class Entry:
    owner: str
    expression: str
    size: int


def run(command: list[str]) -> Run:
    """A child of Python starts with Python's peak memory, so GNU time reports that instead."""
    with tempfile.NamedTemporaryFile() as report:
        timed = ["time", "--format=%M", f"--output={report.name}", *command]
        seconds, output = spend(timed)
        return Run(seconds, int(report.read()) / 1024, output)


def spend(command: list[str]) -> tuple[float, bytes]:
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"{' '.join(command)}: ended with status {process.returncode}")
    return usage.ru_utime + usage.ru_stime, output


def measure(workload: Path, rubies: list[list[str]], rounds: int) -> list[Run]:
    table = [[run([*ruby, str(workload)]) for ruby in rubies] for _ in range(rounds)]
    if len({each.output for row in table for each in row}) > 1:
        sys.exit(f"{workload}: the Rubies print different results")
    return [min(column, key=lambda each: each.seconds) for column in zip(*table, strict=True)]


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_heading(*titles: str) -> None:
    print()
    print_row(*titles)
    print_row("---", *["---:"] * (len(titles) - 1))


def report_group(folder: Path, rubies: list[list[str]], rounds: int) -> dict[str, float]:
    """Returns each workload's ratio to CRuby's interpreter."""
    print_heading(
        folder.name, "Seconds", "vs CRuby", "vs YJIT", "vs the better", "MiB", "CRuby MiB"
    )
    ratios = {}
    for workload in sorted(folder.glob("*.rb")):
        ours, cruby, yjit = measure(workload, rubies, rounds)
        peers = (cruby.seconds, yjit.seconds, min(cruby.seconds, yjit.seconds))
        ratios[workload.stem] = [seconds / ours.seconds for seconds in peers]
        shown = [f"{ratio:.2f}x" for ratio in ratios[workload.stem]]
        memory = [f"{each.mebibytes:.0f}" for each in (ours, cruby)]
        print_row(workload.stem, f"{ours.seconds:.2f}", *shown, *memory)
    means = [f"**{geometric_mean(column):.2f}x**" for column in zip(*ratios.values(), strict=True)]
    print_row("**geometric mean**", "", *means, "", "")
    medians = [f"{median(column):.2f}x" for column in zip(*ratios.values(), strict=True)]
    print_row("median", "", *medians, "", "")
    return {f"{folder.name}/{name}": row[0] for name, row in ratios.items()}


def report_startup(rubies: dict[str, list[str]]) -> None:
    print_heading("An empty program", "Milliseconds (median)", "MiB")
    commands = [[*ruby, "-e", "nil"] for ruby in rubies.values()]
    times: list[list[float]] = [[] for _ in commands]
    order = Random(0)  # a run is slower after a big process, so none may always follow one
    for _ in range(STARTUP_RUNS):
        for index in order.sample(range(len(commands)), len(commands)):
            times[index].append(spend(commands[index])[0])
    for name, command, seconds in zip(rubies, commands, times, strict=True):
        print_row(name, f"{median(seconds) * 1000:.2f}", f"{run(command).mebibytes:.1f}")


def report_after_tracing(rubies: dict[str, list[str]]) -> None:
    print_heading("Code that was traced", "Time, against never traced")
    for name, ruby in rubies.items():
        command = [*ruby, str(HERE / "after_tracing.rb")]
        ratio = median(float(spend(command)[1]) for _ in range(TRACED_RUNS))
        print_row(name, f"{ratio:.1%}")


def wall_time(command: list[str], worst_status: int = 0) -> float:
    start = time.monotonic()
    ended = subprocess.run(command, capture_output=True, check=False)
    if not 0 <= ended.returncode <= worst_status:
        sys.exit(f"{' '.join(command)}: ended with status {ended.returncode}")
    return time.monotonic() - start


def report_suite(vm: str, cruby: str, rounds: int) -> None:
    """CRuby's defects make its status 1. With RubyGems it is slow enough to need only one round."""
    print_heading("The whole suite", "Seconds", "Times the VM's")
    on = [str(Path(vm).with_name("rubric")), "run", "--ruby"]
    table = [(wall_time([*on, vm]), wall_time([*on, cruby], 1)) for _ in range(rounds)]
    ours, without_gems = map(min, zip(*table, strict=True))
    with_gems = wall_time([*on, cruby, "--config", str(HERE / "with_gems.toml")], 1)
    rows = {"rubric-vm": ours, "CRuby without RubyGems": without_gems, "CRuby": with_gems}
    for name, seconds in rows.items():
        print_row(name, f"{seconds:.1f}", f"{seconds / ours:.1f}")


def report_commands(vm: str, rounds: int) -> None:
    print_heading("Command", "Seconds")
    with tempfile.TemporaryDirectory() as scratch:
        places = {"rubric": str(Path(vm).with_name("rubric")), "VM": vm, "python": sys.executable}
        places |= {name: f"{scratch}/{name}" for name in ("all.json", "site", "heap.html")}
        for line in (HERE / "commands.txt").read_text(encoding="utf-8").splitlines():
            command = [places.get(word, word) for word in line.split()]
            print_row(f"`{line}`", f"{min(wall_time(command) for _ in range(rounds)):.2f}")


def library_path(cruby: str) -> str:
    """The VM has no standard library of its own, and both load this one."""
    script = """puts [RbConfig::CONFIG["rubylibdir"],
      *Dir["#{Gem.default_dir}/gems/{logger,matrix,ostruct,rexml}-*/lib"]].join(":")"""
    return spend([cruby, "-e", script])[1].decode().strip()


def time_methods(ruby: list[str]) -> dict[Entry, tuple[float, str]]:
    """The seconds that each entry of methods.rb takes, and the checksum of its result."""
    lines = spend([*ruby, str(HERE / "methods.rb")])[1].decode().splitlines()
    return {
        Entry(owner, expression, int(size)): (float(seconds), checksum)
        for owner, expression, size, seconds, checksum in (line.split("\t") for line in lines)
    }


def compare_methods(vm: list[str], cruby: list[str], rounds: int) -> dict[Entry, float]:
    table = [(time_methods(vm), time_methods(cruby)) for _ in range(rounds)]
    ratios = {}
    for entry in table[0][0]:
        if len({times[entry][1] for row in table for times in row}) > 1:
            sys.exit(f"{entry.expression}: the Rubies give different results")
        ours, theirs = (min(row[column][entry][0] for row in table) for column in range(2))
        ratios[entry] = theirs / ours
    return ratios


def report_methods(ratios: dict[Entry, float]) -> None:
    sizes = sorted({entry.size for entry in ratios})

    def means(chosen: list[Entry]) -> list[str]:
        columns = [[ratios[entry] for entry in chosen if entry.size == size] for size in sizes]
        return [f"{geometric_mean(column):.2f}x" if column else "" for column in columns]

    print_heading("Methods vs CRuby", *(f"{size:,} elements" for size in sizes))
    for owner in dict.fromkeys(entry.owner for entry in ratios):
        print_row(owner, *means([entry for entry in ratios if entry.owner == owner]))
    print_row("**geometric mean**", *(f"**{mean}**" for mean in means(list(ratios))))

    print_heading("Slower than CRuby", "Elements", "vs CRuby")
    for entry, ratio in sorted(ratios.items(), key=lambda pair: pair[1]):
        if ratio < 1:
            expression = entry.expression.replace("|", "\\|")
            print_row(f"`{expression}`", f"{entry.size:,}", f"{ratio:.2f}x")


def main() -> None:
    groups = sorted({workload.parent.name for workload in HERE.glob("*/*.rb")})
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--vm", required=True)
    parser.add_argument("--cruby", required=True, help="a CRuby that has YJIT")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--chart", type=Path, help="where to draw the workloads, as SVG")
    every_group = [*groups, "methods", "startup", "traced", "suite", "commands"]
    parser.add_argument("groups", nargs="*", default=every_group, metavar="GROUP")
    options = parser.parse_args()

    vm, cruby = [options.vm], [options.cruby, "--disable-gems"]
    charted: dict[str, float] = {}
    for group in options.groups:
        if group == "startup":
            report_startup({"rubric-vm": vm, "mruby": ["mruby"], "CRuby without RubyGems": cruby})
        elif group == "traced":
            report_after_tracing({"rubric-vm": vm, "CRuby": cruby})
        elif group == "suite":
            report_suite(options.vm, options.cruby, options.rounds)
        elif group == "commands":
            report_commands(options.vm, options.rounds)
        elif group == "methods":
            report_methods(compare_methods(vm, cruby, options.rounds))
        elif group in groups:
            path = ["-I", library_path(options.cruby)] if group == "loading" else []
            rubies = [[*ruby, *path] for ruby in (vm, cruby, [*cruby, "--yjit"])]
            charted |= report_group(HERE / group, rubies, options.rounds)
        else:
            parser.error(f"no group {group}: choose from {', '.join(every_group)}")
    if options.chart and charted:
        options.chart.write_text(chart(charted), encoding="utf-8")


if __name__ == "__main__":
    main()
