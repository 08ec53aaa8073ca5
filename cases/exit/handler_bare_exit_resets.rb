# exit without an argument in a handler means 0, not the status so far.
# rules: exit.handler-status
# requires: at_exit exit abort
at_exit { exit }
abort
