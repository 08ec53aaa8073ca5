# An ordinary handler runs after a wrapped one, so its status counts.
# rules: exit.last-handler-counts
# requires: at_exit exit load __dir__
load "#{__dir__}/_fixtures/exits_in_handler.rb", true
at_exit { exit 5 }
