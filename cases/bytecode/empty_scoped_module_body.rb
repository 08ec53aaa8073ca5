# An empty module body has both of its events.
# rules: bytecode.events
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  module Outer::Tool
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
