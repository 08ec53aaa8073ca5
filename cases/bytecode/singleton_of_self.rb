# Opening self pushes self and nil, with flags 1.
# rules: bytecode.singleton-operands bytecode.labels bytecode.events
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class << self
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
