# A handler's exit status replaces the main program's.
# rules: exit.handler-status
# requires: at_exit exit
at_exit { exit 5 }
exit 3
