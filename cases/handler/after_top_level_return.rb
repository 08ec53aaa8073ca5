# A top-level return starts the handlers, and later lines register nothing.
# rules: handler.runs-at-end
# requires: at_exit
at_exit { puts "registered" }
return
at_exit { puts "never registered" }
