# A last handler that ends normally leaves an earlier handler's status.
# rules: exit.last-handler-counts exit.quiet-steps
# requires: at_exit exit
at_exit { puts "last" }
at_exit { exit 5 }
