# A plain class has flags 0.
# rules: bytecode.defineclass bytecode.flags bytecode.labels bytecode.listing
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Box
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
