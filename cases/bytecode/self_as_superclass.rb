# A nested class may inherit from self.
# rules: bytecode.operands
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Outer
    class Box < self
      self
    end
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
