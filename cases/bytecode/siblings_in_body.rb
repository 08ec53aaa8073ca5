# Two definitions in one body are listed in order.
# rules: bytecode.listing
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  module Outer
    class Box
      self
    end
    module Tool
      self
    end
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
