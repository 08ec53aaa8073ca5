# The main exception is not in $! after the EXIT trap raised.
# rules: handler.error-info-after-exit-trap
# requires: at_exit trap
trap("EXIT") { raise IOError }
at_exit { p $!.class }
raise "failure"
