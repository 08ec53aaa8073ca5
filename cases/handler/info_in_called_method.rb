# Methods and blocks that a handler calls see the same $!.
# rules: handler.error-info
# requires: at_exit
def report = 1.times { p $!.message }
at_exit { report }
raise "failure"
