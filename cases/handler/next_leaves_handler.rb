# next leaves a handler without an error.
# rules: handler.jumps
# requires: at_exit
at_exit { p $! }
at_exit { next; puts "never" }
