# A handler's error is written before the next handler starts.
# rules: handler.error-report
# requires: at_exit
# stderr: newer failure[\s\S]*older handler
at_exit { $stderr.puts "older handler" }
at_exit { raise "newer failure" }
