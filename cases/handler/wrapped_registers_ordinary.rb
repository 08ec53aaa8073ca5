# A handler that a wrapped handler registers is ordinary, and waits for the other wrapped ones.
# rules: handler.wrapped-extent
# requires: at_exit load __dir__
$action = proc do
  at_exit { puts "older wrapped" }
  at_exit { at_exit { puts "nested" } }
end
load "#{__dir__}/_fixtures/calls_action.rb", true
at_exit { puts "ordinary" }
