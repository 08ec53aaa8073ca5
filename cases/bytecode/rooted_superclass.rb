# A superclass with a leading :: starts its path at Object.
# rules: bytecode.operands
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Box < ::Base
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
