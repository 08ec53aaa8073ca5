# What a handler finds in $! after the EXIT trap called exit.
# rules: handler.error-info-after-exit-trap
# requires: at_exit exit trap
trap("EXIT") { exit 4 }
at_exit { p $!.class }
