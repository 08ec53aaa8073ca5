# A SystemExit raised with a new message keeps its status.
# rules: exit.system-exit-status
# requires: SystemExit
raise SystemExit.new(4), "new message"
