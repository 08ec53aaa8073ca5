# An exception ends its own handler, and the older ones still run.
# rules: handler.exception-ends-one
# requires: at_exit
at_exit { puts "older" }
at_exit { raise "failure"; puts "never" }
