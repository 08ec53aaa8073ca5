# A rooted class with a superclass has flags 24.
# rules: bytecode.flags
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class ::Box < Base
    self
  end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
