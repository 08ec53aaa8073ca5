"""JUnit XML, with a test suite for each chapter.

It keeps to the attributes of junit-10.xsd, since Jenkins's xUnit plugin refuses any other.
"""

from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from rubric.results import Result, Run, Standing
from rubric.writers.base import STALE, Writer, early_stop, explanation, headline


def _add_case(suite: Element, result: Result) -> None:
    case = SubElement(suite, "testcase", classname=result.chapter, name=result.case)
    case.set("time", f"{result.seconds:.3f}")
    if result.standing.fails_gate:
        failure = SubElement(case, "failure", message=headline(result), type=result.verdict)
        failure.text = explanation(result)
    elif result.standing is not Standing.PASSED:
        SubElement(case, "skipped", message=f"{result.label}: {result.reason or result.cause}")


def _count(element: Element) -> None:
    tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for attribute, tag in tags.items():
        element.set(attribute, str(len(element.findall(f".//{tag}"))))
    seconds = sum(float(case.get("time", 0)) for case in element.iter("testcase"))
    element.set("time", f"{seconds:.3f}")


class JUnitWriter(Writer):
    def closing(self, run: Run) -> str:
        root = Element("testsuites", name=f"Rubric {run.edition} on {run.implementation}")
        for chapter, results in groupby(run.results, lambda result: result.chapter):
            suite = SubElement(root, "testsuite", name=chapter)
            for result in results:
                _add_case(suite, result)
        problems = [(case, "failure", STALE) for case in run.stale]
        if not run.complete:
            problems.append(("run", "error", early_stop(run)))
        if problems:
            suite = SubElement(root, "testsuite", name="rubric")
            for name, tag, message in problems:
                case = SubElement(suite, "testcase", classname="rubric", name=name)
                SubElement(case, tag, message=message)
        for element in (root, *root):
            _count(element)
        del root.attrib["skipped"]
        indent(root)
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
