# $! tells a handler the status that exit asked for.
# rules: handler.error-info
# requires: at_exit exit
at_exit { p $!.class, $!.status }
exit 3
