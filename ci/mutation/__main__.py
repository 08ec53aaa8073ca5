"""The command behind `make mutation`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final

from mutation.hunt import Hunter, trials_of
from mutation.sites import Mutant, find_mutants, rewrite
from mutation.survivors import parse_survivors, shortfalls
from rubric.errors import RubricError
from rubric.process import Booth
from rubric.suite import Suite
from rubric.workers import available_cores, in_parallel

_SURVIVORS: Final = Path(__file__).with_name("survivors.txt")
_LIMIT_FOR_LISTED: Final = 200


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="mutation", description="Measure what the suite notices.")
    add = parser.add_argument
    add("cases", nargs="*", metavar="SELECTOR", help="use only these cases")
    add("--source", type=Path, action="append", required=True, help="a C file to mutate")
    add("--folder", type=Path, required=True, help="where the rewritten VM is built")
    add("--rewrite", action="store_true", help="only write the rewritten sources")
    add("--only", default="", metavar="TEXT", help="the mutants whose key has this")
    add("--resume", action="store_true", help="leave out the mutants that earlier runs killed")
    add("--limit", type=int, metavar="N", help="give up on any mutant after N trials")
    add("-j", "--jobs", type=int, default=available_cores(), metavar="N")
    return parser


def _write_sources(folder: Path, sources: Mapping[str, str], mutants: Sequence[Mutant]) -> None:
    for file, source in sources.items():
        own = [(number, mutant) for number, mutant in enumerate(mutants) if mutant.file == file]
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(rewrite(source, own))


def _print_table(tried: Sequence[Mutant], survivors: Sequence[Mutant]) -> None:
    totals = Counter(mutant.file for mutant in tried)
    alive = Counter(mutant.file for mutant in survivors)
    rows = [(file, total, total - alive[file]) for file, total in totals.items()]
    print(f"\n{'':36} mutants  killed")
    for name, total, killed in [*rows, ("all", len(tried), len(tried) - len(survivors))]:
        print(f"{name:36} {total:7} {killed:7} {killed / total:7.1%}")


def _measure(args: Namespace, mutants: Sequence[Mutant]) -> list[str]:
    listed = parse_survivors(_SURVIVORS.read_text())
    memory = args.folder / "killers.json"
    killers: dict[str, str | None] = json.loads(memory.read_text()) if memory.exists() else {}
    chosen = [
        number
        for number, mutant in enumerate(mutants)
        if args.only in mutant.key and not (args.resume and killers.get(mutant.key))
    ]
    if not chosen:
        raise RubricError("no mutant is selected")

    hunter = Hunter(args.folder / "rubric-vm", mutants)
    for trial in hunter.survey(list(trials_of(Suite(), args.cases)), args.jobs):
        print(f"not used, as it does not pass without a mutant: {trial.name}")
    print(f"{len(chosen)} mutants, {len(hunter.reach)} trials", flush=True)

    def hunt(booth: Booth, number: int) -> str | None:
        key = mutants[number].key
        limit = args.limit or (_LIMIT_FOR_LISTED if key in listed else None)
        return hunter.killer(booth, number, limit, killers.get(key))

    survivors = []
    for number, killer in in_parallel(hunt, chosen, args.jobs):
        mutant = mutants[number]
        killers[mutant.key] = killer
        if not killer:
            survivors.append(mutant)
        if killer and mutant.key in listed:
            print(f"listed, but killed by {killer}: {mutant.key}", flush=True)
        elif not killer and mutant.key not in listed:
            reach = hunter.times_reached(number)
            print(f"survives (line {mutant.line}, {reach} trials): {mutant.key}", flush=True)
    memory.write_text(json.dumps(killers, indent=0))
    for key in sorted(listed.keys() - {mutant.key for mutant in mutants}):
        print(f"listed, but there is no such mutant: {key}")

    _print_table([mutants[number] for number in chosen], survivors)
    keys = [mutant.key for mutant in survivors]
    is_whole = len(chosen) == len(mutants) and not args.cases
    return shortfalls(len(chosen), keys, listed, is_whole=is_whole)


def main() -> int:
    args = _parser().parse_args()
    sources = {str(path.relative_to("reference-vm")): path.read_text() for path in args.source}
    found = []
    for path, (file, source) in zip(args.source, sources.items(), strict=True):
        header = path.with_suffix(".h")
        found += find_mutants(file, source, header.read_text() if header.exists() else "")
    mutants = [mutant for mutant in found if not mutant.exclusion]
    if args.rewrite:
        _write_sources(args.folder, sources, mutants)
        return 0
    try:
        failures = _measure(args, mutants)
    except RubricError as error:
        print(f"mutation: {error}", file=sys.stderr)
        return 2
    for exclusion, count in Counter(m.exclusion for m in found if m.exclusion).items():
        print(f"not tried: {count} {exclusion}")
    for failure in failures:
        print(f"mutation: {failure}", file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
