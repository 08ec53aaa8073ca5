# Handlers from several wrapped loads run newest first among themselves.
# rules: handler.wrapped-first
# requires: at_exit load __dir__
[1, 2].each do |round|
  $action = proc { at_exit { puts "wrapped #{round}" } }
  load "#{__dir__}/_fixtures/calls_action.rb", true
  at_exit { puts "ordinary #{round}" }
end
