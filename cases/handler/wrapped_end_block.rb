# An END block from a wrapped load has the same priority.
# rules: handler.wrapped-first
# requires: end_block load __dir__
load "#{__dir__}/_fixtures/end_block.rb", true
END { puts "ordinary" }
