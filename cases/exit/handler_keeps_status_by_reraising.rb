# A handler that raises $! again keeps the status.
# rules: exit.handler-status
# requires: at_exit exit
at_exit { raise $! }
exit 3
