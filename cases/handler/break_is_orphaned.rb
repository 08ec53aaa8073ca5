# break in a handler raises LocalJumpError, since at_exit has returned.
# rules: handler.jumps
# requires: at_exit
at_exit do
  break
rescue LocalJumpError => error
  p error.reason
end
