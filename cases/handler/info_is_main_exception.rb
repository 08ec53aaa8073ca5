# $! is the very exception that ended the main program, and $@ is its backtrace.
# rules: handler.error-info
# requires: at_exit
error = RuntimeError.new("failure")
at_exit { p $!.equal?(error), $@ == error.backtrace }
raise error
