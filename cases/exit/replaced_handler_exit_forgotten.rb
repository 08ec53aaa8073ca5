# A handler's exit that a later error replaced has no say against the main program's.
# rules: exit.last-handler-counts exit.handler-error
# requires: at_exit exit
at_exit { raise "failure" }
at_exit { exit 5 }
exit 3
