# Raising the class SystemExit gives 0, with or without a message.
# rules: exit.system-exit-status
# requires: SystemExit
raise SystemExit, "only a message"
