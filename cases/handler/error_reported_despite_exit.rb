# A handler's error is reported even when an older handler exits with success.
# rules: handler.error-report
# requires: at_exit exit
# stderr: from the handler
at_exit { exit 0 }
at_exit { raise "from the handler" }
