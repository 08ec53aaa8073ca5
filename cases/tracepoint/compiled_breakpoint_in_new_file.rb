# A debugger sets a breakpoint in a file between its compilation and its first line.
# rules: tracepoint.instruction-sequence tracepoint.target-line
# requires: TracePoint load File RubyVM::InstructionSequence
File.write("library.rb", "def late\n  puts 'one'\n  puts 'two'\nend\nlate\n")
breakpoint = TracePoint.new(:line) { |tp| p [tp.method_id, tp.lineno] }
loader = TracePoint.new(:script_compiled) { |tp| breakpoint.enable(target: tp.instruction_sequence, target_line: 3) }
loader.enable { load "./library.rb" }
breakpoint.disable
