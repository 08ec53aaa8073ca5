# A handler can start and join a thread.
# rules: termination.no-new-threads
# requires: at_exit Thread
at_exit { p Thread.new { :value }.value }
