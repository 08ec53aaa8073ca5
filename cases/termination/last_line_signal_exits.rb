# exit in the trap of a signal sent on the last line sets the status.
# rules: termination.pending-interrupts
# requires: at_exit exit trap Process
trap("USR1") { exit 6 }
at_exit { p $!.status }
Process.kill("USR1", Process.pid)
