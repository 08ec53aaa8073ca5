# An END block that has already run is not registered again.
# rules: handler.end-once
# requires: at_exit end_block
register = proc { END { puts "END" } }
at_exit { register.call; puts "reached again" }
register.call
