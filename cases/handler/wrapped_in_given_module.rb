# A load wrapped in a named module gives the same priority.
# rules: handler.wrapped-first
# requires: at_exit load __dir__
module Sandbox; end
load "#{__dir__}/_fixtures/registers.rb", Sandbox
at_exit { puts "ordinary" }
