# An exception that leaves a handler is reported on stderr.
# rules: handler.error-report
# requires: at_exit
# stderr: from the handler \(RuntimeError\)
at_exit { raise "from the handler" }
