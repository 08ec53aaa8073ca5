# Only the flags tell a nil superclass from none.
# rules: bytecode.flags
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Box < nil
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
