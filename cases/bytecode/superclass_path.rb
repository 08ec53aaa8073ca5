# A superclass path is fetched as a whole.
# rules: bytecode.operands
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Box < Outer::Inner::Base
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
