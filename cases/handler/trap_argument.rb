# The EXIT trap receives 0, whatever the status will be.
# rules: handler.exit-trap
# requires: exit trap
trap("EXIT") { |*arguments| p arguments }
exit 3
