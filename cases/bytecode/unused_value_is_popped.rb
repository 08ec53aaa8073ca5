# The value of a definition that is not last is popped.
# rules: bytecode.defineclass
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Box
    self
  end
  nil
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
