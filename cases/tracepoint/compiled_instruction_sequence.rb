# instruction_sequence describes the new code, and path the code that asked for it.
# rules: tracepoint.instruction-sequence
# requires: TracePoint RubyVM::InstructionSequence
trace = TracePoint.new(:script_compiled) do |tp|
  p tp.instruction_sequence.class, tp.instruction_sequence.path, tp.path == __FILE__, tp.lineno
end
trace.enable { eval("1", nil, "virtual.rb") }
