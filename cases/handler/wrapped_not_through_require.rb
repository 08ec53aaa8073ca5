# A file that a wrapped file requires registers ordinary handlers.
# rules: handler.wrapped-extent
# requires: at_exit load require __dir__
$action = proc { require "#{__dir__}/_fixtures/registers.rb" }
load "#{__dir__}/_fixtures/calls_action.rb", true
at_exit { puts "newer" }
