# A thread that a handler starts has its own $!.
# rules: handler.error-info
# requires: at_exit Thread
at_exit { p $!.message, Thread.new { $! }.value }
raise "failure"
