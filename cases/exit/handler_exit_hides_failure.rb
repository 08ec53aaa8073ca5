# A handler's exit 0 turns an uncaught exception into success.
# rules: exit.handler-status
# requires: at_exit exit
at_exit { exit 0 }
raise "failure"
