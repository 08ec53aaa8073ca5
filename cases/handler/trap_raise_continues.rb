# The handlers run although the EXIT trap raised.
# rules: handler.exit-trap
# requires: at_exit trap
at_exit { puts "handler" }
trap("EXIT") { raise "failure" }
