# A handler that another thread registers while the handlers run is not lost.
# rules: handler.registered-while-exiting
# requires: at_exit Thread
at_exit { puts "older" }
at_exit { Thread.new { at_exit { puts "from the thread" } }.join }
