# An older handler sees the SystemExit of a newer one.
# rules: handler.error-info-follows-handlers
# requires: at_exit exit
at_exit { p $!.status }
at_exit { exit 5 }
