# A body of nil is a statement with a line event.
# rules: bytecode.events
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Box
    nil
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
