"""Writes core_OPERATOR_after_CHANGE.rb: core methods that have fast paths x ways to displace them.

Each operator here has a shortcut of its own in CRuby, and so a guard of its own to get wrong. A
case undoes its change before it prints, since an implementation's `p` may use the operator.
"""

from dataclasses import dataclass
from pathlib import Path

CASES = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Operator:
    name: str
    owner: str
    method: str
    expression: str
    operands: str


@dataclass(frozen=True)
class Change:
    name: str
    title: str
    make: str
    undo: str
    rescue: str = ""


OPERATORS = (
    Operator("integer_plus", "Integer", "+", "a + b", "6, 3"),
    Operator("integer_minus", "Integer", "-", "a - b", "6, 3"),
    Operator("integer_times", "Integer", "*", "a * b", "6, 3"),
    Operator("integer_divide", "Integer", "/", "a / b", "6, 3"),
    Operator("integer_modulo", "Integer", "%", "a % b", "7, 3"),
    Operator("integer_and", "Integer", "&", "a & b", "6, 3"),
    Operator("integer_less", "Integer", "<", "a < b", "6, 3"),
    Operator("integer_equal", "Integer", "==", "a == b", "6, 3"),
    Operator("integer_succ", "Integer", "succ", "a.succ", "6"),
    Operator("float_times", "Float", "*", "a * b", "1.5, 3.0"),
    Operator("float_at_least", "Float", ">=", "a >= b", "1.5, 3.0"),
    Operator("string_append", "String", "<<", "a.dup << b", '"a", "b"'),
    Operator("string_equal", "String", "==", "a == b", '"a", "b"'),
    Operator("array_index", "Array", "[]", "a[b]", "[5, 6], 1"),
    Operator("array_store", "Array", "[]=", "a[b] = 7\n  a", "[5, 6], 1"),
    Operator("array_length", "Array", "length", "a.length", "[5, 6]"),
    Operator("array_empty", "Array", "empty?", "a.empty?", "[5, 6]"),
    Operator("hash_index", "Hash", "[]", 'a["key"]', '{ "key" => 5 }'),
    Operator("nil_test", "NilClass", "nil?", "a.nil?", "nil"),
)

RESTORE = "class OWNER\n  alias_method :NAME, :saved\nend"

CHANGES = (
    Change("redefinition", "a redefinition", "class OWNER\n  alias_method :saved, :NAME\n\n  def NAME(*)\n    :replaced\n  end\nend", RESTORE),
    Change("prepend", "a prepended module", "module Front\n  def NAME(*)\n    :prepended\n  end\nend\n\nOWNER.prepend(Front)", "Front.remove_method(:NAME)"),
    Change("undef", "undef_method", "class OWNER\n  alias_method :saved, :NAME\n  undef_method :NAME\nend", RESTORE, "rescue NoMethodError\n  :undefined\n"),
)


def source(operator: Operator, change: Change) -> str:
    parameters = "a, b" if "b" in operator.expression else "a"
    call = f"site({operator.operands})"
    text = f"""\
# A warm call of OWNER#NAME sees {change.title}, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site({parameters})
  {operator.expression}
{change.rescue}end

{call}
before = {call}

{change.make}

during = {call}

{change.undo}

p before, during, {call}
"""
    return text.replace("OWNER", operator.owner).replace("NAME", operator.method)


def main() -> None:
    for stale in CASES.glob("core_*_after_*.rb"):
        stale.unlink()
    for operator in OPERATORS:
        for change in CHANGES:
            path = CASES / f"core_{operator.name}_after_{change.name}.rb"
            path.write_text(source(operator, change))


if __name__ == "__main__":
    main()
