# Requiring a file in a handler does not clear $! for later handlers.
# rules: handler.error-info-restored
# requires: at_exit exit require __dir__
at_exit { p $!.class }
at_exit { require "#{__dir__}/_fixtures/rescues.rb" }
exit 3
