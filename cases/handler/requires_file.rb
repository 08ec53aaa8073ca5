# A handler can require a file, and that file's handler runs.
# rules: handler.ordinary-code handler.registered-while-exiting
# requires: at_exit require __dir__
at_exit { p require("#{__dir__}/_fixtures/registers.rb") }
