# Handlers run in the reverse of their registration order.
# rules: handler.newest-first
# requires: at_exit
at_exit { puts "first" }
at_exit { puts "second" }
at_exit { puts "third" }
