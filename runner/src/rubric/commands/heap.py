"""Run a small program on the reference VM, and write a page that steps through its collections."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Final

from rubric import files, options
from rubric.errors import RubricError
from rubric.escaping import as_text, printable, readable
from rubric.heap.layout import find_dot
from rubric.heap.page import early_stop, render
from rubric.heap.snapshots import record
from rubric.implementation import reference_vm
from rubric.process import Invocation, run_one
from rubric.wording import plural

_COLLECTORS: Final = ("generational", "mark-sweep", "refcount")
_LAST_WORDS: Final = 2000


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a Ruby program")
    add("-o", "--output", type=Path, metavar="PAGE", help="default: NAME.heap.html, in this folder")
    add("--gc", choices=_COLLECTORS, default=_COLLECTORS[0], help="default: %(default)s")
    options.add_vm_edition(parser)
    add("--timeout", type=options.seconds, default=10.0, metavar="S", help="default: 10")
    add("--vm", type=Path, metavar="PATH", help="another build of the reference VM")


def main(args: Namespace) -> int:
    source = files.read_bytes(args.file)
    page = args.output or Path(f"{args.file.stem}.heap.html")
    if page.exists() and page.samefile(args.file):
        raise RubricError(f"{page}: the page would replace the program")
    dot = find_dot()
    command = [str(args.vm.absolute()) if args.vm else reference_vm(), f"--gc={args.gc}"]
    command += [f"--edition={args.edition}"] if args.edition else []

    check = run_one(Invocation([*command, "-c", str(args.file.absolute())], {}, args.timeout))
    if not check.succeeded:
        raise RubricError(readable(check.stderr) or str(check.ending))

    recording = record(command, args.file, args.timeout)
    files.replace(page, render(dot, args.file, source, args.gc, recording))
    count = sum(snapshot.moment == "after" for snapshot in recording.snapshots)
    print(f"Wrote {page}: {plural(count, 'collection')}")
    if stop := early_stop(recording):
        print(stop, file=sys.stderr)
        return 1
    if not recording.outcome.succeeded:
        said = printable(as_text(recording.outcome.stderr[-_LAST_WORDS:]))
        print(f"{said}The program ended with {recording.outcome.ending}.", file=sys.stderr)
    elif not count:
        print("Nothing was collected. Call GC.start where you want to look.", file=sys.stderr)
    return 0
