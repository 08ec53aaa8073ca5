# A handler's error after the main program's exit.
# rules: exit.handler-error
# requires: at_exit exit
at_exit { raise "failure" }
exit 3
