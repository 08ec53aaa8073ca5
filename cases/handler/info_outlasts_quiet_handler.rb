# A handler that ends normally passes on the $! that it was given.
# rules: handler.error-info-follows-handlers
# requires: at_exit
at_exit { p $!.message }
at_exit { puts "quiet" }
at_exit { raise "failure" }
