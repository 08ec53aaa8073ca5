# A line number is printed only where it changes.
# rules: bytecode.listing
# requires: RubyVM::InstructionSequence
source = <<~RUBY
  class Box; self; end
RUBY
puts RubyVM::InstructionSequence.compile(source, "t.rb").disasm
