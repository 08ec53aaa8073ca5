# Each body is a child sequence with its label and first line.
# rules: bytecode.labels
# requires: RubyVM::InstructionSequence
code = RubyVM::InstructionSequence.compile("class Outer::Box\nend\nmodule ::Tool\nend\nclass << self\nend")
code.each_child { |child| p [child.label, child.first_lineno] }
