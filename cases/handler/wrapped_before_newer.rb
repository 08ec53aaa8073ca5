# A handler from a wrapped load runs before a newer ordinary one.
# rules: handler.wrapped-first
# requires: at_exit load __dir__
load "#{__dir__}/_fixtures/registers.rb", true
at_exit { puts "ordinary" }
