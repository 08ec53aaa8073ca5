# The starting line given to compile shifts every line in the listing.
# rules: bytecode.listing
# requires: RubyVM::InstructionSequence
puts RubyVM::InstructionSequence.compile("module Tool\n  self\nend", "t.rb", "t.rb", 10).disasm
