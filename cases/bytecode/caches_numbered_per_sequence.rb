# A body numbers its constant caches from 0 again.
# rules: bytecode.operands
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Outer::Box < Base
    Limit
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
