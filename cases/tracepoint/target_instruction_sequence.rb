# An instruction sequence as target covers the classes and methods inside it.
# rules: tracepoint.instruction-sequence tracepoint.target
# requires: TracePoint RubyVM::InstructionSequence
code = RubyVM::InstructionSequence.compile("class Box\n  def work; end\nend\nBox.new.work")
trace = TracePoint.new(:class, :end, :call) do |tp|
  p [tp.event, tp.lineno]
end
trace.enable(target: code) { code.eval }
