# This needs what no Ruby has.
# rules: exit.handler-status
# requires: Nothing
Nothing
