# A handler runs although the main program dies of an exception.
# rules: handler.runs-at-end
# requires: at_exit
at_exit { puts "handler" }
raise "failure"
