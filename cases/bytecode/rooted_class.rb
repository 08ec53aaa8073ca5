# A leading :: is scoped and pushes Object itself.
# rules: bytecode.flags bytecode.operands
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class ::Box
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
