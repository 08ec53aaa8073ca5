# Nested bodies are listed before later siblings.
# rules: bytecode.listing
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  module Outer
    class Box
      self
    end
  end
  module Tool
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
