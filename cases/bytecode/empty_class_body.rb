# An empty class body pushes nil and has no line event.
# rules: bytecode.events
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Box
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
