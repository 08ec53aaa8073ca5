"""Writes reader_*.rb: for each of the 15 events, what every reader answers or refuses."""

from pathlib import Path

CHAPTER = Path(__file__).resolve().parents[1]

BOX = """\
class Box
  def inspect = "a box"
  def work(value)
    {body}
  end
end
"""
CALL = "Box.new.work(1)"
IN_WORK = "tp.method_id == :work"
IN_UPCASE = "tp.method_id == :upcase"
RAISES = 'raise IndexError, "stop" rescue value'

# event: (the body of Box#work, the statement that fires the event, which occurrence to show, features)
EVENTS = {
    "line": ("[value]", CALL, IN_WORK, ""),
    "class": ("", "module Tools; end", "", ""),
    "end": ("", "module Tools; end", "", ""),
    "call": ("[value]", CALL, IN_WORK, ""),
    "return": ("[value]", CALL, IN_WORK, ""),
    "c_call": ('"a".upcase', CALL, IN_UPCASE, ""),
    "c_return": ('"a".upcase', CALL, IN_UPCASE, ""),
    "raise": (RAISES, CALL, "", ""),
    "rescue": (RAISES, CALL, "", ""),
    "b_call": ("[value].each { |item| item + 1 }", CALL, IN_WORK, ""),
    "b_return": ("[value].each { |item| item + 1 }", CALL, IN_WORK, ""),
    "thread_begin": ("", "Thread.new {}.join", "", " Thread"),
    "thread_end": ("", "Thread.new {}.join", "", " Thread"),
    "fiber_switch": ("", "Fiber.new {}.resume", "", " Fiber"),
    "script_compiled": ('eval("1 + 1")', CALL, "", " eval"),
}

# These events belong to no Ruby frame, or to one that the implementation chooses.
FRAMELESS = ("thread_begin", "thread_end", "fiber_switch", "script_compiled")
ALWAYS = "method_id callee_id defined_class self lineno"
LIMITED = "return_value raised_exception eval_script"


def source(event: str) -> str:
    body, start, condition, features = EVENTS[event]
    readers = f"event {LIMITED} parameters" if event in FRAMELESS else f"event {ALWAYS} {LIMITED} parameters"
    if event.startswith(("c_", "thread_", "fiber_")):
        readers = readers.removesuffix(" parameters")
    if event == "rescue":
        readers = readers.replace(" lineno", "")
    return (
        f"# What the readers answer, and which of them refuse, at a {event} event.\n".replace("a end", "an end")
        + f"# rules: tracepoint.readers-by-event\n# requires: TracePoint{features}\n"
        + ("# editions: 3.3+ classic\n" if event == "rescue" else "")
        + "# generator: tracepoint/_generators/readers.py\n"
        + (BOX.format(body=body) if body else "")
        + f"trace = TracePoint.new(:{event}) do |tp|\n"
        + (f"  next unless {condition}\n" if condition else "")
        + f"  %i[{readers}].each do |reader|\n"
        + '    puts "#{reader}: #{tp.public_send(reader).inspect}"\n'
        + "  rescue RuntimeError\n"
        + '    puts "#{reader} raises"\n'
        + f"  end\nend\ntrace.enable\n{start}\ntrace.disable\n"
    )


if __name__ == "__main__":
    for old in CHAPTER.glob("reader_*.rb"):
        old.unlink()
    for name in EVENTS:
        (CHAPTER / f"reader_{name}.rb").write_text(source(name), encoding="utf-8")
