# exit! in a handler skips the older handlers.
# rules: exit.immediate
# requires: at_exit exit!
$stdout.sync = true
at_exit { puts "never" }
at_exit { exit! 5 }
at_exit { puts "newest" }
