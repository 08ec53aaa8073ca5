# SIGINT abandons the handler that is running and no other.
# rules: handler.exception-ends-one
# requires: at_exit sleep
# signal: INT after ready
$stdout.sync = true
at_exit { p $!.class }
at_exit { puts "ready"; sleep }
