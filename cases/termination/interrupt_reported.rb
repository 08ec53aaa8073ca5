# An Interrupt is reported.
# rules: termination.signal-report
# requires: Interrupt
# stderr: Interrupt
raise Interrupt
