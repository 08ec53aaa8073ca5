"""Finding the mutants of a C file, and rewriting it so that it holds them all.

This reads just enough C to tell statements and conditions apart, before preprocessing, so that a
mutant is described in the words of the source. Only the bodies of functions are changed.
"""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import Final

_TOKEN: Final = re.compile(
    r"""(?P<ignored> //[^\n]* | /\*.*?\*/ | ^\#(?:\\\n|[^\n])* )
    | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \d[\w.]* | \w+
    | <<= | >>= | -> | \+\+ | -- | << | >> | && | \|\| | [-+*/%&|^<>=!]= | \S""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_DECLARATION: Final = re.compile(r"(?:VECTOR \(.*?\)|\w+) (?:\* )*[A-Za-z_]")
_ASSIGNMENTS: Final = {f"{operator}=" for operator in ["", *"+-*/%&|^", "<<", ">>"]}
_COMPARISONS: Final = {"==", "!=", "<", "<=", ">", ">="}
_CONNECTIVES: Final = {"&&", "||"}
_CONTEXT_TOKENS: Final = 4
_SWAPS: Final = {
    "true": "false", "false": "true", "TRUE": "FALSE", "FALSE": "TRUE", "NIL": "FALSE",
    "UNDEFINED": "NIL", "EXIT_SUCCESS": "EXIT_FAILURE", "EXIT_FAILURE": "EXIT_SUCCESS", "1": "0",
}  # fmt: skip

# The exclusions, which docs/mutation.md explains.
_DESTRUCTOR: Final = re.compile(r"destroy_\w+|\w+_free")
_ALLOCATOR: Final = re.compile(r"memory_zeroed|\w+_with_capacity")
_CALLBACK: Final = re.compile(r"static Value \w+\(VM \*vm, void \*\w+\)")
_TOOL: Final = re.compile(
    r"\w*explain\w*"  # --explain-exit
    r"|statement_sink|pending_are_alike|ignores_its_argument|when_ready|choices_end"  # exploring
    r"|finalizers_each|show_record"  # inspecting the heap
    r"|refcount|STATEMENT_ENDS"  # --gc=refcount, with the next line
    r"|settling_\w+|end_statement|run_between_statements|heap_(un)?pin|skips_pinned"
)
IN_TOOL: Final = "in code that only the VM's own options run"
IN_DESTRUCTOR: Final = "in a function that frees the VM's own memory"
IN_ALLOCATION: Final = "in the size of an allocation"
AFTER_LEAK_CHECK: Final = "from leaks_are_checked() to the end of its function"
IN_FILLER_RESULT: Final = "in the closing `return NIL` of a callback"


@dataclass(frozen=True, slots=True)
class Mutant:
    key: str
    """Names the mutant without a line number, so that edits elsewhere leave it valid."""
    file: str
    line: int
    function_text: str
    """The whole function, with the comment above it."""
    exclusion: str | None
    start: int
    end: int
    before: str
    """What goes before the original text, with `@` for the test that chooses this mutant."""
    after: str


class _Finder:
    """Positions are indexes of tokens, and a `range` of them is a piece of code."""

    def __init__(self, file: str, source: str, header: str) -> None:
        self.file = file
        self.source = source
        self.never_return = set(re.findall(r"NORETURN void (\w+)", header + source))
        self.matches = [match for match in _TOKEN.finditer(source) if not match["ignored"]]
        self.tokens = [match[0] for match in self.matches]
        self.closer: dict[int, int] = {}
        opened = []
        for at, token in enumerate(self.tokens):
            if token in ("(", "[", "{"):
                opened.append(at)
            elif token in (")", "]", "}"):
                self.closer[opened.pop()] = at
        self.mutants: list[Mutant] = []
        self.repeats: Counter[str] = Counter()
        self.function = self.function_text = ""
        self.exclusion: str | None = None
        self.is_callback = False
        self.last_needed: int | None = None
        self.context = range(0)

    def outermost(self, code: range) -> Iterator[int]:
        """The positions that are inside no brackets. An opening bracket stands for its group."""
        at = code.start
        while at < code.stop:
            yield at
            at = self.closer.get(at, at) + 1

    def find(self, code: range, wanted: Container[str]) -> list[int]:
        return [at for at in self.outermost(code) if self.tokens[at] in wanted]

    def split(self, code: range, separators: Container[str]) -> list[range]:
        cuts = self.find(code, separators)
        starts = [code.start, *(cut + 1 for cut in cuts)]
        return list(map(range, starts, [*cuts, code.stop]))

    def inside(self, bracket: int) -> range:
        return range(bracket + 1, self.closer[bracket])

    def text(self, code: range) -> str:
        """The code on one line, without comments."""
        words = []
        for at in code:
            spaced = at > code.start and self.matches[at - 1].end() < self.matches[at].start()
            words.append(" " * spaced + self.tokens[at])
        return "".join(words)

    def add(self, description: str, code: range, before: str, after: str) -> None:
        key = f"{self.file} {self.function}: {description}"
        self.repeats[key] += 1
        if self.repeats[key] > 1:
            key += f" #{self.repeats[key]}"
        start, end = self.matches[code.start].start(), self.matches[code.stop - 1].end()
        line = self.source.count("\n", 0, start) + 1
        words = re.findall(r"\w+", description)  # A jump's has its guard too.
        names_tool = any(map(_TOOL.fullmatch, [*words, *(self.tokens[at] for at in self.context)]))
        exclusion = IN_TOOL if names_tool else self.exclusion
        place = self.file, line, self.function_text, exclusion
        self.mutants.append(Mutant(key, *place, start, end, before, after))

    def functions(self) -> None:
        head = 0
        for at in self.outermost(range(len(self.tokens))):
            if self.tokens[at] == ";":
                head = at + 1
            elif self.tokens[at] == "{" and self.tokens[at - 1] == ")":
                self.function_body(range(head, at), at)
                head = self.closer[at] + 1

    def function_body(self, head: range, brace: int) -> None:
        name = self.find(head, {"("})[-1] - 1
        self.function = self.tokens[name]
        start = self.matches[head.start - 1].end() if head.start else 0
        self.function_text = self.source[start : self.matches[self.closer[brace]].end()]
        self.exclusion = IN_DESTRUCTOR if _DESTRUCTOR.fullmatch(self.function) else None
        if _TOOL.fullmatch(self.function):
            self.exclusion = IN_TOOL
        self.is_callback = bool(_CALLBACK.fullmatch(self.text(head)))
        may_run_off = self.tokens[name - 1] == "void" and self.function not in self.never_return
        self.last_needed = None if may_run_off else self.closer[brace] - 1
        self.statement(brace)

    def statement(self, at: int, guard: str = "") -> int:
        """Visit the statement that starts here, and return the position after it."""
        token = self.tokens[at]
        if token == "{":
            position = at + 1
            while position < self.closer[at]:
                position = self.statement(position)
            return position + 1
        if token == "do":
            return self.statement(self.statement(at + 1))
        if token in ("case", "default"):
            return self.tokens.index(":", at) + 1
        if token in ("if", "while", "for", "switch") or token.startswith("EACH_"):
            header = self.context = self.inside(at + 1)
            if self.find(header, {"leaks_are_checked"}):
                self.exclusion = AFTER_LEAK_CHECK
            if token == "for":
                for index, part in enumerate(self.split(header, {";"})):
                    self.expression(part, is_condition=index == 1)
            elif token in ("if", "while"):
                self.expression(header, is_condition=True)
            guard = f"{self.text(range(at, header.stop + 1))} " if token == "if" else ""
            end = self.statement(header.stop + 1, guard)
            return self.statement(end + 1) if token == "if" and self.tokens[end] == "else" else end
        end = next(p for p in self.outermost(range(at, len(self.tokens))) if self.tokens[p] == ";")
        self.simple_statement(range(at, end), guard)
        return end + 1

    def simple_statement(self, code: range, guard: str) -> None:
        if not code or self.tokens[code.start] in ("static", "enum"):
            return
        self.context = code
        returns = self.tokens[code.start] == "return"
        if not returns and _DECLARATION.match(" ".join(self.tokens[code.start : code.stop])):
            for declarator in self.split(code, {","}):
                if equals := self.find(declarator, {"="}):
                    self.expression(range(equals[0] + 1, declarator.stop))
            return
        if code.stop != self.last_needed:
            jumps = self.tokens[code.start] in ("return", "break", "continue")
            description = f"drop {guard if jumps else ''}{self.text(code)}"
            self.add(description, range(code.start, code.stop + 1), "{ if (!@) ", " }")
        elif self.is_callback and self.text(code) == "return NIL":
            self.exclusion = IN_FILLER_RESULT
        self.expression(code[1:] if returns else code)

    def expression(self, code: range, *, is_condition: bool = False) -> None:
        if not code:
            return
        if self.find(code, {","}):
            for part in self.split(code, {","}):
                self.expression(part)
        elif operators := self.find(code, {"?", *_ASSIGNMENTS}):
            first = operators[0]
            is_choice = self.tokens[first] == "?"
            self.expression(range(code.start, first), is_condition=is_choice)
            rest = range(first + 1, code.stop)
            for part in self.branches(rest) if is_choice else [rest]:
                self.expression(part)
        elif self.find(code, _CONNECTIVES):
            for part in self.split(code, _CONNECTIVES):
                self.expression(part, is_condition=True)
        elif self.tokens[code.start] == "(" and self.closer[code.start] == code.stop - 1:
            self.expression(code[1:-1], is_condition=is_condition)
        else:
            if is_condition or self.find(code, _COMPARISONS):
                self.add(f"negate {self.text(code)}", code, "(@ != !!(", "))")
            for at in self.outermost(code):
                self.operand(at)

    def branches(self, code: range) -> list[range]:
        """The two sides of the `:` that belongs to the `?` before this code."""
        depth = 1
        for at in self.find(code, {"?", ":"}):
            depth += 1 if self.tokens[at] == "?" else -1
            if depth == 0:
                return [range(code.start, at), range(at + 1, code.stop)]
        raise ValueError(f"{self.file}: {self.function} has a '?' without a ':'")

    def operand(self, at: int) -> None:
        token = self.tokens[at]
        if at in self.closer:
            if self.tokens[at : at + 3] == ["{", "0", "}"]:
                return  # C's way to write an empty structure, not a number.
            outer = self.exclusion
            if not outer and _ALLOCATOR.fullmatch(self.tokens[at - 1]):
                self.exclusion = IN_ALLOCATION
            self.expression(self.inside(at))
            self.exclusion = outer
        elif token in _SWAPS or token.isdigit():
            other = _SWAPS.get(token) or str(int(token) + 1)
            start = max(self.context.start, at - _CONTEXT_TOKENS)
            stop = min(self.context.stop, at + 1 + _CONTEXT_TOKENS)
            words = self.text(range(start, at)), f"<{token}>", self.text(range(at + 1, stop))
            description = f"swap {' '.join(filter(None, words))}"
            self.add(description, range(at, at + 1), f"(@ ? {other} : ", ")")


def find_mutants(file: str, source: str, header: str = "") -> list[Mutant]:
    """Every mutant of a file, excluded ones too. One comes before those that it encloses."""
    finder = _Finder(file, source, header)
    finder.functions()
    return finder.mutants


def rewrite(source: str, mutants: Sequence[tuple[int, Mutant]]) -> str:
    """The source with each numbered mutant behind `MUTANT(number)`, and its lines in place."""
    insertions = []
    for number, mutant in mutants:
        insertions.append(
            (mutant.start, 1, number, mutant.before.replace("@", f"MUTANT({number})"))
        )
        insertions.append((mutant.end, 0, -number, mutant.after))
    pieces = []
    copied = 0
    for offset, _, _, text in sorted(insertions):
        pieces += [source[copied:offset], text]
        copied = offset
    return "".join([*pieces, source[copied:]])
