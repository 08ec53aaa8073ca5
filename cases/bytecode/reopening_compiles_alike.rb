# Creating and reopening compile to the same instructions, each with its own body.
# rules: bytecode.defineclass
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Box
    self
  end
  class Box
    nil
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
