# A handler's orphaned break counts as an error after exit 0.
# rules: exit.handler-error
# requires: at_exit exit
at_exit { break }
exit 0
