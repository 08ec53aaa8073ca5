# A handler that calls exit leaves nothing on stderr.
# rules: termination.exit-is-silent handler.error-report
# requires: at_exit exit
# stderr: \A\Z
at_exit { exit 3 }
