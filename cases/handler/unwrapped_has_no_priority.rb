# A handler from a plain load keeps its place in the ordinary list.
# rules: handler.wrapped-first
# requires: at_exit load __dir__
load "#{__dir__}/_fixtures/registers.rb", false
at_exit { puts "ordinary" }
