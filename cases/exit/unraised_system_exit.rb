# Making a SystemExit without raising it does nothing.
# rules: exit.success
# requires: SystemExit
p SystemExit.new(3).status
