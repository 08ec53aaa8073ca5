# A handler waits until the main program has run its last line.
# rules: handler.runs-at-end
# requires: at_exit
at_exit { puts "handler" }
puts "last line"
