# The value of one definition can be the object of a singleton definition.
# rules: bytecode.singleton-operands
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class << class Box
    self
  end
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm.split("\n\n").first
