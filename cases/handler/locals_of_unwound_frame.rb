# A handler keeps the locals of a frame that an exception unwound.
# rules: handler.closure
# requires: at_exit
def fail_after_registering
  state = :before
  at_exit { p state }
  raise "failure"
ensure
  state = :ensured
end
fail_after_registering
