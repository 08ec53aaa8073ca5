# Among handlers that exit, the last to run sets the status.
# rules: exit.last-handler-counts
# requires: at_exit exit
at_exit { exit 6 }
at_exit { exit 5 }
