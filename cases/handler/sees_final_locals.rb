# A handler sees the last values of the locals that it closes over.
# rules: handler.closure
# requires: at_exit
value = :early
at_exit { p value }
value = :late
