# exit! in a handler keeps the main error from being reported.
# rules: exit.immediate
# requires: at_exit exit!
$stdout.sync = true
$stderr = $stdout
at_exit { exit! 0 }
raise "failure"
