"""Times the VM beside CRuby, YJIT and mruby, and prints the ratios as Markdown.

Every round runs each workload once on each Ruby, so that a busy machine slows them all alike.
A figure is the least CPU time of the rounds. A workload counts only if all print the same.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median

HERE = Path(__file__).parent
STARTUP_RUNS = 200


@dataclass(frozen=True, slots=True)
class Run:
    seconds: float
    mebibytes: float
    output: bytes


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


def report_group(folder: Path, rubies: list[list[str]], rounds: int) -> None:
    print_heading(
        folder.name, "Seconds", "vs CRuby", "vs YJIT", "vs the better", "MiB", "CRuby MiB"
    )
    ratios = []
    for workload in sorted(folder.glob("*.rb")):
        ours, cruby, yjit = measure(workload, rubies, rounds)
        peers = (cruby.seconds, yjit.seconds, min(cruby.seconds, yjit.seconds))
        ratios.append([seconds / ours.seconds for seconds in peers])
        shown = [f"{ratio:.2f}x" for ratio in ratios[-1]]
        memory = [f"{each.mebibytes:.0f}" for each in (ours, cruby)]
        print_row(workload.stem, f"{ours.seconds:.2f}", *shown, *memory)
    means = [f"**{geometric_mean(column):.2f}x**" for column in zip(*ratios, strict=True)]
    print_row("**geometric mean**", "", *means, "", "")


def report_startup(rubies: dict[str, list[str]]) -> None:
    print_heading("An empty program", "Milliseconds (median)", "MiB")
    commands = [[*ruby, "-e", "nil"] for ruby in rubies.values()]
    table = [[spend(command)[0] for command in commands] for _ in range(STARTUP_RUNS)]
    for name, command, times in zip(rubies, commands, zip(*table, strict=True), strict=True):
        print_row(name, f"{median(times) * 1000:.2f}", f"{run(command).mebibytes:.1f}")


def main() -> None:
    groups = sorted({workload.parent.name for workload in HERE.glob("*/*.rb")})
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--vm", required=True)
    parser.add_argument("--cruby", required=True, help="a CRuby that has YJIT")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("groups", nargs="*", default=[*groups, "startup"], metavar="GROUP")
    options = parser.parse_args()

    vm, cruby = [options.vm], [options.cruby, "--disable-gems"]
    for group in options.groups:
        if group == "startup":
            report_startup({"rubric-vm": vm, "mruby": ["mruby"], "CRuby without RubyGems": cruby})
        elif group in groups:
            report_group(HERE / group, [vm, cruby, [*cruby, "--yjit"]], options.rounds)
        else:
            parser.error(f"no group {group}: choose from {', '.join(groups)} and startup")


if __name__ == "__main__":
    main()
