# SystemExit.new maps true to 0 and false to 1.
# rules: exit.system-exit-class
# requires: SystemExit
p SystemExit.new(true).status, SystemExit.new(false).status
