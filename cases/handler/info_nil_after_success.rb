# $! is nil in a handler after a normal end.
# rules: handler.error-info
# requires: at_exit
at_exit { p $! }
