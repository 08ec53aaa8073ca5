# A base of self is pushed by putself.
# rules: bytecode.operands
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class self::Box
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
