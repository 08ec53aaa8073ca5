# Raising a SystemExit has the effect of exit.
# rules: exit.system-exit-status
# requires: SystemExit
raise SystemExit.new(4)
