# Compiling defines nothing, and running the sequence yields the body's value.
# rules: bytecode.defineclass
# requires: RubyVM::InstructionSequence
code = RubyVM::InstructionSequence.compile("class Box\n  self\nend")
p Object.const_defined?(:Box)
p code.eval
