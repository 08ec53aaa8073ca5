# A scoped module has flags 10.
# rules: bytecode.flags
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  module Outer::Tool
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
