# Opening a constant differs only in how the object is pushed.
# rules: bytecode.singleton-operands
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class << Object
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
