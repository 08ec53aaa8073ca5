# A scoped name adds 8.
# rules: bytecode.flags
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Outer::Box
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
