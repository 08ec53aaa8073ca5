# A handler's exception reaches older handlers after the EXIT trap raised.
# rules: handler.error-info-after-exit-trap handler.error-info-follows-handlers
# requires: at_exit trap
trap("EXIT") { raise IOError }
at_exit { p $!.class, $!.cause.class }
at_exit { raise IndexError }
