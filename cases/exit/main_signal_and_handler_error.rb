# A handler's error does not stop a death by signal.
# rules: exit.main-signal
# requires: at_exit Interrupt
at_exit { raise "failure" }
raise Interrupt
