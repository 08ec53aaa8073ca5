# SystemExit descends directly from Exception.
# rules: exit.system-exit-class
# requires: SystemExit
p SystemExit.superclass
