# $! carries the message of abort.
# rules: handler.error-info
# requires: at_exit abort
at_exit { p $!.class, $!.message }
abort "stopped"
