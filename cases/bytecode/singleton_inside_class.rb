# A singleton body inside a class has the same label as any other.
# rules: bytecode.labels bytecode.events
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Box
    class << self
      self
    end
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
