# exit in a handler does not run any handler a second time.
# rules: handler.once-per-registration handler.exception-ends-one
# requires: at_exit exit
at_exit { puts "oldest" }
at_exit { puts "exits"; exit }
at_exit { puts "newest" }
