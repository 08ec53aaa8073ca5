# Reaching an END block again does not move it up the list.
# rules: handler.end-once
# requires: at_exit end_block
register = proc { END { puts "END" } }
register.call
at_exit { puts "at_exit" }
register.call
