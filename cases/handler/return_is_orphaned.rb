# return in a handler raises LocalJumpError, since its method has returned.
# rules: handler.jumps
# requires: at_exit
def register
  at_exit { return }
end
at_exit { p $!.class }
register
