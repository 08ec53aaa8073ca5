# A handler's exit sets the status of a program that ended normally.
# rules: exit.handler-status
# requires: at_exit exit
at_exit { exit 5 }
