"""A run as a JSON document, which `merge`, `compare` and `report` read back."""

import json
import math
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any, Final, TypeVar

from rubric.errors import InputError, RubricError
from rubric.escaping import printable
from rubric.files import decode, read_bytes
from rubric.judge import Fault, Verdict
from rubric.results import Evidence, Result, Run, Shard, Standing
from rubric.writers.base import Writer

_FORMAT: Final = 1
_Value = TypeVar("_Value")


def _result_object(result: Result) -> dict[str, Any]:
    return {
        "case": result.case,
        "rule": result.rule,
        "verdict": result.verdict,
        "standing": result.standing,
        "seconds": round(result.seconds, 4),
        "reason": result.reason,
        "missing": result.missing,
        "evidence": result.evidence and asdict(result.evidence),
    }


class JsonWriter(Writer):
    def closing(self, run: Run) -> str:
        head = {
            "format": _FORMAT,
            "implementation": run.implementation,
            "edition": run.edition,
            "green": run.green,
            "totals": run.totals,
            "planned": run.planned,
            "interrupted": run.interrupted,
            "selection": run.selection,
            "shard": asdict(run.shard),
            "baseline": run.baseline,
            "stale": run.stale,
            "left_out": dict(run.left_out),
        }
        # A line for each result keeps the file fit for grep and diff.
        results = ",\n".join(json.dumps(_result_object(result)) for result in run.results)
        return f'{json.dumps(head)[:-1]}, "results": [\n{results}\n]}}\n'


def _typed(value: object, kind: type[_Value]) -> _Value:
    if not isinstance(value, kind):
        raise TypeError(f"{json.dumps(value)[:40]} where a value of type {kind.__name__} belongs")
    return value


def _text(value: object) -> str:
    return printable(_typed(value, str))


def _seconds(value: Any) -> float:
    if not 0 <= float(value) < math.inf:
        raise ValueError(f"{value} is not a number of seconds")
    return float(value)


def _read_result(item: Any) -> Result:
    evidence = None
    if (given := _typed(item, dict)["evidence"]) is not None:
        texts = {f.name: _text(given[f.name]) for f in fields(Evidence) if f.name != "fault"}
        evidence = Evidence(Fault(given["fault"]), **texts)
    return Result(
        case=_text(item["case"]),
        rule=_text(item["rule"]),
        verdict=Verdict(item["verdict"]),
        standing=Standing(item["standing"]),
        seconds=_seconds(item["seconds"]),
        reason=_text(item["reason"]),
        missing=tuple(map(_text, _typed(item["missing"], list))),
        evidence=evidence,
    )


def _read_run(document: Any) -> Run:
    if _typed(document, dict)["format"] != _FORMAT:
        raise ValueError(f"its format is {document['format']!r}, and this release reads {_FORMAT}")
    shard = Shard(_typed(document["shard"]["index"], int), _typed(document["shard"]["count"], int))
    left_out = _typed(document["left_out"], dict)
    return Run(
        implementation=_text(document["implementation"]),
        edition=_text(document["edition"]),
        planned=_typed(document["planned"], int),
        selection=_text(document["selection"]),
        shard=shard,
        baseline=None if document["baseline"] is None else _text(document["baseline"]),
        stale=tuple(map(_text, _typed(document["stale"], list))),
        left_out=tuple((_text(why), _typed(number, int)) for why, number in left_out.items()),
        results=tuple(map(_read_result, _typed(document["results"], list))),
        interrupted=_typed(document["interrupted"], bool),
    )


def load_run(path: Path) -> Run:
    try:
        return _read_run(json.loads(decode(read_bytes(path), path)))
    except json.JSONDecodeError as error:
        raise InputError(path, error.lineno, f"not JSON: {error.msg}") from error
    except (KeyError, TypeError, ValueError, OverflowError, RecursionError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise RubricError(f"{path}: not the output of 'rubric run --json': {cause}") from error
