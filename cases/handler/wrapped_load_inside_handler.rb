# A handler from a wrapped load inside an ordinary handler runs next.
# rules: handler.registered-while-exiting handler.wrapped-first
# requires: at_exit load __dir__
at_exit { puts "older" }
at_exit { load "#{__dir__}/_fixtures/registers.rb", true }
