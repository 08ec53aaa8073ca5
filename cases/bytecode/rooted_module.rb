# A rooted module has flags 10.
# rules: bytecode.flags
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  module ::Tool
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
