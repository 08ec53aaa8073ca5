"""Writes call_SITE_after_CHANGE.rb: kinds of call site x changes that invalidate them.

Each case runs one site twice to warm it, makes one change, and runs the site twice more: once to
miss the cache and once to hit the refilled one. Every method prints where it was defined.
"""

from dataclasses import dataclass
from pathlib import Path
from textwrap import indent

CASES = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Site:
    """A way to call `method` on `box`."""

    name: str
    title: str
    call: str
    method: str = "work"
    parameters: str = ""
    result: str = ""  # what the caller needs the method to return
    support: str = ""  # definitions that hold the site, if `call` only leads to it
    receiver: str = "Box.new"
    rule: str = "call-cache"
    requires: str = ""
    lacks: tuple[str, ...] = ()  # the `needs` of changes that this site cannot observe


@dataclass(frozen=True)
class Change:
    """A program state, and a change to it. `DEF label` defines the method and NAME is its name."""

    name: str
    title: str
    before: str
    change: str
    rule: str = ""
    needs: str = ""
    raises: bool = False


SITES = (
    Site("plain", "call with a receiver", "box.work"),
    Site("bare", "call without a receiver", "box.inside", support="class Box\n  def inside\n    work\n  end\nend", lacks=("visibility",)),
    Site("block", "call with a block", "box.work { :block }", parameters="&block"),
    Site("splat", "call with a splat", "list = [1, 2]\nbox.work(*list)", parameters="first, second"),
    Site("keywords", "call with keywords", "box.work(size: 1)", parameters="size:, unit: nil"),
    Site("writer", "attribute assignment", "box.work = 1", "work=", "value"),
    Site("operator", "binary operator", "box + 1", "+", "other"),
    Site("condition", "comparison in a condition", 'puts "true" if box < 1', "<", "other", "true"),
    Site("index", "index", "box[0]", "[]", "index"),
    Site("send", "send", "box.send(:work)", lacks=("visibility",)),
    Site("public_send", "public_send", "box.public_send(:work)", requires="Kernel#public_send"),
    Site("symbol_proc", "Symbol proc", "[box].each(&:work)"),
    Site("polymorphic", "site that sees several classes", "[Other.new, box].each { |item| item.work }", support="class Other\n  def work\n  end\nend"),
    Site("super", "super", "box.work", support="class Child < Box\n  def work\n    super\n  end\nend", receiver="Child.new", rule="super-cache", lacks=("visibility", "singleton")),
    Site("new", "call of initialize by new", "box.new", "initialize", receiver="Box", rule="implicit-calls", lacks=("visibility", "singleton", "absence")),
    Site("interpolation", "interpolation", '"#{box}"', "to_s", result='"text"', rule="implicit-calls", lacks=("visibility", "absence")),
    Site("case", "when clause", 'case 1\nwhen box then puts "matched"\nend', "===", "other", "true", rule="implicit-calls", lacks=("visibility", "absence")),
    Site("to_a", "splat conversion", "p [*box].size", "to_a", result="[1, 2]", rule="implicit-calls", lacks=("visibility",)),
)

IN_BOX = "class Box\n  DEF Box\nend"
IN_BASE = "class Base\n  DEF Base\nend\n\nclass Box < Base\nend"
IN_BOTH = "class Base\n  DEF Base\nend\n\nclass Box < Base\n  DEF Box\nend"
LATE = "module Late\n  DEF Late\nend\n\n"
EMPTY_MIXIN = "module Mixin\nend\n\nclass Base\n  DEF Base\nend\n\nclass Box < Base\n  include Mixin\nend"
FULL_MIXIN = "module Mixin\n  DEF Mixin\nend\n\nclass Box\n  include Mixin\nend"

CHANGES = (
    Change("redefinition", "the method redefined", IN_BOX, "class Box\n  DEF new\nend"),
    Change("define_method", "the method replaced by a block", IN_BOX, "class Box\n  BLOCK block\nend"),
    Change("alias", "an alias take the name", "class Box\n  DEF Box\n\n  OTHER other\nend", "class Box\n  alias_method :NAME, :other\nend", "alias"),
    Change("override", "an inherited method overridden", IN_BASE, "class Box\n  DEF Box\nend"),
    Change("module_redefinition", "an included module's method redefined", FULL_MIXIN, "module Mixin\n  DEF new\nend"),
    Change("module_addition", "an included module gain the method", EMPTY_MIXIN, "module Mixin\n  DEF Mixin\nend"),
    Change("remove", "remove_method uncover the inherited method", IN_BOTH, "class Box\n  remove_method :NAME\nend", "remove-undef"),
    Change("undef", "undef_method hide the inherited method", IN_BASE, "class Box\n  undef_method :NAME\nend", "remove-undef", "absence", raises=True),
    Change("include", "a module included", LATE + IN_BASE, "Box.include(Late)"),
    Change("prepend", "a module prepended", LATE + IN_BOX, "Box.prepend(Late)"),
    Change("superclass_prepend", "a module prepended to the superclass", LATE + IN_BASE, "Base.prepend(Late)"),
    Change("late_include", "a module included in an included module", LATE + EMPTY_MIXIN, "Mixin.include(Late)", "late-mixin"),
    Change("late_prepend", "a module prepended to an included module", LATE + FULL_MIXIN, "Mixin.prepend(Late)", "late-mixin"),
    Change("prepended_remove", "a prepended module lose the method", "module Front\n  DEF Front\nend\n\nclass Box\n  prepend Front\n\n  DEF Box\nend", "module Front\n  remove_method :NAME\nend", "remove-undef"),
    Change("extend", "the receiver extended", LATE + IN_BOX, "box.extend(Late)", "receiver-class", "singleton"),
    Change("singleton_def", "a singleton method defined", IN_BOX, "class << box\n  DEF singleton\nend", "receiver-class", "singleton"),
    Change("private", "the method made private", IN_BOX, "class Box\n  private :NAME\nend", "private", "visibility", raises=True),
    Change("public", "an inherited private method made public", "class Base\n  DEF Base\n  private :NAME\nend\n\nclass Box < Base\nend", "class Box\n  public :NAME\nend", "visibility-change", "visibility", raises=True),
    Change("method_missing", "a definition take over from method_missing", "class Box\n  MISSING method_missing\nend", "class Box\n  DEF Box\nend", "method-missing", "absence"),
)


def expand(template: str, site: Site) -> str:
    """Turn the DEF, OTHER, BLOCK and MISSING lines of a template into methods that suit the site."""
    parameters = f"({site.parameters})" if site.parameters else ""
    block_parameters = f" |{site.parameters}|" if site.parameters else ""
    openers = {
        "DEF": f"def {site.method}{parameters}",
        "OTHER": f"def other{parameters}",
        "BLOCK": f"define_method(:{site.method}) do{block_parameters}",
        "MISSING": "def method_missing(*)",
    }
    lines = []
    for line in template.replace("NAME", site.method).split("\n"):
        word, _, label = line.strip().partition(" ")
        if word in openers:
            body = f'puts "{label}"\n{site.result}'.strip()
            lines.append(indent(f"{openers[word]}\n{indent(body, '  ')}\nend", "  "))
        else:
            lines.append(line)
    return "\n".join(lines)


def source(site: Site, change: Change) -> str:
    rules = [f"dispatch.{rule}" for rule in (site.rule, change.rule) if rule]
    header = [f"A warm {site.title} sees {change.title}.", f"rules: {' '.join(rules)}"]
    if site.requires:
        header.append(f"requires: {site.requires}")
    header.append("generator: cases/dispatch/_generators/call_sites.py")
    rescue = "rescue NameError => e\n  p e.class\n" if change.raises else ""
    parts = [
        expand(change.before, site),
        site.support,
        f"def site(box)\n{indent(site.call, '  ')}\n{rescue}end",
        f"box = {site.receiver}\nsite(box)\nsite(box)",
        expand(change.change, site),
        "site(box)\nsite(box)",
    ]
    return "".join(f"# {line}\n" for line in header) + "\n\n".join(filter(None, parts)) + "\n"


def main() -> None:
    for stale in CASES.glob("call_*_after_*.rb"):
        stale.unlink()
    for site in SITES:
        for change in CHANGES:
            if change.needs not in site.lacks:
                (CASES / f"call_{site.name}_after_{change.name}.rb").write_text(source(site, change))


if __name__ == "__main__":
    main()
