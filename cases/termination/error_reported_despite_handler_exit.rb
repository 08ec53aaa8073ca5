# The main error is reported although a handler turns the status into success.
# rules: termination.error-report
# requires: at_exit exit
# stderr: main failure
at_exit { exit 0 }
raise "main failure"
