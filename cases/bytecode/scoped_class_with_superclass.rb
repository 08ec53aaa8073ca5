# A scoped class with a superclass has flags 24.
# rules: bytecode.flags bytecode.operands
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Outer::Inner::Box < Object
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
