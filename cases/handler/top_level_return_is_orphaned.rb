# return in a handler written at top level raises LocalJumpError too.
# rules: handler.jumps
# requires: at_exit
at_exit { p $!.class }
at_exit { return }
