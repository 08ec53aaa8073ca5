# A SystemExit made without arguments is a success named after its class.
# rules: exit.system-exit-class
# requires: SystemExit
error = SystemExit.new
p error.status, error.success?, error.message
