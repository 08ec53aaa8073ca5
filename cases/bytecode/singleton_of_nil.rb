# Opening nil pushes nil twice.
# rules: bytecode.singleton-operands
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class << nil
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm.split("\n\n").first
