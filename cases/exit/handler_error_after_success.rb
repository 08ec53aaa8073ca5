# A handler's error turns success into 1.
# rules: exit.handler-error
# requires: at_exit
at_exit { raise "failure" }
