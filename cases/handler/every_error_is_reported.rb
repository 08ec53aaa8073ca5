# Each failing handler is reported, in the order in which they ran.
# rules: handler.error-report
# requires: at_exit
# stderr: newer failure[\s\S]*older failure
at_exit { raise "older failure" }
at_exit { raise "newer failure" }
