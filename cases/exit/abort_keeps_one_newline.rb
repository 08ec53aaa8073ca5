# abort adds no newline to a message that has one.
# rules: exit.abort
# requires: at_exit abort
$stderr = $stdout
at_exit { p $!.message }
abort "stopped\n"
