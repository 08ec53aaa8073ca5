# The events sit on a constant lookup that opens a body.
# rules: bytecode.events
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  module Tool
    Outer::Limit
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
