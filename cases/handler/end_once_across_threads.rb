# An END block registers once for the process, not once for each thread.
# rules: handler.end-once
# requires: end_block Thread
register = proc { END { puts "END" } }
2.times { Thread.new(&register).join }
