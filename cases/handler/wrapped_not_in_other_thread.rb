# A thread that runs during a wrapped load registers ordinary handlers.
# rules: handler.wrapped-extent
# requires: at_exit Thread load __dir__
$action = proc { Thread.new { at_exit { puts "thread" } }.join }
load "#{__dir__}/_fixtures/calls_action.rb", true
at_exit { puts "newer" }
