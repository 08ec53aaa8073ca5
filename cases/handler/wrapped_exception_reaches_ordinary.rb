# Ordinary handlers see the exception of a wrapped one.
# rules: handler.wrapped-first handler.error-info-follows-handlers
# requires: at_exit exit load __dir__
$action = proc { at_exit { exit 6 } }
load "#{__dir__}/_fixtures/calls_action.rb", true
at_exit { p $!.status }
