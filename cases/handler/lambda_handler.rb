# A lambda without parameters works as a handler, and return leaves it.
# rules: handler.called-without-arguments
# requires: at_exit
at_exit { puts "older" }
at_exit(&-> { puts "lambda"; return })
