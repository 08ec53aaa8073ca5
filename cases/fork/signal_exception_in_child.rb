# An uncaught SignalException kills the child with that signal.
# rules: fork.child-status
# requires: SignalException fork Process.wait
Process.wait(fork { raise SignalException, "TERM" })
p $?.signaled?, $?.termsig, $?.exitstatus
