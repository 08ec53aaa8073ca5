# A fatal signal sent on the last line is the main exception.
# rules: termination.pending-interrupts
# requires: at_exit Process
at_exit { p $!.class }
Process.kill("TERM", Process.pid)
