# A module uses the same instruction, with flags 2.
# rules: bytecode.defineclass bytecode.flags bytecode.labels
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  module Tool
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
