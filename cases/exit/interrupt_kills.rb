# An uncaught Interrupt kills the process with SIGINT, whatever its message.
# rules: exit.signal
# requires: Interrupt
raise Interrupt, "TERM"
