# The main exception is reported on stderr with its message and class.
# rules: termination.error-report
# stderr: the message \(IOError\)
raise IOError, "the message"
