# The status of a handler registered by a handler replaces its parent's.
# rules: exit.handler-status exit.last-handler-counts
# requires: at_exit exit
at_exit do
  at_exit { exit 6 }
  exit 5
end
