# A definition can supply the superclass of another.
# rules: bytecode.operands
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Box < class Base; self; end
    nil
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
