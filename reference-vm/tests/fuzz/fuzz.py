"""Runs the VM's libFuzzer targets, each for a given amount of CPU time."""

import argparse
import os
import re
import resource
import subprocess
import sys
from pathlib import Path

import seeds

TARGETS = Path(__file__).parent / "targets"
LONGEST_INPUT = {
    "regexp": 256,
    "format": 256,
    "pack": 256,
    "number": 512,
    "marshal": 512,
    "program": 4096,
}
PATIENCE_SECONDS = 60


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def write_seeds(target: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds.for_target(target)):
        (folder / str(number)).write_bytes(seed)


def write_dictionary(target: str, path: Path) -> None:
    escaped = ("".join(f"\\x{byte:02x}" for byte in word) for word in seeds.words_for(target))
    path.write_text("".join(f'"{word}"\n' for word in escaped))


def fuzz(fuzzer: Path, target: str, folder: Path, minutes: float) -> bool:
    """Returns whether the time ran out with no finding. The corpus in the folder carries over to the next run."""
    write_seeds(target, folder / "seeds")
    write_dictionary(target, folder / "words")
    (folder / "corpus").mkdir(exist_ok=True)
    flags = {
        "max_len": LONGEST_INPUT[target],
        "timeout": PATIENCE_SECONDS,
        "dict": folder / "words",
        "artifact_prefix": f"{folder}/",
        "print_final_stats": 1,
        "reload": 0,
        "entropic_scale_per_exec_time": 1,
        "detect_leaks": 0,
    }
    command = [
        fuzzer,
        *(f"-{name}={value}" for name, value in flags.items()),
        folder / "corpus",
        folder / "seeds",
    ]
    settings = {
        "FUZZ_TARGET": str(TARGETS / f"{target}.rb"),
        "FUZZ_SECONDS": str(max(1, round(minutes * 60))),
    }
    started = cpu_seconds()
    with (folder / "log").open("wb") as log:
        status = subprocess.run(
            command, env=os.environ | settings, stderr=log, check=False
        ).returncode
    used = (cpu_seconds() - started) / 60
    inputs = re.search(rb"number_of_executed_units: (\d+)", (folder / "log").read_bytes())
    verdict = "no finding" if status == 0 else f"FAILED, see {folder / 'log'}"
    print(
        f"fuzz {target}: {int(inputs[1]) if inputs else 0:,} inputs in {used:.1f} CPU-minutes, {verdict}",
        flush=True,
    )
    return status == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fuzzer", type=Path)
    parser.add_argument("folder", type=Path, help="for corpora, logs and findings")
    parser.add_argument("target", nargs="?", choices=LONGEST_INPUT, help="default: each in turn")
    parser.add_argument("--minutes", type=float, required=True)
    options = parser.parse_intermixed_args()
    targets = [options.target] if options.target else list(LONGEST_INPUT)
    verdicts = [
        fuzz(options.fuzzer, target, options.folder / target, options.minutes) for target in targets
    ]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
