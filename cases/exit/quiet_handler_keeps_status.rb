# A handler that ends normally leaves the status alone.
# rules: exit.quiet-steps
# requires: at_exit exit
at_exit { puts "handler" }
exit 3
