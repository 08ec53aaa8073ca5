# After a rescue inside the EXIT trap, a handler's $! is the main exception or nil.
# rules: handler.error-info-after-rescue
# requires: at_exit exit trap
trap("EXIT") { raise "inner" rescue nil }
at_exit { p $!.class }
exit 3
